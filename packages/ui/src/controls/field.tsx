'use client';

import clsx from 'clsx';
import { ChevronDown, CircleAlert } from 'lucide-react';
import { type ComponentProps, createContext, type ReactElement, type ReactNode, use, useId } from 'react';

/** What a Field hands to the control inside it, so that the label, hint and error are read with it. */
const Wiring = createContext<{ id?: string; 'aria-describedby'?: string; 'aria-invalid'?: boolean }>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, error, className, children }: FieldProps): ReactElement {
  const id = useId();
  const noteId = hint || error ? `${id}-note` : undefined;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="font-bold text-sm">
        {label}
      </label>
      <Wiring value={{ id, 'aria-describedby': noteId, 'aria-invalid': error ? true : undefined }}>{children}</Wiring>
      {error ? (
        <p id={noteId} role="alert" className="flex gap-1.5 font-semibold text-danger text-sm">
          <CircleAlert className="mt-0.5 size-4 shrink-0" />
          {error}
        </p>
      ) : (
        hint && (
          <p id={noteId} className="text-muted text-sm">
            {hint}
          </p>
        )
      )}
    </div>
  );
}

const box =
  'min-h-11 w-full min-w-0 rounded-xl border border-edge bg-raised px-3 text-ink placeholder:text-muted focus-visible:outline-offset-0 disabled:opacity-60 aria-invalid:border-danger';

export function Input({ className, ...props }: ComponentProps<'input'>): ReactElement {
  return <input {...use(Wiring)} {...props} className={clsx(box, className)} />;
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactElement {
  return <textarea rows={3} {...use(Wiring)} {...props} className={clsx(box, 'py-2', className)} />;
}

/** The browser's own list, which is the best one on a phone. */
export function Select({ className, ...props }: ComponentProps<'select'>): ReactElement {
  return (
    <span className={clsx('relative block', className)}>
      <select {...use(Wiring)} {...props} className={clsx(box, 'appearance-none truncate pr-9')} />
      <ChevronDown className="pointer-events-none absolute top-1/2 right-3 size-4 -translate-y-1/2 text-muted" />
    </span>
  );
}

interface ChoicesProps<Value> {
  values: readonly Value[];
  label: (value: Value) => string;
}

/** What a `Select` offers. */
export function Choices<Value extends string | number>({ values, label }: ChoicesProps<Value>): ReactElement[] {
  return values.map((value) => (
    <option key={value} value={value}>
      {label(value)}
    </option>
  ));
}

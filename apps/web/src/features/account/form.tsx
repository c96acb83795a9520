'use client';

import { Problem } from '@ludoteca/client';
import { Button, Field, Input, Notice, useErrorText } from '@ludoteca/ui';
import { useMutation } from '@tanstack/react-query';
import {
  type ComponentProps,
  createContext,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useLayoutEffect,
  useState,
} from 'react';

/** Gives what was typed in the field of this name. */
export type Read = (name: string) => string;

/** The field under which each refusal is shown. Any other, or one whose field the form lacks, is shown above the button. */
const FIELD_OF: Record<string, string> = {
  'name-taken': 'name',
  'name-length': 'name',
  'name-characters': 'name',
  'name-refused': 'name',
  'password-short': 'newPassword',
  'wrong-password': 'password',
  'email-invalid': 'email',
  'wrong-code': 'code',
  'invitation-required': 'invitation',
  'invitation-invalid': 'invitation',
};

const Fault = createContext<{ field?: unknown; text?: string; onShown?: (isShown: boolean) => void }>({});

export interface FormProps {
  /** The button's text. */
  action: string;
  danger?: boolean;
  onSubmit: (read: Read) => Promise<unknown>;
  children?: ReactNode;
}

/** A form that waits for the server, and says beside the right field why it refused. */
export function Form({ action, danger, onSubmit, children }: FormProps): ReactElement {
  const errorText = useErrorText();
  const { mutate, error, isPending } = useMutation({ mutationFn: onSubmit, gcTime: 0 });
  // Until the script runs, the browser would submit the form itself.
  const [isLive, setLive] = useState(false);
  useEffect(() => setLive(true), []);

  const problem = error instanceof Problem ? error : undefined;
  const field = problem && (FIELD_OF[problem.code] ?? problem.values?.field);
  const [isUnderField, onShown] = useState(false);
  return (
    <form
      method="post"
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = new FormData(event.currentTarget);
        mutate((name) => String(typed.get(name) ?? ''));
      }}
    >
      <Fault value={{ field, text: error ? errorText(error) : undefined, onShown }}>{children}</Fault>
      {error && !isUnderField && <Notice tone="danger">{errorText(error)}</Notice>}
      <Button
        type="submit"
        variant={danger ? 'danger' : 'primary'}
        className="w-full"
        disabled={!isLive}
        loading={isPending}
      >
        {action}
      </Button>
    </form>
  );
}

export type TextFieldProps = ComponentProps<'input'> & {
  name: string;
  label: string;
  hint?: ReactNode;
  after?: ReactNode;
};

/** Required, unless it says otherwise. `after` sits inside the box, at its end. */
export function TextField({ label, hint, after, ...input }: TextFieldProps): ReactElement {
  const { field, text, onShown } = use(Fault);
  const isAtFault = field === input.name;
  useLayoutEffect(() => {
    if (!isAtFault) return;
    onShown?.(true);
    return () => onShown?.(false);
  }, [isAtFault, onShown]);
  return (
    <Field label={label} hint={hint} error={isAtFault ? text : undefined}>
      <span className="relative block">
        <Input required className={after ? 'pr-12' : undefined} {...input} />
        {after && <span className="absolute top-0.5 right-0.5 text-muted">{after}</span>}
      </span>
    </Field>
  );
}

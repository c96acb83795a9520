'use client';

import clsx from 'clsx';
import * as RadixSwitch from 'radix-ui/switch';
import { type ReactElement, type ReactNode, useId } from 'react';

interface ToggleProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onCheckedChange: (checked: boolean) => void;
  disabled?: boolean;
  className?: string;
}

function Caption({ id, label, hint }: { id: string; label: ReactNode; hint: ReactNode }): ReactElement {
  return (
    <div className="min-w-0">
      <label htmlFor={id} className="font-bold">
        {label}
      </label>
      <p id={`${id}-hint`} className="text-muted text-sm">
        {hint}
      </p>
    </div>
  );
}

export function Switch({ label, hint, className, ...props }: ToggleProps): ReactElement {
  const id = useId();
  return (
    <div className={clsx('flex items-center justify-between gap-4', className)}>
      <Caption id={id} label={label} hint={hint} />
      <RadixSwitch.Root
        {...props}
        id={id}
        aria-describedby={`${id}-hint`}
        className="relative finger:after:absolute finger:after:inset-x-0 finger:after:-inset-y-2 h-7 w-12 shrink-0 rounded-full bg-edge p-0.5 transition disabled:opacity-50 data-[state=checked]:bg-primary"
      >
        <RadixSwitch.Thumb className="block size-6 rounded-full bg-white shadow transition data-[state=checked]:translate-x-5" />
      </RadixSwitch.Root>
    </div>
  );
}

export function Checkbox({ label, hint, className, onCheckedChange, ...props }: ToggleProps): ReactElement {
  const id = useId();
  return (
    <div
      className={clsx(
        'relative flex gap-2.5 finger:py-2.5 finger:[&_label]:after:absolute finger:[&_label]:after:inset-0',
        className,
      )}
    >
      <input
        {...props}
        id={id}
        type="checkbox"
        aria-describedby={`${id}-hint`}
        onChange={(event) => onCheckedChange(event.target.checked)}
        className="z-1 mt-0.5 size-5 shrink-0 accent-primary"
      />
      <Caption id={id} label={label} hint={hint} />
    </div>
  );
}

'use client';

import clsx from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';

interface SegmentedProps<Value> {
  /** Names the group for screen readers. */
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  className?: string;
}

export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactElement {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={props.label}
      className={clsx('inline-flex max-w-full flex-wrap gap-1 rounded-xl bg-sunken p-1', props.className)}
    >
      {props.options.map((option) => (
        <label
          key={option.value}
          className="relative flex min-h-9 finger:min-h-11 finger:min-w-11 grow items-center justify-center gap-1.5 rounded-lg px-3 font-bold text-muted text-sm outline-primary transition hover:text-ink has-checked:bg-raised has-checked:text-ink has-disabled:opacity-50 has-checked:shadow-card has-focus-visible:outline-2 has-checked:ring-1 has-checked:ring-edge/60 [&>svg]:size-4"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === props.value}
            disabled={option.disabled}
            onChange={() => props.onChange(option.value)}
            className="absolute inset-0 size-full opacity-0 enabled:cursor-pointer"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

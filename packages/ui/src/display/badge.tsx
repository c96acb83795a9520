import clsx from 'clsx';
import type { ComponentProps, ReactElement } from 'react';
import { type Tone, toneFill, toneText } from './tone';

export function Badge({
  tone = 'neutral',
  className,
  ...props
}: ComponentProps<'span'> & { tone?: Tone }): ReactElement {
  return (
    <span
      {...props}
      className={clsx(
        'inline-flex items-center gap-1 whitespace-nowrap rounded-full px-2.5 py-0.5 font-bold font-sans text-xs tracking-normal [&>svg]:size-3',
        toneFill[tone],
        toneText[tone],
        className,
      )}
    />
  );
}

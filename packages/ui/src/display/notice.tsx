import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { type Tone, toneFill, toneIcons, toneText } from './tone';

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = 'neutral', action, className, children }: NoticeProps): ReactElement {
  const Icon = toneIcons[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={clsx(
        'flex flex-wrap items-center gap-x-3 gap-y-2 rounded-xl px-4 py-2.5',
        'in-match:gap-x-2 in-match:gap-y-1 in-match:py-1 in-match:pr-1 in-match:pl-2.5 in-match:text-sm in-match:leading-tight',
        toneFill[tone],
        className,
      )}
    >
      <Icon className={clsx('size-5 shrink-0', toneText[tone])} />
      <div className="wrap-anywhere flex-1 basis-40 in-match:basis-24 font-semibold">{children}</div>
      {action}
    </div>
  );
}

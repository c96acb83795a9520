'use client';

import { useFormatter, useNow } from 'next-intl';
import type { ReactElement } from 'react';

export function RelativeTime({ date, className }: { date: Date | string | number; className?: string }): ReactElement {
  const format = useFormatter();
  // Only there to render again now and then: its value would be up to 30 s stale.
  useNow({ updateInterval: 30_000 });
  const moment = new Date(date);
  return (
    <time
      dateTime={moment.toISOString()}
      title={format.dateTime(moment, { dateStyle: 'long', timeStyle: 'short' })}
      className={className}
    >
      {format.relativeTime(moment, Date.now())}
    </time>
  );
}

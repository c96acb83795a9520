'use client';

import { Badge, RelativeTime } from '@ludoteca/ui';
import { CalendarClock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

const SOON_MS = 12 * 60 * 60 * 1000;

export function Deadline({ dueAt }: { dueAt: string }): ReactElement {
  const t = useTranslations('overDays');
  return (
    <Badge className="min-w-0 max-w-full" tone={Date.parse(dueAt) - Date.now() < SOON_MS ? 'danger' : 'accent'}>
      <CalendarClock className="shrink-0" />
      <span className="truncate">{t.rich('due', { when: () => <RelativeTime date={dueAt} /> })}</span>
    </Badge>
  );
}

'use client';

import type { DailyPuzzle } from '@ludoteca/protocol';
import { RelativeTime } from '@ludoteca/ui';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function NextDaily({ daily, className }: { daily: DailyPuzzle; className?: string }): ReactElement {
  const t = useTranslations('puzzles');
  return (
    <p className={clsx('text-muted text-sm', className)}>
      {t.rich('nextDaily', { when: () => <RelativeTime date={daily.endsAt} /> })}
    </p>
  );
}

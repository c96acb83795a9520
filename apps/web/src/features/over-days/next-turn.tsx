'use client';

import { ButtonLink } from '@ludoteca/ui';
import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { useTurns } from './use-waits';

/** Leads from a match to the most pressing of the others that are waiting for the user. */
export function NextTurn({ from }: { from: string }): ReactElement | null {
  const t = useTranslations('overDays');
  const others = useTurns().filter(({ id }) => id !== from);
  if (!others[0]) return null;
  return (
    <ButtonLink
      href={`/matches/${others[0].id}`}
      prefetch={false}
      size="sm"
      variant="accent"
      icon={<ArrowRight />}
      className="shrink-0"
    >
      {t('next', { count: others.length })}
    </ButtonLink>
  );
}

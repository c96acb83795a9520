'use client';

import type { Tournament } from '@ludoteca/protocol';
import { Notice } from '@ludoteca/ui';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { clash } from './clashes';
import { isStillIn, useOwnEntry } from './entry';
import { takesEntries } from './pairings';
import { useOwnTournaments } from './use-tournament';

/** For one who is in this tournament or could enter it, and is in another at the same time. */
export function ClashNotice({ tournament }: { tournament: Tournament }): ReactElement | null {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const own = useOwnEntry(tournament);
  const { data, dataUpdatedAt } = useOwnTournaments();
  const others = data?.tournaments.filter((other) => clash(tournament, other, dataUpdatedAt)) ?? [];
  const isConcerned = (own && isStillIn(tournament, own)) || takesEntries(tournament);
  if (others.length === 0 || !isConcerned) return null;
  return <Notice tone="warning">{t('clash', { names: format.list(others.map(({ name }) => name)) })}</Notice>;
}

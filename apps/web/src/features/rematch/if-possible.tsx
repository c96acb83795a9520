'use client';

import type { Match } from '@ludoteca/protocol';
import { useClient, useErrorText } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { useIgnored } from '../friends/relations';

const POLL_MS = 5000;

/** Shows the offer of a rematch only if one could be played, and otherwise says why not. */
export function IfRematchPossible({
  match: { id, seats },
  children,
}: {
  match: Match;
  children: ReactNode;
}): ReactElement {
  const t = useTranslations('rematch');
  const errorText = useErrorText();
  const client = useClient();
  const { data } = useQuery({
    queryKey: ['rematch', id],
    queryFn: () => client.rematches.get({ id }),
    refetchInterval: POLL_MS,
  });
  const absence = data?.matchId ? null : data?.absence;
  const hasBlocked = useIgnored().data?.some(
    ({ level, player }) => level === 'blocked' && seats.some(({ userId }) => userId === player.id),
  );
  const isBarred = absence === 'player-gone' || absence === 'play-stopped';
  return (
    <>
      <p role="status" className="w-full text-center text-muted text-sm leading-tight empty:hidden">
        {isBarred && errorText(absence)}
        {absence === 'player-away' && !hasBlocked && t('away')}
      </p>
      {!isBarred && !hasBlocked && children}
    </>
  );
}

'use client';

import type { Match, SeatResult } from '@ludoteca/protocol';
import { Badge, Card, PlayerLink, useClient } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { useGameText } from '../games/game-text';
import { Place } from '../stats/place';
import { RatingChange } from '../stats/rating';
import { useHeadline } from './headline';

interface ResultCardProps {
  match: Match;
  names: readonly string[];
  children?: ReactNode;
}

function useReason({ game, outcome, abortReason }: Match): string | undefined {
  const t = useTranslations('match.reasons');
  const text = useGameText();
  const reason = outcome?.reason ?? abortReason ?? '';
  const shared = t.has(reason) ? t(reason) : undefined;
  return outcome ? (text.find(game, `outcomes.${reason}`) ?? shared) : (shared ?? t('other'));
}

/** Ratings and points settle a moment after the end, or later if the database is down. */
function useSettlement({ id, status }: Match): SeatResult[] {
  const client = useClient();
  const { data } = useQuery({
    queryKey: ['result', id],
    queryFn: async () => (await client.stats.result({ id })).match,
    enabled: status === 'finished',
    refetchInterval: ({ state }) =>
      !state.data && Math.min(400 * 2 ** (state.dataUpdateCount + state.errorUpdateCount), 10_000),
  });
  return data && !data.voided ? data.results : [];
}

export function ResultCard({ match, names, children }: ResultCardProps): ReactElement {
  const t = useTranslations('match.result');
  const headline = useHeadline(match, names);
  const reason = useReason(match);
  const results = useSettlement(match);
  const standings = (match.outcome?.ranks ?? []).map((rank, seat) => ({ rank, seat })).sort((a, b) => a.rank - b.rank);
  return (
    <Card flush role="region" aria-label={t('label')} className="-order-1 shrink-0 animate-rise">
      <div className="felt px-4 py-3 text-center">
        <h2 className="wrap-anywhere text-2xl text-lamp">{headline}</h2>
        <p className="text-sm">{reason}</p>
      </div>
      <div className="flex flex-col gap-2.5 p-3">
        <ol className="space-y-1.5 empty:hidden">
          {standings.map(({ rank, seat }) => {
            const holder = match.seats[seat];
            const { rating, points = 0 } = results.find((result) => result.seat === seat) ?? {};
            return (
              <li key={seat} className="flex items-center gap-2">
                <Place rank={rank} />
                <span className="min-w-0 flex-1 font-bold leading-tight">
                  {holder?.userId && holder.name === names[seat] ? <PlayerLink name={holder.name} /> : names[seat]}
                </span>
                {rating && <RatingChange rating={rating} />}
                {points > 0 && <Badge tone="warning">{t('points', { points })}</Badge>}
              </li>
            );
          })}
        </ol>
        {children}
      </div>
    </Card>
  );
}

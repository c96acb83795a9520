'use client';

import type { Match } from '@ludoteca/protocol';
import { Badge, Card, PlayerLink } from '@ludoteca/ui';
import { useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { useGameText } from '../games/game-text';
import { Place } from '../stats/place';
import { RatingChange, TakenBack } from '../stats/rating';
import { useHeadline } from './headline';
import { useSettlement } from './use-settlement';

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

export function ResultCard({ match, names, children }: ResultCardProps): ReactElement {
  const t = useTranslations('match.result');
  const headline = useHeadline(match, names);
  const reason = useReason(match);
  const { voided = false, results = [], takenBack = [] } = useSettlement(match) ?? {};
  const standings = (match.outcome?.ranks ?? []).map((rank, seat) => ({ rank, seat })).sort((a, b) => a.rank - b.rank);
  return (
    <Card flush role="region" aria-label={t('label')} className="-order-1 shrink-0 animate-rise">
      <div className="felt px-4 py-3 text-center">
        <h2 className="wrap-anywhere text-2xl text-lamp">{headline}</h2>
        <p className="text-sm">{voided ? t('voidedReason') : reason}</p>
      </div>
      <div className="flex flex-col gap-2.5 p-3">
        <ol className="space-y-1.5 empty:hidden">
          {standings.map(({ rank, seat }) => {
            const holder = match.seats[seat];
            const { rating, points = 0 } = (voided ? takenBack : results).find((result) => result.seat === seat) ?? {};
            return (
              <li key={seat} className="flex items-center gap-2">
                {!voided && <Place rank={rank} />}
                <span className="min-w-0 flex-1 font-bold leading-tight">
                  {holder?.userId && holder.name === names[seat] ? <PlayerLink name={holder.name} /> : names[seat]}
                </span>
                {voided ? (
                  <TakenBack rating={rating} points={points} />
                ) : (
                  <>
                    {rating && <RatingChange rating={rating} />}
                    {points > 0 && <Badge tone="warning">{t('points', { points })}</Badge>}
                  </>
                )}
              </li>
            );
          })}
        </ol>
        {match.undoCost === 'paid' && <p className="text-center text-muted text-sm">{t('undone')}</p>}
        {children}
      </div>
    </Card>
  );
}

'use client';

import type { Match } from '@ludoteca/protocol';
import { Badge, Card, PlayerLink } from '@ludoteca/ui';
import { Extras, useLayout } from '@ludoteca/ui/game';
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

interface Standing {
  rank: number;
  seat: number;
}

/** The viewer and the best of the rest. The whole list is then among the extras. */
const MOST_ON_A_PHONE = 4;
const LIST = 'grid w-full grid-cols-2 gap-x-2 px-1 empty:hidden lg:grid-cols-1 lg:gap-y-1.5 lg:px-0';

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
  const isOwn = ({ seat }: Standing): number => Number(match.ownSeats.includes(seat));
  const isWide = useLayout() === 'wide';
  const others = isWide ? [] : standings.toSorted((a, b) => isOwn(b) - isOwn(a)).slice(MOST_ON_A_PHONE);
  const inView = standings.filter((standing) => !others.includes(standing));

  function standingOf({ rank, seat }: Standing): ReactElement {
    const holder = match.seats[seat];
    const { rating, points = 0 } = (voided ? takenBack : results).find((result) => result.seat === seat) ?? {};
    return (
      <li key={seat} className="relative flex min-w-0 items-center gap-2 max-lg:min-h-11">
        {!voided && <Place rank={rank} />}
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 max-lg:gap-x-1">
          <span className="min-w-0 font-bold leading-tight max-lg:w-full max-lg:truncate lg:grow">
            {holder?.userId && holder.name === names[seat] ? (
              <PlayerLink name={holder.name} className="max-lg:inline! max-lg:after:absolute max-lg:after:inset-0" />
            ) : (
              names[seat]
            )}
          </span>
          {voided ? (
            <TakenBack rating={rating} points={points} />
          ) : (
            <>
              {rating && <RatingChange rating={rating} />}
              {points > 0 && (
                <Badge tone="warning" className="max-lg:bg-transparent max-lg:p-0">
                  {t('points', { points })}
                </Badge>
              )}
            </>
          )}
        </div>
      </li>
    );
  }

  return (
    <Card flush role="region" aria-label={t('label')} className="lg:-order-1 shrink-0 animate-rise">
      <div className="felt flex flex-wrap items-baseline justify-center gap-x-2.5 px-4 py-1 text-center lg:block lg:py-3">
        <h2 className="wrap-anywhere text-xl lg:text-2xl text-lamp">{headline}</h2>
        <p className="text-sm">{voided ? t('voidedReason') : reason}</p>
      </div>
      <div className="flex flex-wrap gap-1 p-1.5 pt-0.5 lg:gap-2.5 lg:p-3">
        <ol className={LIST}>{inView.map(standingOf)}</ol>
        {inView.length < standings.length && (
          <Extras>
            <ol className={LIST}>{standings.map(standingOf)}</ol>
          </Extras>
        )}
        {match.undoCost === 'paid' && <p className="w-full text-center text-muted text-xs lg:text-sm">{t('undone')}</p>}
        {children}
      </div>
    </Card>
  );
}

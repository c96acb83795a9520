'use client';

import type { SeatResult } from '@ludoteca/protocol';
import clsx from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';

export function Rating({ rating, provisional }: { rating: number; provisional: boolean }): ReactElement {
  const t = useTranslations('leaderboards');
  return (
    <span className="tabular-nums">
      {rating}
      {provisional && (
        <span role="img" aria-label={t('provisional')} title={t('provisional')} className="font-medium">
          ?
        </span>
      )}
    </span>
  );
}

export function RatingChange({
  rating: { before, after },
}: {
  rating: NonNullable<SeatResult['rating']>;
}): ReactElement {
  const t = useTranslations('leaderboards');
  const format = useFormatter();
  return (
    <span title={t('kinds.rating')} className="whitespace-nowrap font-bold text-sm tabular-nums">
      {after}{' '}
      <span className={clsx(after > before && 'text-success', after < before && 'text-danger')}>
        {format.number(after - before, { signDisplay: 'always' })}
      </span>
    </span>
  );
}

/** What a voided match had given a player, struck out. */
export function TakenBack({ rating, points }: Partial<Pick<SeatResult, 'rating' | 'points'>>): ReactElement | null {
  const t = useTranslations('match.result');
  const format = useFormatter();
  const gains = [
    rating && format.number(rating.after - rating.before, { signDisplay: 'always' }),
    points && t('points', { points }),
  ].filter(Boolean);
  if (gains.length === 0) return null;
  return (
    <span title={t('takenBack')} className="whitespace-nowrap text-muted text-sm tabular-nums">
      <span className="sr-only">{t('takenBack')} </span>
      <s>{gains.join(' · ')}</s>
    </span>
  );
}

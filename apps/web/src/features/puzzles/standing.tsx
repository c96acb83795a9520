'use client';

import type { PuzzleStanding } from '@ludoteca/protocol';
import clsx from 'clsx';
import { Flame, Gauge, Zap } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { Rating } from '../stats/rating';

function StreakFlame({ isLit }: { isLit: boolean }): ReactElement {
  return <Flame className={clsx('size-5 shrink-0', isLit ? 'fill-lamp text-[#c9622f]' : 'text-muted')} />;
}

export function StandingTiles({ standing }: { standing: PuzzleStanding }): ReactElement {
  const t = useTranslations('puzzles.standing');
  const { solved, attempted, streak, solvedToday } = standing;
  const tiles = [
    {
      label: t('rating'),
      icon: <Gauge className="size-5 shrink-0 text-accent-ink" />,
      value: <Rating {...standing} />,
      note: t('solved', { solved, attempted }),
    },
    {
      label: t('run'),
      icon: <Zap className="size-5 shrink-0 text-accent-ink" />,
      value: standing.run,
      note: t('best', { count: standing.bestRun }),
    },
    {
      label: t('streak'),
      icon: <StreakFlame isLit={solvedToday} />,
      value: streak,
      note: streak > 0 && !solvedToday ? t('keepStreak') : t('best', { count: standing.bestStreak }),
    },
  ];
  return (
    <dl className="grid shrink-0 grid-cols-3 gap-1.5 text-center text-ink">
      {tiles.map(({ label, icon, value, note }) => (
        <div key={label} className="rounded-xl bg-sunken px-1 py-2">
          <dt className="font-bold text-muted text-xs">{label}</dt>
          <dd className="flex items-center justify-center gap-1 font-extrabold text-xl tabular-nums">
            {icon}
            {value}
          </dd>
          <dd className="text-muted text-xs">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What a try plays for, in the room that a phone has beside one button. */
export function StandingLine({ standing, isRated }: { standing: PuzzleStanding; isRated: boolean }): ReactElement {
  const t = useTranslations('puzzles.standing');
  return (
    <p className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 pl-2 font-bold text-sm *:flex *:items-center *:gap-1 lg:pl-1">
      {isRated ? (
        <>
          <span title={t('rating')}>
            <Gauge className="size-5 text-accent-ink" />
            <Rating {...standing} />
          </span>
          {standing.run > 0 && (
            <span>
              <Zap className="size-5 text-accent-ink" />
              {t('inARow', { count: standing.run })}
            </span>
          )}
        </>
      ) : (
        <>
          <span className="text-muted">{t('unrated')}</span>
          {standing.streak > 0 && (
            <span>
              <StreakFlame isLit={standing.solvedToday} />
              {t('days', { count: standing.streak })}
            </span>
          )}
        </>
      )}
    </p>
  );
}

'use client';

import type { Tournament } from '@ludoteca/protocol';
import { formatDuration } from '@ludoteca/ui';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { useNow, useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { RoundInPlay, Schedule, StatusBadge } from './tournament-facts';

type Props = { tournament: Tournament };

/** A response's date is in whole seconds, so a smaller difference says nothing. */
const LEAST_SKEW_MS = 2000;
const COUNT_DOWN_FROM_MS = 60 * 60_000;

/** How far the club's clock is ahead of this device's. A classroom's computer may be minutes out. */
async function measureSkew(): Promise<number> {
  const { headers } = await fetch('/icon.svg', { method: 'HEAD', cache: 'no-store' });
  const skew = Date.parse(headers.get('date') ?? '') - Date.now();
  return Math.abs(skew) > LEAST_SKEW_MS ? skew : 0;
}

/** What is left of an arena, or the last hour before a start. */
export function TournamentClock({ tournament, className }: Props & { className?: string }): ReactElement | null {
  const t = useTranslations('tournaments');
  const { status, startsAt, endsAt, pausedAt } = tournament;
  const target = status === 'sign-up' ? startsAt : status === 'running' ? endsAt : null;
  const { data: skew = 0 } = useQuery({ queryKey: ['clock-skew'], queryFn: measureSkew, enabled: target !== null });
  const now = useNow({ updateInterval: 500 }).getTime() + skew;
  if (!target) return null;
  const leftMs = Date.parse(target) - (pausedAt ? Date.parse(pausedAt) : now);
  if (status === 'sign-up' && leftMs > COUNT_DOWN_FROM_MS) return null;
  const label = status === 'sign-up' ? t('startsIn') : t('timeLeft');
  return (
    <span
      className={clsx(
        'inline-flex shrink-0 items-baseline gap-[0.4em] rounded-xl bg-lamp px-[0.6em] font-extrabold text-[#2a1b06]',
        className,
      )}
    >
      <span className="text-[0.55em]">{label}</span>
      <span role="timer" aria-label={label} className="tabular-nums">
        {formatDuration(leftMs)}
      </span>
    </span>
  );
}

export function Progress({ tournament }: Props): ReactElement {
  return (
    <p className="-mt-3 flex flex-wrap items-center gap-2 text-muted">
      <StatusBadge tournament={tournament} />
      <b className="text-ink empty:hidden">
        <RoundInPlay tournament={tournament} />
      </b>
      <Schedule tournament={tournament} />
      <TournamentClock tournament={tournament} className="ml-auto text-2xl leading-normal" />
    </p>
  );
}

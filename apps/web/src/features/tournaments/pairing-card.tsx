'use client';

import type { Pairing } from '@ludoteca/protocol';
import { useMe } from '@ludoteca/ui';
import clsx from 'clsx';
import { Check } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactElement, ReactNode } from 'react';
import { Place } from '../stats/place';
import { useRoster } from './roster';

interface PairingCardProps {
  pairing: Pairing;
  /** Such as its board. */
  caption?: string;
  className?: string;
  children?: ReactNode;
}

export function PairingCard({ pairing, caption, className, children }: PairingCardProps): ReactElement {
  const t = useTranslations('tournaments');
  const { status, result, matchIds } = pairing;
  const isLive = status === 'playing';
  const state = t(`pairing.${result?.reason ?? status}`);
  return (
    <div
      className={clsx(
        'min-w-0 overflow-hidden rounded-xl bg-surface text-ink shadow-card [--focus:var(--color-primary)]',
        isLive && 'ring-2 ring-lamp',
        className,
      )}
    >
      {[...pairing.seeds.keys()].map((side) => (
        <Side key={side} pairing={pairing} side={side} />
      ))}
      <p className="flex min-h-7 flex-wrap items-center gap-x-2 bg-sunken px-2.5 text-muted text-xs">
        {caption && <b>{caption}</b>}
        {isLive && <span className="size-2 shrink-0 animate-pulse rounded-full bg-danger" />}
        <span className="mr-auto">{result?.byOrganiser ? t('byOrganiser', { state }) : state}</span>
        {matchIds.map((id, at) => (
          <Link
            key={id}
            href={`/matches/${id}`}
            prefetch={false}
            className="link finger:-m-2.5 shrink-0 finger:p-3.5 py-1"
          >
            {isLive && at === matchIds.length - 1 ? t('watch') : t('match', { count: matchIds.length, number: at + 1 })}
          </Link>
        ))}
      </p>
      {children}
    </div>
  );
}

function Side({ pairing: { seeds, result, score }, side }: { pairing: Pairing; side: number }): ReactElement {
  const t = useTranslations('tournaments');
  const format = useFormatter();
  const me = useMe();
  const { entrantAt, nameAt } = useRoster();
  const seed = seeds[side] ?? null;
  const hasWon = seed !== null && result?.winner === seed;
  const [place, points] = [result?.ranks?.[side], score?.[side]];
  return (
    <p
      className={clsx(
        'flex h-9 items-center gap-2 border-b px-2.5',
        me && entrantAt(seed)?.player?.id === me.id && 'bg-lamp/20',
      )}
    >
      <span className="w-6 shrink-0 text-right text-muted text-xs tabular-nums">{seed}</span>
      <bdi className={clsx('flex-1 truncate', hasWon ? 'font-extrabold' : (result || seed === null) && 'text-muted')}>
        {nameAt(seed)}
      </bdi>
      {points !== undefined && seed !== null && <span className="font-bold tabular-nums">{format.number(points)}</span>}
      {place !== undefined && <Place rank={place} />}
      {!place && hasWon && (
        <Check role="img" aria-label={t('winner')} className="size-4 shrink-0 animate-rise text-success" />
      )}
      {!place && result?.reason === 'drawn' && <span className="font-bold">½</span>}
    </p>
  );
}

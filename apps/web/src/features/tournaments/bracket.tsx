'use client';

import type { Pairing, Tournament } from '@ludoteca/protocol';
import { useMe } from '@ludoteca/ui';
import clsx from 'clsx';
import { Check } from 'lucide-react';
import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactElement } from 'react';
import { range } from '../games/seating';

type Props = { tournament: Tournament };

/** Each round's pairings, with their places in the whole list. */
function roundsOf({ pairings }: Tournament): { round: number; entries: [number, Pairing][] }[] {
  const all = [...pairings.entries()];
  return range(1, pairings.at(-1)?.round ?? 0).map((round) => ({
    round,
    entries: all.filter(([, one]) => one.round === round),
  }));
}

/** Every column is as tall as the first and shares its height evenly, so each pairing sits between its two feeders. */
export function Bracket({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  const rounds = roundsOf(tournament);
  const names = [t('final'), t('semiFinals'), t('quarterFinals')];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide bracket
    <div tabIndex={0} className="felt relative flex overflow-x-auto rounded-card p-4 shadow-card">
      {rounds.map(({ round, entries }) => (
        <section key={round} className="flex min-w-60 max-w-80 flex-1 flex-col first:ml-auto last:mr-auto">
          <h3 className="pb-2 text-center text-lamp text-lg">
            {names[rounds.length - round] ?? t('round', { round })}
          </h3>
          <ol className="grid flex-1 auto-rows-fr">
            {entries.map(([at, pairing], index) => (
              <li key={at} className="flex min-w-0 items-center">
                {round > 1 && <span className="w-4 shrink-0 border-cream/40 border-t-2" />}
                <PairingCard tournament={tournament} pairing={pairing} className="my-1.5 flex-1" />
                {round < rounds.length && (
                  <span
                    className={clsx(
                      'h-[calc(50%+1px)] w-4 shrink-0 border-cream/40 border-r-2',
                      index % 2 === 0 ? 'self-end rounded-tr-lg border-t-2' : 'self-start rounded-br-lg border-b-2',
                    )}
                  />
                )}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

export function Rounds({ tournament }: Props): ReactElement {
  const t = useTranslations('tournaments');
  return (
    <div className="felt grid grid-cols-[repeat(auto-fill,minmax(14rem,1fr))] gap-5 rounded-card p-4 shadow-card">
      {roundsOf(tournament).map(({ round, entries }) => (
        <section key={round} className="min-w-0">
          <h3 className="pb-2 text-lamp text-lg">{t('round', { round })}</h3>
          <ol className="space-y-2">
            {entries.map(([at, pairing]) => (
              <li key={at}>
                <PairingCard tournament={tournament} pairing={pairing} />
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

function PairingCard({
  tournament,
  pairing,
  className,
}: Props & { pairing: Pairing; className?: string }): ReactElement {
  const t = useTranslations('tournaments');
  const { status, result, matchIds } = pairing;
  const isLive = status === 'playing';
  return (
    <div
      className={clsx(
        'min-w-0 overflow-hidden rounded-xl bg-surface text-ink shadow-card [--focus:var(--color-primary)]',
        isLive && 'ring-2 ring-lamp',
        className,
      )}
    >
      {[...pairing.seeds.keys()].map((side) => (
        <Side key={side} tournament={tournament} pairing={pairing} side={side} />
      ))}
      <p className="flex min-h-7 items-center gap-2 bg-sunken px-2.5 text-muted text-xs">
        {isLive && <span className="size-2 shrink-0 animate-pulse rounded-full bg-danger" />}
        <span className="mr-auto truncate">{t(`pairing.${result?.reason ?? status}`)}</span>
        {matchIds.map((id, at) => (
          <Link key={id} href={`/matches/${id}`} prefetch={false} className="link shrink-0 py-1">
            {isLive && at === matchIds.length - 1 ? t('watch') : t('match', { count: matchIds.length, number: at + 1 })}
          </Link>
        ))}
      </p>
    </div>
  );
}

function Side({
  tournament,
  pairing: { seeds, result },
  side,
}: Props & { pairing: Pairing; side: number }): ReactElement {
  const t = useTranslations('tournaments');
  const me = useMe();
  const seed = seeds[side] ?? null;
  const player = tournament.entrants.find((entrant) => entrant.seed === seed)?.player;
  const hasWon = seed !== null && result?.winner === seed;
  return (
    <p className={clsx('flex h-9 items-center gap-2 border-b px-2.5', player && player.id === me?.id && 'bg-lamp/20')}>
      <span className="w-5 shrink-0 text-right text-muted text-xs tabular-nums">{seed}</span>
      <bdi className={clsx('flex-1 truncate', hasWon ? 'font-extrabold' : (result || seed === null) && 'text-muted')}>
        {seed === null ? '–' : (player?.name ?? t('anonymous'))}
      </bdi>
      {hasWon && <Check role="img" aria-label={t('winner')} className="size-4 shrink-0 animate-rise text-success" />}
      {result?.reason === 'drawn' && <span className="font-bold">½</span>}
    </p>
  );
}

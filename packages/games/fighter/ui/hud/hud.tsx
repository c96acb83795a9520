'use client';

import { playEffect } from '@ludoteca/ui/game';
import clsx from 'clsx';
import { SignalHigh, SignalLow, SignalMedium } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect } from 'react';
import { type Assets, packOf } from '../../rules/assets';
import { winsNeeded } from '../../rules/rounds';
import { other } from '../../rules/state';
import { Portrait } from '../art/pictures';
import { MARQUEE } from '../cabinet';
import { JINGLES } from '../scene/sound';
import type { Announcement, Hud } from './read-hud';

interface HudProps {
  hud: Hud;
  assets: Assets;
  names: readonly string[];
}

const LOW_LIFE = 25;
const POP = 'starting:scale-200 starting:opacity-0 transition duration-200 ease-out motion-reduce:transition-none';
const SOUNDS: Partial<Record<Announcement, keyof typeof JINGLES>> = {
  round: 'round',
  final: 'round',
  fight: 'fight',
  time: 'time',
  wins: 'victory',
  perfect: 'victory',
};

function Corner({ hud, assets, names, seat }: HudProps & { seat: 0 | 1 }): ReactElement {
  const t = useTranslations('games.fighter');
  const { life, trail, wins, combo, callout } = hud.sides[seat];
  const pack = packOf(hud.sides[seat], assets);
  const upright = seat === 1 && '-scale-x-100';
  const bar = 'absolute inset-y-0 right-0';
  return (
    <div className={clsx('flex min-w-0 flex-1 items-start gap-[0.8cqw]', upright)}>
      <div
        className="size-[7cqw] shrink-0 overflow-hidden rounded-[1cqw] ring-[0.3cqw] ring-white"
        style={{ background: pack.colour }}
      >
        <Portrait pack={pack} alternate={seat === 1 && hud.sides[0].pack === hud.sides[1].pack} className="size-full" />
      </div>
      <div className="min-w-0 flex-1">
        {/* biome-ignore lint/a11y/useSemanticElements: a <meter> cannot show the trail of a combo */}
        <div
          role="meter"
          aria-label={t('hud.life', { name: names[seat] ?? pack.name })}
          aria-valuenow={life}
          className="relative h-[2.9cqw] -skew-x-12 overflow-hidden rounded-[0.4cqw] bg-[#1d1220c0] ring-[0.25cqw] ring-white"
        >
          <div className={clsx(bar, 'bg-[#e5302a] transition-[width] duration-500')} style={{ width: `${trail}%` }} />
          <div
            className={clsx(
              bar,
              'bg-linear-to-b',
              life > LOW_LIFE ? 'from-[#fff28a] to-[#f5a800]' : 'from-[#ffd0a0] to-[#ff6a1a]',
            )}
            style={{ width: `${life}%` }}
          />
        </div>
        <div className="mt-[0.7cqw] flex items-center gap-[1cqw]">
          <span className={clsx(MARQUEE, 'text-[max(12px,2.5cqw)]', upright)}>{pack.name}</span>
          <span
            className={clsx(
              '@max-md:hidden truncate rounded-full bg-[#1d1220a0] px-[0.8cqw] font-bold text-[max(12px,1.4cqw)] empty:hidden',
              upright,
            )}
          >
            {names[seat]}
          </span>
          <span
            role="img"
            aria-label={t('hud.wins', { count: wins })}
            className="ml-auto flex gap-[1.4cqw] pr-[0.6cqw]"
          >
            {Array.from({ length: assets.practice ? 0 : winsNeeded(assets.options.rounds) }, (_, at) => at).map(
              (at) => (
                <span
                  key={at}
                  className={clsx(
                    'size-[1.4cqw] rotate-45 ring-[0.2cqw] ring-white',
                    at < wins ? 'bg-lamp' : 'bg-[#1d1220c0]',
                  )}
                />
              ),
            )}
          </span>
        </div>
        <div className={clsx(MARQUEE, 'mt-[3cqw] -ml-[7cqw] grid w-fit gap-[0.6cqw]', upright)}>
          {combo && (
            <span key={combo.hits} className={clsx(POP, MARQUEE, 'text-[4cqw] text-lamp')}>
              {t('hud.combo', { count: combo.hits })}
              <span className={clsx(MARQUEE, 'block text-[max(12px,1.8cqw)] text-white')}>
                {t('hud.damage', { amount: combo.damage })}
              </span>
            </span>
          )}
          {callout && (
            <span className={clsx(POP, MARQUEE, 'text-[#8fe0ff] text-[max(12px,2.6cqw)]')}>{t(`hud.${callout}`)}</span>
          )}
        </div>
      </div>
    </div>
  );
}

export function FightHud(props: HudProps): ReactElement {
  const t = useTranslations('games.fighter');
  const { hud, assets } = props;
  const { announcement, round, seconds, winner } = hud;
  const jingle = announcement && SOUNDS[announcement];
  useEffect(() => {
    if (jingle) playEffect(JINGLES[jingle]);
  }, [jingle]);
  const name = packOf(other(hud.sides, 1 - (winner ?? 0)), assets).name;
  const loud = announcement === 'fight' || announcement === 'knockout';

  return (
    <div className="pointer-events-none absolute inset-0">
      <div className="flex items-start gap-[1cqw] p-[2cqw]">
        <Corner {...props} seat={0} />
        <div
          role="timer"
          aria-label={t('hud.clock')}
          className={clsx(
            MARQUEE,
            '-mt-[0.8cqw] w-[8cqw] text-center text-[5.6cqw] tabular-nums',
            seconds <= 10 && 'text-[#ff6a5a]',
          )}
        >
          {assets.practice ? '∞' : seconds}
        </div>
        <Corner {...props} seat={1} />
      </div>
      <div role="status" className="absolute inset-x-0 top-[26%] text-center">
        {announcement && (
          <div
            key={announcement}
            className={clsx(POP, MARQUEE, loud ? 'text-[#ff5a3c] text-[14cqw]' : 'text-[7.5cqw] text-lamp')}
          >
            {t(`announce.${announcement}`, { round, name })}
          </div>
        )}
      </div>
    </div>
  );
}

/** Up to the first, rollbacks go unnoticed; past the second, they show. */
const GOOD_MS = 80;
const FAIR_MS = 170;

export function Connection({ roundTripMs }: { roundTripMs: number }): ReactElement {
  const t = useTranslations('games.fighter');
  const quality = roundTripMs <= GOOD_MS ? 'good' : roundTripMs <= FAIR_MS ? 'fair' : 'poor';
  const Icon = { good: SignalHigh, fair: SignalMedium, poor: SignalLow }[quality];
  const colour = { good: 'text-[#7fe39a]', fair: 'text-lamp', poor: 'text-[#ff8a7a]' }[quality];
  return (
    <div className="absolute right-[1cqw] bottom-[0.8cqw] any-pointer-coarse:right-1/2 any-pointer-coarse:translate-x-1/2 flex items-center gap-1 rounded-full bg-[#1d1220c0] px-2 font-bold text-[max(12px,1.3cqw)]">
      <Icon aria-hidden className={clsx('size-[1.2em]', colour)} strokeWidth={3} />
      {t(`connection.${quality}`, { ms: roundTripMs })}
    </div>
  );
}

'use client';

import { playEffect } from '@ludoteca/ui/game';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { FighterPack, LoadedPack } from '../../pack/model';
import { Portrait, Posed, StagePicture } from '../art/pictures';
import { MARQUEE, NIGHT, SEAT_COLOURS } from '../cabinet';
import { usePackText } from '../pack-text';
import { JINGLES } from '../scene/sound';

export interface Cursor {
  seat: 0 | 1;
  name: string;
  cursor: number;
  locked: boolean;
}

interface SelectProps {
  title: string;
  packs: readonly LoadedPack[];
  cursors: readonly Cursor[];
  seconds?: number;
  onPick?(index: number): void;
  children?: ReactNode;
}

function Showcase({
  pack,
  cursor,
  alternate,
}: {
  pack: FighterPack;
  cursor: Cursor;
  alternate: boolean;
}): ReactElement {
  const text = usePackText();
  const right = cursor.seat === 1;
  return (
    <div className={clsx('absolute inset-y-0 w-[29cqw] @max-lg:w-[24cqw] text-center', right ? 'right-0' : 'left-0')}>
      <div
        className="absolute inset-0 opacity-60"
        style={{ background: `radial-gradient(closest-side, ${pack.colour}, transparent)` }}
      />
      <div className={clsx('absolute inset-x-0 top-[1cqw]', right && '-scale-x-100')}>
        <Posed
          pack={pack}
          alternate={alternate}
          state={cursor.locked ? 'win' : 'stand'}
          className="-ml-[5cqw] @max-lg:-ml-[9cqw] w-[44cqw] max-w-none"
        />
      </div>
      <div className="absolute inset-x-[1.5cqw] top-[41.5cqw] grid gap-[0.5cqw]">
        <span className={clsx(MARQUEE, 'text-[4cqw]')}>{pack.name}</span>
        <span className="truncate font-extrabold text-[max(12px,1.6cqw)]" style={{ color: SEAT_COLOURS[cursor.seat] }}>
          {cursor.name}
        </span>
        <span className="line-clamp-3 @max-3xl:hidden text-[max(12px,1.45cqw)] leading-tight">{text(pack.blurb)}</span>
      </div>
    </div>
  );
}

/** Plays a sound when a value changes, but not at first. */
function useSoundOn(value: string, jingle: keyof typeof JINGLES): void {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== value) playEffect(JINGLES[jingle]);
    last.current = value;
  }, [value, jingle]);
}

/** A grid of fighters or of stages, with a cursor for each who chooses. */
export function SelectScreen({ title, packs, cursors, seconds, onPick, children }: SelectProps): ReactElement {
  const t = useTranslations('games.fighter');
  const text = usePackText();
  const ofFighters = packs[0]?.kind === 'fighter';
  useSoundOn(cursors.map(({ cursor }) => cursor).join(), 'cursor');
  useSoundOn(cursors.map(({ locked }) => locked).join(), 'chosen');

  return (
    <div className={clsx('absolute inset-0', NIGHT)}>
      {cursors.map((cursor) => {
        const pack = packs[cursor.cursor];
        const alternate = cursor.seat === 1 && cursors[0]?.seat === 0 && cursors[0].cursor === cursor.cursor;
        return pack?.kind === 'fighter' && <Showcase key={cursor.seat} {...{ pack, cursor, alternate }} />;
      })}
      <div
        className={clsx(
          'absolute inset-y-[2.5cqw] flex flex-col justify-center gap-[1.2cqw] text-center',
          ofFighters ? 'inset-x-[28cqw] @max-lg:inset-x-[22cqw]' : 'inset-x-[3cqw]',
        )}
      >
        <h2 className={clsx(MARQUEE, 'text-[max(12px,3.4cqw)] text-lamp')}>{title}</h2>
        <div className="flex min-h-0 flex-wrap justify-center overflow-y-auto p-[1cqw]">
          {packs.map((pack, index) => {
            const here = cursors.filter(({ cursor }) => cursor === index);
            const rings = here.map(({ seat }, at) => `0 0 0 ${0.4 * (at + 1)}cqw ${SEAT_COLOURS[seat]}`);
            return (
              <button
                key={pack.id}
                ref={
                  here.some(({ locked }) => !locked) && packs.length > 12
                    ? (tile) => tile?.scrollIntoView({ block: 'nearest' })
                    : undefined
                }
                type="button"
                disabled={!onPick}
                aria-label={text(pack.name)}
                aria-current={here.length > 0}
                onClick={() => onPick?.(index)}
                className="group relative w-1/4 p-[0.7cqw]"
              >
                <span
                  className="block overflow-hidden rounded-[1cqw] *:w-full group-enabled:group-hover:brightness-115"
                  style={{ background: pack.kind === 'fighter' ? pack.colour : undefined, boxShadow: rings.join() }}
                >
                  {pack.kind === 'fighter' ? <Portrait pack={pack} /> : <StagePicture stage={pack} />}
                </span>
                <span className="mt-[0.8cqw] block truncate leading-tight font-extrabold text-[max(12px,1.6cqw)]">
                  {text(pack.name)}
                </span>
                {here.map(({ seat, locked }) => (
                  <span
                    key={seat}
                    className={clsx(
                      'absolute top-0 leading-tight rounded-[0.5cqw] px-[0.5cqw] font-black text-[#1d1220] text-[max(12px,1.4cqw)]',
                      seat ? 'right-0' : 'left-0',
                      !locked && 'motion-safe:animate-pulse',
                    )}
                    style={{ background: SEAT_COLOURS[seat] }}
                  >
                    {t('select.badge', { number: seat + 1 })}
                  </span>
                ))}
              </button>
            );
          })}
        </div>
        {seconds !== undefined && <span className={clsx(MARQUEE, 'text-[4cqw]')}>{seconds}</span>}
        {onPick && <p className="@max-3xl:hidden text-[max(12px,1.5cqw)] text-white/80">{t('select.hint')}</p>}
        {children}
      </div>
    </div>
  );
}

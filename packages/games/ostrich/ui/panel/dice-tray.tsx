import { useReducedMotion } from '@ludoteca/ui';
import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactElement, useEffect, useRef } from 'react';
import type { OstrichEvent } from '../../rules';
import type { Dice } from '../../rules/dice';
import { DieArt } from './die';

interface DiceTrayProps {
  dice: Dice;
  events: readonly OstrichEvent[];
  /** Places in the tray, where the black die is last. */
  picked: readonly number[];
  onPick?(place: number): void;
}

const TUMBLE: Keyframe[] = [
  { transform: 'translate(-60%, -70%) rotate(-400deg) scale(0.6)', opacity: 0 },
  { transform: 'translate(6%, 0) rotate(-60deg)', opacity: 1, offset: 0.55 },
  { transform: 'translate(0, -14%) rotate(-14deg)', offset: 0.78 },
  { transform: 'none' },
];

export function DiceTray({ dice, events, picked, onPick }: DiceTrayProps): ReactElement {
  const t = useTranslations('games.ostrich');
  const tray = useRef<HTMLDivElement>(null);
  const still = useReducedMotion();
  const slots = [...dice.red, dice.black].map((die, place) => ({
    die,
    place,
    colour: place < dice.red.length ? ('red' as const) : ('black' as const),
  }));

  useEffect(() => {
    const cast = events.find((event) => event.type === 'rolled' || event.type === 'rerolled');
    if (!cast || still) return;
    [...(tray.current?.children ?? [])].forEach((element, place) => {
      const isBlack = place === cast.dice.red.length;
      const wasCast = cast.type === 'rolled' || (isBlack ? cast.chosen.black : cast.chosen.red.includes(place));
      if (wasCast) element.animate(TUMBLE, { duration: 420 + 35 * place, easing: 'ease-out' });
    });
  }, [events, still]);

  return (
    <div ref={tray} className="flex w-full justify-center upright:gap-0.5 lg:gap-1">
      {slots.map(({ die, place, colour }) => (
        <button
          key={place}
          type="button"
          aria-label={t(`turn.${colour}Die`, { face: die.face, rerolled: String(die.rerolled) })}
          aria-pressed={picked.includes(place)}
          disabled={!onPick || die.rerolled}
          onClick={() => onPick?.(place)}
          className={clsx(
            'max-w-12 flex-1 rounded-xl transition-[translate] enabled:cursor-pointer',
            colour === 'black' && 'lg:ml-1.5',
            picked.includes(place) && '-translate-y-1.5 ring-3 ring-lamp',
          )}
        >
          <DieArt die={die} colour={colour} />
        </button>
      ))}
    </div>
  );
}

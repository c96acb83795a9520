import type { ReactElement } from 'react';
import type { Die } from '../../rules/dice';

/** Which of the nine places, numbered like a telephone from 0, each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const PAINT = {
  red: { fresh: ['#c8372d', '#fff'], rerolled: ['#f2b84b', '#3b2414'] },
  black: { fresh: ['#2b2320', '#fff'], rerolled: ['#1f6fc4', '#fff'] },
};

export type DieColour = keyof typeof PAINT;

/** A rerolled die changes colour, and gains a rim for those who cannot tell. */
export function DieArt({ die, colour, className }: { die: Die; colour: DieColour; className?: string }): ReactElement {
  const [body, pips] = PAINT[colour][die.rerolled ? 'rerolled' : 'fresh'];
  return (
    <svg viewBox="0 0 40 40" aria-hidden className={className}>
      <rect x="1" y="1" width="38" height="38" rx="9" fill={body} stroke="#fff4dd" strokeOpacity="0.35" />
      {die.rerolled && (
        <rect x="3.5" y="3.5" width="33" height="33" rx="7" fill="none" stroke={pips} strokeDasharray="2 2.5" />
      )}
      {PIPS[die.face - 1]?.map((place) => (
        <circle key={place} cx={11.5 + 8.5 * (place % 3)} cy={11.5 + 8.5 * Math.floor(place / 3)} r="3.3" fill={pips} />
      ))}
    </svg>
  );
}

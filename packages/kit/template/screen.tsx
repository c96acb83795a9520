import type { ScreenProps } from 'ludoteca/kit/screen';
import type { CSSProperties, ReactElement } from 'react';
import type game from './rules';

/** By seat. The club gives each player's counter the same colour. */
export const colours = ['#a8432b', '#25608c'];
const MARKS = ['M3 3 7 7M7 3 3 7', 'M5 2.6a2.4 2.4 0 1 0 .01 0'];

const grid: CSSProperties = {
  display: 'grid',
  gridTemplate: 'repeat(3, 1fr) / repeat(3, 1fr)',
  gap: '3cqmin',
  padding: '4cqmin',
  borderRadius: '6cqmin',
  background: 'var(--accent)',
};
const square: CSSProperties = { borderRadius: '3cqmin', background: 'var(--color-cream)' };

/** The same screen serves players, spectators and replays. */
export default function Screen({ view, canAct, act, t }: ScreenProps<typeof game>): ReactElement {
  return (
    <div style={grid}>
      {[...view.cells.entries()].map(([cell, owner]) => (
        <button
          key={cell}
          type="button"
          style={square}
          aria-label={t('cell', { number: cell + 1, owner: String(owner) })}
          aria-disabled={!canAct}
          onClick={() => canAct && act({ cell })}
        >
          <svg viewBox="0 0 10 10" aria-hidden="true">
            {owner !== null && <path d={MARKS[owner]} stroke={colours[owner]} fill="none" strokeLinecap="round" />}
          </svg>
        </button>
      ))}
    </div>
  );
}

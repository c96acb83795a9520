import { playEffect, type ScreenProps, useText } from 'ludoteca/kit/screen';
import { type KeyboardEvent, type ReactElement, useEffect, useState } from 'react';
import { Frame, HEIGHT, WIDTH } from './art';
import type game from './rules';
import { type Board, COLUMNS } from './rules';

export const aspect = WIDTH / HEIGHT;
export const colours = ['#b5332a', '#8a6208'];

const MIDDLE = Math.floor(COLUMNS / 2);
/** When a disc lands, by the animation in screen.css. */
const LANDING_MS = 300;

function stepAside({ key, currentTarget }: KeyboardEvent): void {
  const { previousElementSibling: left, nextElementSibling: right } = currentTarget;
  const next = { ArrowLeft: left, ArrowRight: right }[key];
  if (next instanceof HTMLElement) next.focus();
}

export default function Screen({ view, toAct, canAct, act, last, t }: ScreenProps<typeof game>): ReactElement {
  const [aim, setAim] = useState(MIDDLE);
  useEffect(() => {
    if (last) playEffect({ wave: 'triangle', pitch: 340, slideTo: 150, durationMs: 90, delayMs: LANDING_MS });
  }, [last]);

  const colourOf = (seat: number | undefined): string => t(`seats.${seat}`);
  const lastSeat = view.last && view.columns[view.last.column]?.[view.last.row];
  return (
    <div className="four">
      <Frame
        board={view}
        isFalling={last !== null}
        held={canAct && toAct !== null ? { seat: toAct, column: aim } : null}
      />
      <div className="four-columns">
        {[...view.columns.entries()].map(([column, discs]) => (
          <button
            key={column}
            type="button"
            aria-label={t('column', { number: column + 1, count: discs.length, discs: discs.map(colourOf).join(', ') })}
            aria-disabled={!canAct}
            onPointerEnter={() => setAim(column)}
            onFocus={() => setAim(column)}
            onKeyDown={stepAside}
            onClick={() => canAct && act({ column })}
          />
        ))}
      </div>
      <p role="status" className="four-spoken">
        {view.last && t('dropped', { colour: colourOf(lastSeat ?? 0), number: view.last.column + 1 })}
      </p>
    </div>
  );
}

const EXAMPLE: Board = {
  columns: [[], [0], [1, 0], [0, 1, 0], [1, 1, 0, 0], [1], []],
  last: null,
  line: [1, 2, 3, 4].map((column) => ({ column, row: column - 1 })),
};

export function Rules(): ReactElement {
  const t = useText('four-in-a-row');
  return (
    <>
      <p>{t('rules')}</p>
      <div className="four-example">
        <Frame board={EXAMPLE} label={t('example')} />
      </div>
      <p>{t('controls')}</p>
    </>
  );
}

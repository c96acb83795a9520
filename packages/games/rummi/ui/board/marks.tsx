import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { isFaceUp, type Piece } from '../../rules/drafts';
import { isSet, setValue } from '../../rules/sets';
import { middleOf, tileSize, type Zone } from '../desk/geometry';
import { validOrder } from '../desk/joining';
import { type Cell, type Layout, type Stretch, stretchesOf } from '../desk/layout';
import { useText } from '../text';

/** The box round `length` tiles from a cell on. */
export function boxAround(zone: Zone, cell: Cell, length: number, padding = 0): CSSProperties {
  const { x, y } = middleOf(zone, cell);
  const { height } = tileSize(zone);
  return {
    left: x - zone.cellWidth / 2 - padding,
    top: y - height / 2 - padding,
    width: length * zone.cellWidth + 2 * padding,
    height: height + 2 * padding,
  };
}

const BADGE =
  'absolute z-30 grid h-4 min-w-4 place-items-center rounded-full px-1 font-black text-xs leading-none shadow';

interface MarksProps {
  layout: Layout;
  zone: Zone;
}

/** Rings each set that is not valid, and each valid one that holds a tile laid in this turn. */
export function TableMarks({ layout, zone, laid }: MarksProps & { laid(piece: Piece): boolean }): ReactElement[] {
  const t = useText();
  return stretchesOf(layout).flatMap(({ pieces, ...cell }) => {
    const isInvalid = pieces.every(isFaceUp) ? !validOrder(pieces) : pieces.length < 3;
    if (!isInvalid && !(pieces.every(isFaceUp) && pieces.some(laid))) return [];
    return (
      <div
        key={pieces[0]}
        data-mark="table"
        style={boxAround(zone, cell, pieces.length, 2.5)}
        className={clsx(
          'pointer-events-none absolute rounded-lg border-2 transition-all duration-200',
          isInvalid ? 'border-[#ff8a75] border-dashed bg-[#d01f22]/45' : 'border-[#8be0a4] bg-[#8be0a4]/30',
        )}
      >
        {isInvalid && (
          <span
            role="img"
            aria-label={t('board.invalidSet')}
            className={clsx(BADGE, '-top-1.5 -right-0.5 bg-[#d01f22] text-white')}
          >
            !
          </span>
        )}
      </div>
    );
  });
}

/** Until the opening, shows what each set lined up on the rack is worth. */
export function RackMarks({ layout, zone }: MarksProps): ReactElement[] {
  return stretchesOf(layout)
    .flatMap(setsWithin)
    .map(({ pieces, ...cell }) => (
      <div
        key={pieces[0]}
        aria-hidden
        style={boxAround(zone, cell, pieces.length, 1.5)}
        className="pointer-events-none absolute animate-appear rounded-lg bg-[#8be0a4]"
      >
        <span className={clsx(BADGE, '-top-2 -right-1 bg-[#8be0a4] text-[#0e2f27]')}>
          {setValue(pieces.filter(isFaceUp))}
        </span>
      </div>
    ));
}

function setsWithin({ row, column, pieces }: Stretch): Stretch[] {
  if (pieces.length === 0) return [];
  const length = pieces.findLastIndex((_, last) => isSet(pieces.slice(0, last + 1).filter(isFaceUp))) + 1;
  const skipped = Math.max(1, length);
  const later = setsWithin({ row, column: column + skipped, pieces: pieces.slice(skipped) });
  return length > 0 ? [{ row, column, pieces: pieces.slice(0, length) }, ...later] : later;
}

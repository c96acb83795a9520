import type { Piece } from '../../rules/drafts';
import { byColour, byNumber, colourOf, isJoker, numberOf, type Tile, without } from '../../rules/tiles';
import {
  type Cell,
  clamp,
  type Grid,
  isInside,
  type Layout,
  lift,
  makeRoom,
  pieceAt,
  type Spot,
  spotsOf,
} from './layout';
import type { Drop } from './table-drop';

export type Sorting = 'colour' | 'number';

function cellsOf({ rows, columns }: Grid): Cell[] {
  return Array.from({ length: rows * columns }, (_, at) => ({ row: Math.floor(at / columns), column: at % columns }));
}

/** Gives each tile the first of its `wishes` that is free. The others go after the last tile, or into any gap. */
export function settleRack(wishes: Layout, tiles: readonly Piece[], grid: Grid): Layout {
  const layout: Spot[] = [];
  const waiting = new Set(tiles);
  for (const spot of wishes) {
    if (isInside(spot, grid) && !pieceAt(layout, spot) && waiting.delete(spot.piece)) layout.push(spot);
  }
  const cells = cellsOf(grid);
  for (const piece of waiting) {
    const afterLast = cells[cells.findLastIndex((cell) => pieceAt(layout, cell)) + 1];
    const cell = afterLast ?? cells.findLast((each) => !pieceAt(layout, each));
    if (cell) layout.push({ ...cell, piece });
  }
  return layout;
}

/** Sorts the rack, with a gap between colours or numbers and none cut by a row's end, as far as there is room. */
export function sortRack(tiles: readonly Tile[], sorting: Sorting, grid: Grid): Layout {
  const kindOf = (tile: Tile): unknown => isJoker(tile) || (sorting === 'colour' ? colourOf : numberOf)(tile);
  const sorted = tiles.toSorted(sorting === 'colour' ? byColour : byNumber);
  const kinds = [...new Set(sorted.map(kindOf))].map((kind) => sorted.filter((tile) => kindOf(tile) === kind));
  const flow = (gap: number): Layout => {
    let at = 0;
    return kinds.flatMap((kind) => {
      const left = grid.columns - (at % grid.columns);
      if (kind.length > left && left < grid.columns) at += left;
      const spots = kind.map((piece) => ({ piece, row: Math.floor(at / grid.columns), column: at++ % grid.columns }));
      if (at % grid.columns > 0) at += gap;
      return spots;
    });
  };
  const spaced = [flow(1), flow(0)].find((layout) => layout.every((spot) => isInside(spot, grid)));
  return spaced ?? settleRack([], sorted, grid);
}

/** The rack after a drop: tiles in the way slide towards the nearest gap, and off a full row into another. */
export function dropOnRack(layout: Layout, { pieces, row, aim, grip }: Drop, grid: Grid): Layout {
  const rest = lift(layout, pieces);
  const fitting = pieces.slice(0, grid.columns);
  const inRow = rest.filter((spot) => spot.row === row).sort((one, other) => one.column - other.column);
  const staying = without(rest, inRow.slice(grid.columns - fitting.length));
  const singles = staying.map(({ piece, ...cell }) => ({ ...cell, pieces: [piece] }));
  const isFree = !pieceAt(rest, { row, column: Math.round(aim) });
  const moved = (after: Layout): number => staying.filter((spot) => pieceAt(after, spot) !== spot.piece).length;
  const [best = []] = (isFree ? [Math.round(aim)] : [Math.round(aim), Math.floor(aim), Math.ceil(aim)])
    .map((column) => [{ row, column: clamp(column - grip, 0, grid.columns), pieces: fitting }])
    .map((added) => spotsOf(makeRoom(singles, added, { columns: grid.columns, gap: 0, pivot: aim }) ?? []))
    .sort((one, other) => moved(one) - moved(other));
  return settleRack(best, [...rest.map(({ piece }) => piece), ...pieces], grid);
}

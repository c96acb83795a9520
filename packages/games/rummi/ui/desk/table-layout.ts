import { isFaceUp, type Piece } from '../../rules/drafts';
import {
  type Cell,
  endOf,
  type Grid,
  type Layout,
  makeRoom,
  type Sets,
  type Stretch,
  spotsOf,
  stretchesOf,
} from './layout';

/** From this many columns up, new sets gather round the middle with room to grow. Below, they are packed. */
const ROOMY_COLUMNS = 16;

/** A free place for a set, with an empty cell at each end: the nearest to `near`, or else the first. */
export function findRoom(stretches: readonly Stretch[], length: number, grid: Grid, near?: Cell, gap = 1): Cell | null {
  let best: Cell | null = null;
  let shortest = Number.POSITIVE_INFINITY;
  for (let row = 0; row < grid.rows; row++) {
    const inRow = stretches.filter((stretch) => stretch.row === row);
    for (let column = 0; column + length <= grid.columns; column++) {
      if (inRow.some((other) => column < endOf(other) + gap && other.column < column + length + gap)) continue;
      if (!near) return { row, column };
      const distance = Math.hypot(column - near.column, (row - near.row) * 2.5);
      if (distance < shortest) [best, shortest] = [{ row, column }, distance];
    }
  }
  return best;
}

/** Lays the sets out, moving as few tiles from where they were as it can. Null if the grid has no room. */
export function settleTable(previous: Layout, sets: Sets, grid: Grid): Layout | null {
  const wishes = sets
    .map((pieces) => ({ pieces, ...wishOf(previous, pieces) }))
    .sort((one, other) => other.votes / other.pieces.length - one.votes / one.pieces.length);
  let placed: Stretch[] = [];
  for (const { pieces, cell, votes } of wishes) {
    const pivot = (cell?.column ?? 0) + (pieces.length - 1) / 2;
    // A set that is mostly where it was may nudge its neighbours. One made of bits and pieces finds its own room.
    const staysPut = cell && cell.row < grid.rows && (votes > 1 || votes === pieces.length);
    const nudged = staysPut && makeRoom(placed, [{ ...cell, pieces }], { columns: grid.columns, gap: 1, pivot });
    if (nudged) {
      placed = nudged;
      continue;
    }
    const room = roomForNew(placed, pieces.length, grid, cell);
    if (!room) return null;
    placed.push({ ...room, pieces });
  }
  return spotsOf(placed);
}

/** Packs the sets in the order given, each into the first place that takes it. */
export function packTable(sets: Sets, grid: Grid): Layout | null {
  const placed: Stretch[] = [];
  for (const pieces of sets) {
    const room = findRoom(placed, pieces.length, grid);
    if (!room) return null;
    placed.push({ ...room, pieces });
  }
  return spotsOf(placed);
}

/** Turns the face-down tiles of a draft over where they lie, now that the sets they made are known. */
export function reveal(layout: Layout, sets: Sets): Layout {
  const known = new Set(layout.map(({ piece }) => piece));
  const unclaimed = [...sets];
  const turnOver = (stretch: Stretch): Stretch => {
    const index = unclaimed.findIndex(
      (set) =>
        set.length === stretch.pieces.length &&
        set.every((tile, place) => {
          const shown = stretch.pieces[place] as Piece;
          return shown === tile || (!isFaceUp(shown) && !known.has(tile));
        }),
    );
    return { ...stretch, pieces: index < 0 ? stretch.pieces : (unclaimed.splice(index, 1)[0] ?? []) };
  };
  return spotsOf(stretchesOf(layout).map(turnOver));
}

function roomForNew(placed: readonly Stretch[], length: number, grid: Grid, near?: Cell): Cell | null {
  if (grid.columns < ROOMY_COLUMNS) return findRoom(placed, length, grid);
  const middle = near ?? { row: (grid.rows - 1) / 2, column: (grid.columns - length) / 2 };
  return findRoom(placed, length, grid, middle, 2) ?? findRoom(placed, length, grid, middle);
}

/** Where the set would have to start for the most of its tiles to stay still. */
function wishOf(previous: Layout, pieces: readonly Piece[]): { cell?: Cell; votes: number } {
  const starts = previous
    .filter(({ piece }) => pieces.includes(piece))
    .map(({ piece, row, column }) => ({ row, column: column - pieces.indexOf(piece) }));
  let best: { cell?: Cell; votes: number } = { votes: 0 };
  for (const cell of starts) {
    const votes = starts.filter(({ row, column }) => row === cell.row && column === cell.column).length;
    if (votes > best.votes) best = { cell, votes };
  }
  return best;
}

import type { Piece } from '../../rules/drafts';
import { without } from '../../rules/tiles';
import { dropInto, fittingOrder, validOrder } from './joining';
import {
  clamp,
  endOf,
  type Grid,
  type Layout,
  lift,
  makeRoom,
  pieceAt,
  type Sets,
  type Stretch,
  spotsOf,
  stretchesOf,
} from './layout';
import { findRoom } from './table-layout';

/** Tiles let go over a row. */
export interface Drop {
  pieces: readonly Piece[];
  row: number;
  /** The column under the pointer. A whole number is the middle of a cell, so 2.5 is between two tiles. */
  aim: number;
  /** Which of the pieces is under the pointer. */
  grip: number;
}

/** The stretches that a drop uses up, and the sets that take their place from `column` on. */
interface Landing {
  replaces: readonly Stretch[];
  sets: Sets;
  column: number;
}

/** The table after a drop. Sets that no longer fit their row may land past the last one, for the grid to grow. */
export function dropOnTable(layout: Layout, drop: Drop, grid: Grid, locked: readonly Piece[]): Layout {
  const { pieces, row } = drop;
  const column = columnOf(drop, grid);
  if (pieces.every((piece, place) => pieceAt(layout, { row, column: column + place }) === piece)) return layout;

  const stretches = stretchesOf(lift(layout, pieces));
  const open = stretches.filter((stretch) => stretch.row === row && !locked.includes(stretch.pieces[0] as Piece));
  const landing = landInside(layout, open, drop) ?? landBeside(open, drop, column);
  const added = landing.sets.map((set) => ({ row, column: landing.column, pieces: set }));
  const others = closeGaps(layout, without(stretches, landing.replaces));
  return spotsOf(squeezeIn(others, added, drop.aim, grid));
}

/** Whether a drop can only be meant to add to a locked set. A whole set is just put down, and the others make room. */
export function addsToLocked(layout: Layout, drop: Drop, grid: Grid, locked: readonly Piece[]): boolean {
  if (validOrder(drop.pieces)) return false;
  const inRow = stretchesOf(lift(layout, drop.pieces)).filter(({ row }) => row === drop.row);
  const open = inRow.filter(({ pieces }) => !locked.includes(pieces[0] as Piece));
  const joinsAny = (stretches: readonly Stretch[]): boolean =>
    (landInside(layout, stretches, drop) ?? landBeside(stretches, drop, columnOf(drop, grid))).replaces.length > 0;
  return !joinsAny(open) && joinsAny(without(inRow, open));
}

function columnOf({ aim, grip, pieces }: Drop, grid: Grid): number {
  return clamp(Math.round(aim) - grip, 0, Math.max(0, grid.columns - pieces.length));
}

function landInside(before: Layout, open: readonly Stretch[], { pieces, aim }: Drop): Landing | null {
  const under = open.find((stretch) => Math.round(aim) >= stretch.column && Math.round(aim) < endOf(stretch));
  if (!under) return null;
  // Moving a tile along its own set reorders the set, so the parts on both sides of the hole count as one.
  const source = stretchesOf(before).find((stretch) => stretch.pieces.includes(under.pieces[0] as Piece));
  const isOwnSet = pieces.every((piece) => source?.pieces.includes(piece));
  const replaces = isOwnSet ? open.filter((part) => source?.pieces.includes(part.pieces[0] as Piece)) : [under];
  const host = spotsOf(replaces);
  const sets = dropInto(
    host.map(({ piece }) => piece),
    pieces,
    host.filter(({ column }) => column < aim).length,
  );
  const growsLeft = Math.max(0, sets[0]?.indexOf(under.pieces[0] as Piece) ?? 0);
  return { replaces, sets, column: isOwnSet && source ? source.column : under.column - growsLeft };
}

/** Tiles put down next to a set join it only if they belong with it. Otherwise it moves over. */
function landBeside(open: readonly Stretch[], { pieces, aim }: Drop, column: number): Landing {
  const left = open.findLast((stretch) => stretch.column < aim && endOf(stretch) >= column);
  const right = open.find((stretch) => stretch.column > aim && stretch.column <= column + pieces.length);
  const joining = (before?: Stretch, after?: Stretch): Landing[] => {
    const replaces = [before, after].filter((stretch) => stretch !== undefined);
    const set = fittingOrder([...(before?.pieces ?? []), ...pieces, ...(after?.pieces ?? [])]);
    const start = before?.column ?? (after?.column ?? 0) - pieces.length;
    return set && replaces.length > 0 ? [{ replaces, sets: [set], column: start }] : [];
  };
  const sides = [joining(left), joining(undefined, right)];
  const mends = ({ replaces }: Landing): number => replaces.filter((stretch) => !validOrder(stretch.pieces)).length;
  const [best] = [...(left && right ? joining(left, right) : []), ...(aim > Math.round(aim) ? sides.reverse() : sides)]
    .flat()
    .sort((one, other) => mends(other) - mends(one));
  return best ?? { replaces: [], sets: [pieces], column };
}

/** Taking the second tile of a group of four leaves a group of three, not two scraps. */
function closeGaps(before: Layout, stretches: readonly Stretch[]): Stretch[] {
  return stretchesOf(before).flatMap((source) => {
    const parts = stretches.filter((part) => source.pieces.includes(part.pieces[0] as Piece));
    const [first, second] = parts;
    const whole = second && validOrder(parts.flatMap((part) => part.pieces));
    return first && whole ? [{ ...first, pieces: whole }] : parts;
  });
}

/** When the row is full, the sets farthest from the pointer move to the nearest free place. */
function squeezeIn(others: readonly Stretch[], added: readonly Stretch[], aim: number, grid: Grid): Stretch[] {
  const width = added.reduce((sum, { pieces }) => sum + pieces.length + 1, -1);
  const placed = makeRoom(others, added, { columns: Math.max(grid.columns, width), gap: 1, pivot: aim });
  if (placed) return placed;
  const distance = (stretch: Stretch): number => Math.abs((stretch.column + endOf(stretch)) / 2 - aim);
  const evicted = others
    .filter(({ row }) => row === added[0]?.row)
    .reduce((farthest, stretch) => (distance(stretch) > distance(farthest) ? stretch : farthest));
  const rest = squeezeIn(without(others, [evicted]), added, aim, grid);
  const below = { row: Math.max(grid.rows, ...rest.map(({ row }) => row + 1)), column: 0 };
  return [...rest, { ...evicted, ...(findRoom(rest, evicted.pieces.length, grid, evicted) ?? below) }];
}

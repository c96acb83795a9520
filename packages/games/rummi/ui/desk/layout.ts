import type { Piece } from '../../rules/drafts';

export interface Cell {
  row: number;
  column: number;
}

export interface Grid {
  columns: number;
  rows: number;
}

export interface Spot extends Cell {
  piece: Piece;
}

/** Where this screen shows each tile of the table, or of a rack. The rules know only the sets. */
export type Layout = readonly Spot[];

/** Tiles side by side in a row. On the table, each stretch is read as one set. */
export interface Stretch extends Cell {
  pieces: readonly Piece[];
}

export type Sets = readonly (readonly Piece[])[];

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The first column after a stretch. */
export const endOf = ({ column, pieces }: Stretch): number => column + pieces.length;

function inReadingOrder<C extends Cell>(cells: readonly C[]): C[] {
  return cells.toSorted((one, other) => one.row - other.row || one.column - other.column);
}

export function stretchesOf(layout: Layout): Stretch[] {
  const stretches: (Cell & { pieces: Piece[] })[] = [];
  for (const { piece, row, column } of inReadingOrder(layout)) {
    const last = stretches.at(-1);
    if (last?.row === row && endOf(last) === column) last.pieces.push(piece);
    else stretches.push({ row, column, pieces: [piece] });
  }
  return stretches;
}

export function spotsOf(stretches: readonly Stretch[]): Spot[] {
  return stretches.flatMap(({ row, column, pieces }) =>
    pieces.map((piece, place) => ({ piece, row, column: column + place })),
  );
}

export function setsOf(layout: Layout): Sets {
  return stretchesOf(layout).map(({ pieces }) => pieces);
}

export function piecesOf(layout: Layout): Piece[] {
  return inReadingOrder(layout).map(({ piece }) => piece);
}

export function pieceAt(layout: Layout, { row, column }: Cell): Piece | undefined {
  return layout.find((spot) => spot.row === row && spot.column === column)?.piece;
}

export function lift(layout: Layout, pieces: readonly Piece[]): Layout {
  return layout.filter(({ piece }) => !pieces.includes(piece));
}

export function isInside({ row, column }: Cell, { rows, columns }: Grid): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function isSameLayout(one: Layout, other: Layout): boolean {
  return one.length === other.length && one.every((spot) => pieceAt(other, spot) === spot.piece);
}

/**
 * Puts `added` as near as it can to where it asks to be, and slides its row's other stretches aside to leave `gap`
 * cells between them. Those whose middle is before `pivot` stay on its left. Null if the row is too short.
 */
export function makeRoom(
  stretches: readonly Stretch[],
  added: readonly Stretch[],
  { columns, gap, pivot }: { columns: number; gap: number; pivot: number },
): Stretch[] | null {
  const [first] = added;
  if (!first) return [...stretches];
  const widthOf = (some: readonly Stretch[]): number => some.reduce((sum, { pieces }) => sum + pieces.length + gap, 0);
  const inRow = inReadingOrder(stretches.filter(({ row }) => row === first.row));
  const left = inRow.filter((stretch) => (stretch.column + endOf(stretch) - 1) / 2 < pivot);
  const right = inRow.slice(left.length);
  const latest = columns + gap - widthOf([...added, ...right]);
  if (latest < widthOf(left)) return null;

  const start = clamp(first.column, widthOf(left), latest);
  const placed = stretches.filter(({ row }) => row !== first.row);
  let edge = start;
  for (const stretch of left.toReversed()) {
    edge = Math.min(stretch.column, edge - gap - stretch.pieces.length);
    placed.push({ ...stretch, column: edge });
  }
  edge = start;
  for (const stretch of [...added, ...right]) {
    const column = added.includes(stretch) ? edge : Math.max(stretch.column, edge);
    placed.push({ ...stretch, column });
    edge = column + stretch.pieces.length + gap;
  }
  return placed;
}

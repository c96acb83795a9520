import { isFaceUp, type Piece } from '../../rules/drafts';
import { isRun } from '../../rules/sets';
import { byColour, byNumber, isNumbered, type Tile } from '../../rules/tiles';
import { fewestColumns, type Size, tableZone, type Zone } from './geometry';
import { type Grid, isInside, type Layout, type Sets, stretchesOf } from './layout';
import { findRoom, packTable, settleTable } from './table-layout';

export interface FittedTable {
  zone: Zone;
  layout: Layout;
}

export interface Room {
  size: Size;
  rack: Zone | null;
}

/** In pixels. Rather than go below this, the table is packed afresh between turns. */
const COMFORTABLE_CELL = 25;
/** A table packed fuller than this would need packing again at once. */
const PACKED_SHARE = 0.85;
const NEW_SET_CELLS = 3;

/** Keeps tiles where they were, on the smallest grid from `columns` up that leaves room to start a new set. */
export function fitTable(room: Room, previous: Layout, sets: Sets, columns: number): FittedTable {
  return smallestGrid(room, columns, (grid) => settleTable(previous, sets, grid));
}

/** Like `fitTable`, for the moments when nobody's hands are on the tiles, so that they may all move. */
export function fitBetweenTurns(room: Room, previous: Layout, sets: Sets, columns: number): FittedTable {
  // Tiles grow back when there is room again, as after the rack has lost a row.
  const holdsAll = (zone: Zone): boolean => previous.every((spot) => isInside(spot, zone));
  let least = fewestColumns(room.size);
  while (least < columns && !holdsAll(tableZone(room.size, room.rack, least))) least++;
  const kept = fitTable(room, previous, sets, least);
  if (kept.zone.columns <= columns || kept.zone.cellWidth >= COMFORTABLE_CELL) return kept;
  const packed = tidyTable(room, sets);
  return packed.zone.columns < kept.zone.columns ? packed : kept;
}

/** Runs by colour, then groups by number, with tiles as large as they can be. */
export function tidyTable(room: Room, sets: Sets): FittedTable {
  const cells = sets.flat().length + sets.length;
  const sorted = sets.toSorted(inTidyOrder);
  return smallestGrid(room, 0, (grid) =>
    cells <= (grid.columns + 1) * grid.rows * PACKED_SHARE ? packTable(sorted, grid) : null,
  );
}

function smallestGrid({ size, rack }: Room, least: number, layOut: (grid: Grid) => Layout | null): FittedTable {
  for (let columns = Math.max(least, fewestColumns(size)); ; columns++) {
    const zone = tableZone(size, rack, columns);
    const layout = layOut(zone);
    if (layout && findRoom(stretchesOf(layout), NEW_SET_CELLS, zone)) return { zone, layout };
  }
}

function inTidyOrder(one: readonly Piece[], other: readonly Piece[]): number {
  const rank = (set: readonly Piece[]): number => Number(!isRun(set.filter(isFaceUp)));
  const lead = (set: readonly Piece[]): Tile => set.filter(isFaceUp).find(isNumbered) ?? 'Ja';
  return rank(one) - rank(other) || (rank(one) === 0 ? byColour : byNumber)(lead(one), lead(other));
}

import { isFaceUp, type Piece } from '../../rules/drafts';
import type { Table } from '../../rules/sets';
import { without } from '../../rules/tiles';
import { type Desk, isOwn, rackOf, type ZoneName } from './desk';
import { fitTable, tidyTable } from './fit';
import { fittingOrder, validOrder } from './joining';
import { isSameLayout, type Layout, lift, piecesOf, type Sets, setsOf, spotsOf, stretchesOf } from './layout';
import { dropOnRack, type Sorting, settleRack, sortRack } from './rack-layout';
import { addsToLocked, type Drop, dropOnTable } from './table-drop';
import { settleTable } from './table-layout';

export type Move = Drop & { zone: ZoneName };

/** Why tiles cannot be moved as the player wants. */
export type Objection = 'not-your-turn' | 'open-first' | 'tile-taken';

export interface Layouts {
  table: Layout;
  rack: Layout;
}

export function objectionToLifting(desk: Desk, piece: Piece, isMyTurn: boolean): Objection | null {
  if (rackOf(desk).some((spot) => spot.piece === piece)) return null;
  if (!isMyTurn) return 'not-your-turn';
  return lockedPieces(desk).includes(piece) ? 'open-first' : null;
}

/** How things would lie after a move, on the grid as it is now. */
export function preview(desk: Desk, move: Move, isMyTurn: boolean): Layouts | Objection {
  const { table, rackZone } = desk;
  const rack = rackOf(desk);
  if (move.zone === 'table' || !rackZone) {
    if (!isMyTurn) return 'not-your-turn';
    if (addsToLocked(table, move, desk.tableZone, lockedPieces(desk))) return 'open-first';
    return { table: dropOnTable(table, move, desk.tableZone, lockedPieces(desk)), rack: lift(rack, move.pieces) };
  }
  if (!move.pieces.every((piece) => isOwn(desk, piece))) return 'tile-taken';
  return { table: takeBack(desk, move.pieces), rack: dropOnRack(rack, move, rackZone) };
}

/** Makes a preview real. A change to the table is a step that can be undone. */
export function commit(desk: Desk, { table, rack }: Layouts): Desk {
  if (isSameLayout(table, desk.table)) return withRack(desk, rack);
  return withTable(withRack(recordStep(desk), rack), table, setsOf(table));
}

/** Goes back by some steps. The rack keeps any sorting done since. */
export function undo(desk: Desk, count: number): Desk {
  const index = Math.max(0, desk.steps.length - count);
  const step = desk.steps[index];
  if (!step || !desk.rackZone) return desk;
  const tiles = without<Piece>(desk.scene.rack ?? [], piecesOf(step.table));
  const rack = settleRack([...rackOf(desk), ...step.rack], tiles, desk.rackZone);
  return withTable(withRack({ ...desk, steps: desk.steps.slice(0, index) }, rack), step.table, setsOf(step.table));
}

/** Lays out a whole turn, such as a hint, as one step. */
export function propose(desk: Desk, sets: Table): Desk {
  const start = undo(desk, desk.steps.length);
  return withTable(withRack(recordStep(start), lift(rackOf(start), sets.flat())), start.table, sets);
}

export function sort(desk: Desk, sorting: Sorting): Desk {
  const tiles = piecesOf(rackOf(desk)).filter(isFaceUp);
  return desk.rackZone ? withRack(desk, sortRack(tiles, sorting, desk.rackZone)) : desk;
}

export function tidy(desk: Desk): Desk {
  const { zone, layout } = tidyTable({ size: desk.scene.size, rack: desk.rackZone }, setsOf(desk.table));
  const committed = desk.steps.length === 0 && !desk.scene.draft ? layout : desk.committed;
  return { ...desk, table: layout, committed, tableZone: zone, columns: zone.columns };
}

/** A tile and those to its right: on the table to the end of its set, and on the rack as far as they make one. */
export function tailFrom(desk: Desk, piece: Piece): readonly Piece[] {
  const [set, isOnRack] = stretchWith(desk, piece);
  const tail = set.slice(set.indexOf(piece));
  if (!isOnRack) return tail;
  return tail.map((_, place) => tail.slice(0, place + 1)).findLast(fittingOrder) ?? [piece];
}

/** The whole set that a tile is in: on the rack, the longest that it makes with its neighbours. */
export function setAround(desk: Desk, piece: Piece): readonly Piece[] {
  const [set, isOnRack] = stretchWith(desk, piece);
  if (!isOnRack) return set;
  const tails = set.map((first) => tailFrom(desk, first)).filter((tail) => tail.includes(piece));
  return tails.reduce((longest, tail) => (tail.length > longest.length ? tail : longest));
}

/** Tiles picked from here and there, in the order in which they are carried. */
export function gather(desk: Desk, pieces: readonly Piece[]): readonly Piece[] {
  const inOrder = [...piecesOf(desk.table), ...piecesOf(rackOf(desk))].filter((piece) => pieces.includes(piece));
  return fittingOrder(inOrder) ?? inOrder;
}

function stretchWith(desk: Desk, piece: Piece): [set: readonly Piece[], isOnRack: boolean] {
  const onTable = setsOf(desk.table).find((set) => set.includes(piece));
  return [onTable ?? setsOf(rackOf(desk)).find((set) => set.includes(piece)) ?? [piece], !onTable];
}

function lockedPieces({ scene }: Desk): readonly Piece[] {
  return scene.opened ? [] : scene.table.flat();
}

/** A set that is still one without the tiles taken back closes up. */
function takeBack({ table, tableZone }: Desk, pieces: readonly Piece[]): Layout {
  const sets = stretchesOf(table).flatMap((stretch) => {
    const rest = without(stretch.pieces, pieces);
    const whole = rest.length < stretch.pieces.length && validOrder(rest);
    return whole ? [whole] : setsOf(lift(spotsOf([stretch]), pieces));
  });
  return settleTable(table, sets, tableZone) ?? lift(table, pieces);
}

function recordStep(desk: Desk): Desk {
  return { ...desk, steps: [...desk.steps, { table: desk.table, rack: rackOf(desk) }] };
}

function withRack(desk: Desk, rack: Layout): Desk {
  return desk.scene.seat === null ? desk : { ...desk, racks: { ...desk.racks, [desk.scene.seat]: rack } };
}

function withTable(desk: Desk, previous: Layout, sets: Sets): Desk {
  const { zone, layout } = fitTable({ size: desk.scene.size, rack: desk.rackZone }, previous, sets, desk.columns);
  return { ...desk, table: layout, tableZone: zone, columns: zone.columns };
}

import { isFaceUp, type Piece } from '../../rules/drafts';
import type { Table } from '../../rules/sets';
import { type Tile, without } from '../../rules/tiles';
import { fitBetweenTurns, fitTable, tidyTable } from './fit';
import { fewestColumns, rackZone, type Size, type Zone } from './geometry';
import { type Layout, piecesOf, type Sets, setsOf } from './layout';
import { settleRack, sortRack } from './rack-layout';
import { reveal } from './table-layout';

/** What there is to show, and the room to show it in. */
export interface Scene {
  size: Size;
  round: number;
  turn: number;
  /** Whose rack shows, if anyone's does. */
  seat: number | null;
  table: Table;
  rack: readonly Tile[] | null;
  opened: boolean;
  /** The table as someone else has it in the middle of their turn. */
  draft: Sets | null;
}

/** Where a player has put things. It outlives a turn, and a reload. */
export interface Arrangement {
  round: number;
  turn: number;
  /** The full-size columns of the board that it was made on. */
  fewestColumns: number;
  columns: number;
  table: Layout;
  /** The table as the turn began. */
  committed: Layout;
  /** By seat, for a shared device. */
  racks: Readonly<Record<number, Layout>>;
  /** By seat, the tiles that came last from the pool. */
  drawn: Readonly<Record<number, readonly Piece[]>>;
  /** How things lay before each of this turn's changes to the table. */
  steps: readonly { table: Layout; rack: Layout }[];
}

/** A scene, arranged. */
export interface Desk extends Arrangement {
  scene: Scene;
  tableZone: Zone;
  rackZone: Zone | null;
}

export type ZoneName = 'table' | 'rack';

const BARE = { columns: 0, table: [], committed: [], racks: {}, drawn: {}, steps: [] };
/** A board that changes by more columns than this has been turned or resized, and is laid out afresh. */
const REFLOW_COLUMNS = 2;

export function rackOf({ racks, scene }: Desk): Layout {
  return (scene.seat !== null && racks[scene.seat]) || [];
}

export function zoneNamed(desk: Desk, name: ZoneName): Zone {
  return (name === 'rack' && desk.rackZone) || desk.tableZone;
}

/** Whether a tile was on the player's rack when the turn began. */
export function isOwn({ scene }: Desk, piece: Piece): boolean {
  return isFaceUp(piece) && (scene.rack?.includes(piece) ?? false);
}

/** The sets on the table as the player has them now. */
export function proposalOf(desk: Desk): Table {
  return desk.steps.length === 0 ? desk.scene.table : setsOf(desk.table).map((set) => set.filter(isFaceUp));
}

/** Brings an arrangement up to date with the scene, moving as little as it can. */
export function arrange(earlier: Arrangement | null, scene: Scene): Desk {
  const fewest = fewestColumns(scene.size);
  const old: Arrangement =
    earlier?.round === scene.round ? earlier : { ...BARE, round: scene.round, turn: scene.turn, fewestColumns: fewest };
  const reflows = Math.abs(old.fewestColumns - fewest) > REFLOW_COLUMNS;
  const isWorking = old.turn === scene.turn && old.steps.length > 0;
  const sets = isWorking ? setsOf(old.table) : (scene.draft ?? scene.table);
  const { zone: rack, ...racks } = arrangeRack(old, scene, sets, reflows);

  const room = { size: scene.size, rack };
  const wasRestored = !isWorking && !scene.draft && isSameTable(setsOf(old.committed), sets);
  const previous = wasRestored ? old.committed : reveal(old.table, sets);
  const fit = isWorking || scene.draft ? fitTable : fitBetweenTurns;
  const { zone, layout } = reflows ? tidyTable(room, sets) : fit(room, previous, sets, old.columns);
  return {
    ...racks,
    scene,
    round: scene.round,
    turn: scene.turn,
    fewestColumns: reflows ? fewest : old.fewestColumns,
    columns: zone.columns,
    table: layout,
    committed: isWorking || scene.draft ? old.committed : layout,
    steps: isWorking ? old.steps : [],
    tableZone: zone,
    rackZone: rack,
  };
}

function arrangeRack(
  { racks, drawn, steps, turn }: Arrangement,
  scene: Scene,
  onTable: Sets,
  reflows: boolean,
): Pick<Arrangement, 'racks' | 'drawn'> & { zone: Zone | null } {
  const { seat, rack, size } = scene;
  if (seat === null || !rack) return { racks, drawn, zone: null };
  const tiles = without<Piece>(rack, onTable.flat()).filter(isFaceUp);
  const before = racks[seat];
  // Tiles that come back from the table go to the slots that they left.
  const wishes = [...(before ?? []), ...steps.toReversed().flatMap((step) => step.rack)];
  const kept = (before ?? []).filter(({ piece }) => isFaceUp(piece) && tiles.includes(piece));
  const zone = rackZone(size, rack.length, reflows ? [] : kept);
  const layout = before
    ? settleRack(reflows ? [] : wishes, [...piecesOf(kept), ...tiles], zone)
    : sortRack(tiles, 'colour', zone);
  const arrived = before ? without<Piece>(tiles, piecesOf(wishes)) : [];
  const stillNew = steps.length > 0 && turn !== scene.turn ? [] : (drawn[seat] ?? []);
  return {
    racks: { ...racks, [seat]: layout },
    drawn: { ...drawn, [seat]: arrived.length > 0 ? arrived : stillNew },
    zone,
  };
}

function isSameTable(one: Sets, other: Sets): boolean {
  const spell = (sets: Sets): string => sets.map(String).sort().join('|');
  return spell(one) === spell(other);
}

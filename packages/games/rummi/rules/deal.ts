import type { Random, Seat } from '@ludoteca/engine';
import type { Prepared } from './schemas';
import { asSet, type Table } from './sets';
import type { Round } from './state';
import { type Face, openBox, TILES, type Tile, without } from './tiles';

const RACK_TILES = 14;

type Deal = Pick<Round, 'table' | 'racks'>;

export function dealRound(order: readonly Seat[], prepared: Prepared | undefined, random: Random): Round {
  const shuffled = random.shuffle(TILES);
  const { table, racks }: Deal = prepared
    ? takeFromBox(prepared)
    : { table: [], racks: order.map((_, seat) => shuffled.slice(seat * RACK_TILES, (seat + 1) * RACK_TILES)) };
  return {
    order,
    turns: 0,
    table,
    racks,
    pool: without(shuffled, [...table, ...racks].flat()),
    opened: order.map(() => prepared?.opened ?? false),
    passes: 0,
    lastMoves: order.map(() => null),
  };
}

/** Finds a tile for each face. Throws when the box has too few, or a set on the table is not one. */
export function takeFromBox(faces: { table: readonly Face[][]; racks: readonly Face[][] }): Deal {
  const take = openBox();
  const table: Table = faces.table.map((set) => {
    const tiles = asSet(set.map(take));
    if (!tiles) throw new Error(`[${set.join(' ')}] on the table is neither a group nor a run`);
    return tiles;
  });
  return { table, racks: faces.racks.map((rack): Tile[] => rack.map(take)) };
}

export function findPreparedFault(prepared: Prepared, seatCount: number): string | null {
  if (prepared.racks.length !== seatCount) return 'A prepared deal needs one rack for each seat.';
  try {
    takeFromBox(prepared);
    return null;
  } catch (error) {
    return `${(error as Error).message}.`;
  }
}

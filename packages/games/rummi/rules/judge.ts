import { type Refusal, refuse } from '@ludoteca/engine';
import { asSet, type Table, type TileSet, totalValue } from './sets';
import { type Tile, without } from './tiles';

export const OPENING_POINTS = 30;

/** All that decides what a player may do with a turn. */
export interface Position {
  table: Table;
  rack: readonly Tile[];
  opened: boolean;
}

export interface Play {
  table: Table;
  /** The tiles that came from the rack. */
  laid: readonly Tile[];
}

/** Judges the table as a player leaves it. How they got there does not matter. */
export function judgePlay(position: Position, proposed: Table): Play | Refusal {
  const forgery = findForgery(position, proposed);
  if (forgery) return forgery;

  const table: TileSet[] = [];
  for (const tiles of proposed) {
    const set = asSet(tiles);
    if (!set) return refuse('invalid-set', `${tiles.join(' ')} is neither a group nor a run.`);
    table.push(set);
  }
  const laid = without(table.flat(), position.table.flat());
  if (laid.length === 0) return refuse('nothing-laid', 'Lay at least one tile from your rack, or draw.');
  return (position.opened ? null : findOpeningFault(position, table)) ?? { table, laid };
}

/** Why no handling of the real tiles could have led to this table, or null if some could. */
export function findForgery({ table, rack }: Position, proposed: Table): Refusal | null {
  const tiles = proposed.flat();
  const before = table.flat();
  const twice = tiles.find((tile, index) => tiles.indexOf(tile) !== index);
  if (twice) return refuse('duplicate-tile', `${twice} is on the table twice.`);
  const [foreign] = without(tiles, [...before, ...rack]);
  if (foreign) return refuse('not-your-tile', `${foreign} is neither on the table nor on your rack.`);
  const [missing] = without(before, tiles);
  if (missing) return refuse('tile-taken', `${missing} must stay on the table.`);
  return null;
}

export function isValidTable(table: Table): boolean {
  return table.every((tiles) => asSet(tiles) !== null);
}

/** The worth of the sets that are made of rack tiles alone. */
export function openingPoints({ rack }: Position, table: Table): number {
  return totalValue(table.filter((set) => set.every((tile) => rack.includes(tile))));
}

function findOpeningFault(position: Position, table: Table): Refusal | null {
  const isIntact = (old: TileSet): boolean =>
    table.some((set) => set.length === old.length && without(set, old).length === 0);
  if (!position.table.every(isIntact)) {
    return refuse('open-first', 'Open with sets from your own rack. You may touch the table from your next turn.');
  }
  const points = openingPoints(position, table);
  return points < OPENING_POINTS
    ? refuse('opening-too-low', `An opening needs ${OPENING_POINTS} points, and this one has ${points}.`)
    : null;
}

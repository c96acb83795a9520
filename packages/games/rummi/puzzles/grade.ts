import { bestPlay } from '../bots/solver';
import { arrange } from '../bots/solver/arrange';
import type { Table, TileSet } from '../rules/sets';
import { isJoker, type Tile, without } from '../rules/tiles';
import type { RackPuzzle } from './rules';

/** The table that holds the whole rack and changes the fewest sets, or null if no table holds it. */
export function gentlestAnswer(table: Table, rack: readonly Tile[]): Table | null {
  for (let count = 0; count <= table.length; count++) {
    const answers = choices(table, count)
      .filter((changed) => arrange([...changed.flat(), ...rack], {}) !== null)
      .map((changed) => [
        ...without(table, changed),
        ...(bestPlay({ table: changed, rack, opened: true })?.table ?? []),
      ]);
    const [gentlest] = answers.sort((one, other) => cutsIn(table, one) - cutsIn(table, other));
    if (gentlest) return gentlest;
  }
  return null;
}

/** An estimate. Adding to a set is easy to see, and what makes a puzzle hard is taking sets apart. */
export function ratingOf({ table, rack, answer }: RackPuzzle): number {
  const changed = table.filter((set) => !answer.some((other) => isSameSet(set, other))).length;
  return 250 + 40 * rack.length + 15 * table.length + 60 * changed + 150 * cutsIn(table, answer);
}

export function themesOf({ table, rack, answer }: RackPuzzle): string[] {
  const cuts = cutsIn(table, answer);
  const movesJoker = table.some((set) => set.some(isJoker) && cutsIn([set], answer) > 0);
  return [
    cuts === 0 ? 'adding' : cuts <= 3 ? 'splitting' : 'rebuilding',
    ...(movesJoker || rack.some(isJoker) ? ['joker'] : []),
  ];
}

/** A set whose tiles end up in three sets has been cut twice. */
function cutsIn(table: Table, answer: Table): number {
  const homesOf = (set: TileSet) => answer.filter((other) => other.some((tile) => set.includes(tile))).length;
  return table.reduce((cuts, set) => cuts + homesOf(set) - 1, 0);
}

function isSameSet(one: TileSet, other: TileSet): boolean {
  return one.length === other.length && without(one, other).length === 0;
}

/** Every way to pick so many of these. */
function choices<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) => choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));
}

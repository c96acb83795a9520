import { OPENING_POINTS, type Position } from '../rules/judge';
import { asSet, type Table, type TileSet, totalValue } from '../rules/sets';
import { rackValue, type Tile, without } from '../rules/tiles';
import { findGroups, findRuns } from './rack-sets';

/** Lays what it can, and gives the position that results. */
type Tactic = (position: Position) => Position;

const layingSets =
  (find: (rack: readonly Tile[]) => TileSet[]): Tactic =>
  (position) => {
    const sets = find(position.rack);
    return { ...position, table: [...position.table, ...sets], rack: without(position.rack, sets.flat()) };
  };

const groups = layingSets(findGroups);
const runs = layingSets(findRuns);

const singles: Tactic = (position) => {
  for (const tile of position.rack) {
    for (const [index, set] of position.table.entries()) {
      const longer = asSet([...set, tile]);
      if (longer) {
        return singles({
          ...position,
          table: position.table.with(index, longer),
          rack: without(position.rack, [tile]),
        });
      }
    }
  }
  return position;
};

const both =
  (first: Tactic, second: Tactic): Tactic =>
  (position) =>
    second(first(position));

const failingThat =
  (first: Tactic, second: Tactic): Tactic =>
  (position) => {
    const after = first(position);
    return after.rack.length < position.rack.length ? after : second(position);
  };

const thenIfShort =
  (first: Tactic, second: Tactic): Tactic =>
  (position) => {
    const after = first(position);
    return opens(position, after) ? after : second(after);
  };

function opens(before: Position, after: Position): boolean {
  return totalValue(after.table.slice(before.table.length)) >= OPENING_POINTS;
}

/** Gives the table to play, or null to draw. */
export type Strategy = (position: Position) => Table | null;

function character(opening: Tactic, later: (rack: readonly Tile[]) => Tactic): Strategy {
  return (position) => {
    const after = (position.opened ? later(position.rack) : opening)(position);
    const isLegal = position.opened ? after.rack.length < position.rack.length : opens(position, after);
    return isLegal ? after.table : null;
  };
}

export const steady = character(thenIfShort(groups, runs), () => failingThat(singles, failingThat(groups, runs)));

export const sprinter = character(both(runs, groups), (rack) =>
  rackValue(rack) > 40 || rackValue(rack) < 20 ? both(runs, groups) : singles,
);

export const closer = character(thenIfShort(runs, groups), (rack) => (rack.length > 3 ? both(groups, runs) : singles));

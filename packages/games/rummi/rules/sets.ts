import { byNumber, colourOf, HIGHEST, isJoker, isNumbered, numberOf, type Tile } from './tiles';

export type TileSet = readonly Tile[];
export type Table = readonly TileSet[];

export const SHORTEST_SET = 3;
export const LARGEST_GROUP = 4;

const countDifferent = <T>(tiles: TileSet, trait: (tile: Tile) => T): number => new Set(tiles.map(trait)).size;

export function isGroup(tiles: TileSet): boolean {
  const numbered = tiles.filter(isNumbered);
  return (
    tiles.length >= SHORTEST_SET &&
    tiles.length <= LARGEST_GROUP &&
    countDifferent(numbered, numberOf) === 1 &&
    countDifferent(numbered, colourOf) === numbered.length
  );
}

/** Reads from left to right, so a joker stands for the number of its place. */
export function isRun(tiles: TileSet): boolean {
  const first = firstNumber(tiles);
  return (
    tiles.length >= SHORTEST_SET &&
    first >= 1 &&
    first + tiles.length - 1 <= HIGHEST &&
    countDifferent(tiles.filter(isNumbered), colourOf) === 1 &&
    tiles.every((tile, place) => isJoker(tile) || numberOf(tile) === first + place)
  );
}

export function isSet(tiles: TileSet): boolean {
  return isGroup(tiles) || isRun(tiles);
}

/** These tiles in an order that makes a set, or null if none does. A set keeps the order that it has. */
export function asSet(tiles: TileSet): TileSet | null {
  if (isSet(tiles)) return tiles;
  const numbered = tiles.filter(isNumbered).sort(byNumber);
  const jokers = tiles.filter(isJoker);
  const run: Tile[] = [];
  for (const tile of numbered) {
    if (run.length > 0) run.push(...jokers.splice(0, numberOf(tile) - firstNumber(run) - run.length));
    run.push(tile);
  }
  run.push(...jokers.splice(0, HIGHEST + 1 - firstNumber(run) - run.length));
  run.unshift(...jokers);
  return isRun(run) ? run : null;
}

/** A set's points towards an opening. One tile with two jokers may be a group or a run, and counts as the better. */
export function setValue(tiles: TileSet): number {
  const numbered = tiles.find(isNumbered);
  const asGroup = numbered && isGroup(tiles) ? numberOf(numbered) * tiles.length : 0;
  const asRun = isRun(tiles) ? (firstNumber(tiles) + (tiles.length - 1) / 2) * tiles.length : 0;
  return Math.max(asGroup, asRun);
}

export function totalValue(sets: Table): number {
  return sets.reduce((sum, set) => sum + setValue(set), 0);
}

function firstNumber(run: TileSet): number {
  const place = run.findIndex(isNumbered);
  const tile = run[place];
  return tile ? numberOf(tile) - place : 0;
}

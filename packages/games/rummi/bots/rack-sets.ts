import { asSet, SHORTEST_SET, type TileSet } from '../rules/sets';
import { COLOURS, type Face, faceOf, HIGHEST, isJoker, NUMBERS, type Tile, without } from '../rules/tiles';

const HIGHEST_FIRST = NUMBERS.toReversed();

const GROUPS: Face[][] = HIGHEST_FIRST.flatMap((number) => {
  const four = COLOURS.map((colour): Face => `${colour}${number}`);
  return [four, ...four.map((face) => without(four, [face]))];
});

const RUNS: Face[][] = HIGHEST_FIRST.filter((length) => length >= SHORTEST_SET).flatMap((length) =>
  HIGHEST_FIRST.filter((first) => first + length - 1 <= HIGHEST).flatMap((first) =>
    COLOURS.map((colour) => Array.from({ length }, (_, place): Face => `${colour}${first + place}`)),
  ),
);

export function findGroups(rack: readonly Tile[]): TileSet[] {
  return findSets(rack, GROUPS);
}

export function findRuns(rack: readonly Tile[]): TileSet[] {
  return findSets(rack, RUNS);
}

/** Takes sets greedily in the order given, as a person would: whole ones first, then those that a joker completes. */
function findSets(rack: readonly Tile[], patterns: readonly Face[][]): TileSet[] {
  const byFace = new Map(rack.map((tile) => [faceOf(tile), tile]));
  const jokers = rack.filter(isJoker);
  for (let gaps = 0; gaps <= jokers.length; gaps++) {
    const pattern = patterns.find((faces) => faces.filter((face) => !byFace.has(face)).length === gaps);
    const spare = [...jokers];
    const set = pattern && asSet(pattern.flatMap((face) => byFace.get(face) ?? spare.splice(0, 1)));
    if (set) return [set, ...findSets(without(rack, set), patterns)];
  }
  return [];
}

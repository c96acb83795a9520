import { OPENING_POINTS, type Play, type Position } from '../../rules/judge';
import type { Table, TileSet } from '../../rules/sets';
import { type Face, faceOf, type Tile, without } from '../../rules/tiles';
import { arrange } from './arrange';

/** How many states one attempt to keep a set may look at. It bounds the time, never the number of tiles laid. */
const KEEPING_EFFORT = 1000;

/** The legal turn that lays most rack tiles, or null if none can be laid. */
export function bestPlay({ table, rack, opened }: Position): Play | null {
  const movable = opened ? table : [];
  const sets = arrange(movable.flat(), { optional: rack, points: opened ? 0 : OPENING_POINTS });
  if (!sets) return null;
  const spare = [...movable.flat(), ...rack];
  const used = sets.flat().map((face) => take(spare, (tile) => Number(faceOf(tile) === face)));
  const laid = without(used, movable.flat());
  if (laid.length === 0) return null;
  const rearranged = keepingSets(movable, laid, sets);
  return { table: opened ? rearranged : [...table, ...rearranged], laid };
}

/** Leaves alone each old set that the rest of the tiles can do without, so that people can follow the turn. */
function keepingSets(old: Table, laid: readonly Tile[], solution: Face[][]): Table {
  let broken = [...old];
  let sets = solution;
  // Every set put aside makes the rest easier, so a second pass wins some that the first gave up on.
  for (let before = Number.POSITIVE_INFINITY; broken.length < before; ) {
    before = broken.length;
    for (const set of broken) {
      const others = without(broken, [set]);
      const same = sets.findIndex((faces) => signature(faces) === signature(set.map(faceOf)));
      const rest =
        same >= 0 ? sets.toSpliced(same, 1) : arrange([...others.flat(), ...laid], { effort: KEEPING_EFFORT });
      if (rest) [broken, sets] = [others, rest];
    }
  }
  return [...without(old, broken), ...fillWithTiles(sets, broken, laid)];
}

/** Where both copies of a face are in play, each new set gets the one from the old set most like it. */
function fillWithTiles(sets: readonly Face[][], old: Table, laid: readonly Tile[]): TileSet[] {
  const spare = [...old.flat(), ...laid];
  return sets.map((faces) => {
    const kinship = (tile: Tile): number =>
      old.find((set) => set.includes(tile))?.filter((mate) => faces.includes(faceOf(mate))).length ?? 1;
    return faces.map((face) => take(spare, (tile) => (faceOf(tile) === face ? kinship(tile) : 0)));
  });
}

/** Removes and gives the first of the tiles that suit best. */
function take(tiles: Tile[], suitability: (tile: Tile) => number): Tile {
  const marks = tiles.map(suitability);
  return tiles.splice(marks.indexOf(Math.max(...marks)), 1)[0] as Tile;
}

function signature(faces: readonly Face[]): string {
  return faces.toSorted().join();
}

import { SHORTEST_SET } from '../../rules/sets';
import { COLOURS, colourOf, type Face, isJoker, NUMBERS, numberOf, type Tile } from '../../rules/tiles';
import { type Choice, type Counts, groupCount, SLOTS, search } from './search';

interface Demands {
  optional?: readonly Tile[];
  points?: number;
  effort?: number;
}

/** Sets that hold every required tile and as many optional ones as can be, or null if there are none. */
export function arrange(required: readonly Tile[], demands: Demands): Face[][] | null {
  const { optional = [], points = 0, effort = Number.POSITIVE_INFINITY } = demands;
  const choices = search({ required: count(required), available: count([...required, ...optional]), points, effort });
  return choices && [...runsOf(choices), ...groupsOf(choices)];
}

function count(tiles: readonly Tile[]): Counts {
  const bySlot = new Array<number>(SLOTS).fill(0);
  let jokers = 0;
  for (const tile of tiles) {
    if (isJoker(tile)) jokers++;
    else {
      const slot = (numberOf(tile) - 1) * COLOURS.length + COLOURS.indexOf(colourOf(tile));
      bySlot[slot] = (bySlot[slot] ?? 0) + 1;
    }
  }
  return { bySlot, jokers };
}

const repeat = (face: Face, times: number): Face[] => new Array<Face>(times).fill(face);

function runsOf(choices: readonly Choice[]): Face[][] {
  return COLOURS.flatMap((colour, colourIndex) => {
    const runs: Face[][] = [];
    let open: Face[][] = [];
    for (const number of NUMBERS) {
      const { inRuns, jokersInRuns } = choices[(number - 1) * COLOURS.length + colourIndex] as Choice;
      const shortestFirst = open.sort((one, other) => one.length - other.length);
      open = [...repeat(`${colour}${number}`, inRuns), ...repeat('J', jokersInRuns)].map((face, index) => {
        const run = shortestFirst[index] ?? [];
        if (run.push(face) === SHORTEST_SET) runs.push(run);
        return run;
      });
    }
    return runs;
  });
}

function groupsOf(choices: readonly Choice[]): Face[][] {
  return NUMBERS.flatMap((number) => {
    const ofNumber = choices.slice((number - 1) * COLOURS.length, number * COLOURS.length);
    const faces = [
      ...COLOURS.flatMap((colour, index) => repeat(`${colour}${number}`, ofNumber[index]?.inGroups ?? 0)),
      ...ofNumber.flatMap(({ jokersInGroups }) => repeat('J', jokersInGroups)),
    ];
    const groups = groupCount(faces.length, Math.max(...ofNumber.map(({ inGroups }) => inGroups))) ?? 0;
    // Dealt round like cards, the two tiles of one colour land in different groups, and the sizes stay even.
    return Array.from({ length: groups }, (_, group) => faces.filter((_, index) => index % groups === group));
  });
}

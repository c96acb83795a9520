import { LARGEST_GROUP, SHORTEST_SET } from '../../rules/sets';
import { COLOURS, HIGHEST } from '../../rules/tiles';
import { MOST_RUNS, OPEN_RUNS, type OpenRuns } from './open-runs';

/** A slot is one face: the four colours of 1, then those of 2, and so on. */
export const SLOTS = HIGHEST * COLOURS.length;

/** How many tiles there are of each face. */
export interface Counts {
  bySlot: readonly number[];
  jokers: number;
}

export interface Problem {
  /** Tiles that have to end up in sets. */
  required: Counts;
  /** Those and the tiles that may. */
  available: Counts;
  /** What the sets must be worth together. */
  points: number;
  /** Give up after looking at this many states. */
  effort: number;
}

/** Where the tiles of one slot go. A number's jokers in groups are noted at its last colour. */
export interface Choice {
  inRuns: number;
  jokersInRuns: number;
  inGroups: number;
  jokersInGroups: number;
}

/** All that the later slots need to know of the earlier ones, and the choice that led here. */
interface State extends Choice {
  slot: number;
  /** Four indexes into `OPEN_RUNS` as the digits of one number, with this slot's colour as the lowest. */
  runs: number;
  jokers: number;
  /** Of this number's tiles in groups so far: how many, and the most in one colour. */
  grouped: number;
  groupDepth: number;
  /** Counted only up to what the problem asks for. */
  points: number;
  previous: State | null;
}

const RADIX = OPEN_RUNS.length;
const TOP_DIGIT = RADIX ** (COLOURS.length - 1);
const START: State = {
  inRuns: 0,
  jokersInRuns: 0,
  inGroups: 0,
  jokersInGroups: 0,
  slot: 0,
  runs: 0,
  jokers: 0,
  grouped: 0,
  groupDepth: 0,
  points: 0,
  previous: null,
};

/** The fewest groups that this many tiles can form, given the most of one colour; null if they cannot. */
export function groupCount(tiles: number, depth: number): number | null {
  const groups = Math.max(depth, Math.ceil(tiles / LARGEST_GROUP));
  return groups * SHORTEST_SET <= tiles ? groups : null;
}

/**
 * The choice for each slot that leaves fewest tiles out, or null if the problem has no answer within its effort.
 *
 * This is the dynamic programme of van Rijn, Takes and Vis (2016), taken one face at a time. States are visited in
 * order of the tiles that they have left out, and each at most once, so the first to get past 13 is optimal and
 * most are never visited.
 */
export function search(problem: Problem): Choice[] | null {
  const seen = Array.from({ length: SLOTS }, () => new Set<number>());
  const byLeftOut: State[][] = [[START]];
  let effort = problem.effort;

  for (let leftOut = 0; leftOut < byLeftOut.length; leftOut++) {
    const offer = (state: State, more: number): void => {
      const waiting = byLeftOut[leftOut + more];
      if (waiting) waiting.push(state);
      else byLeftOut[leftOut + more] = [state];
    };
    const stack = byLeftOut[leftOut] ?? [];
    for (let state = stack.pop(); state; state = stack.pop()) {
      const visited = seen[state.slot];
      if (!visited) return choicesTo(state);
      const key = keyOf(state);
      if (visited.has(key)) continue;
      if (effort-- === 0) return null;
      visited.add(key);
      expand(problem, state, offer);
    }
  }
  return null;
}

function keyOf({ runs, jokers, grouped, groupDepth, points }: State): number {
  return (((points * 3 + jokers) * 9 + grouped) * 3 + groupDepth) * TOP_DIGIT * RADIX + runs;
}

/** Offers every way to use this slot's tiles, with how many tiles that leaves out. The last offered is tried first. */
function expand(problem: Problem, state: State, offer: (next: State, leftOut: number) => void): void {
  const { required, available } = problem;
  const { slot } = state;
  const number = Math.floor(slot / COLOURS.length) + 1;
  const coloursToCome = COLOURS.length - 1 - (slot % COLOURS.length);
  const open = OPEN_RUNS[state.runs % RADIX] as OpenRuns;
  const otherRuns = Math.floor(state.runs / RADIX);
  const most = available.bySlot[slot] ?? 0;
  const spareJokers = available.jokers - state.jokers;
  let tilesToCome = 0;
  for (let later = 1; later <= coloursToCome; later++) tilesToCome += available.bySlot[slot + later] ?? 0;

  for (let used = required.bySlot[slot] ?? 0; used <= most; used++) {
    // Runs take real tiles before jokers: a joker in a run could always swap with its real tile in a group.
    for (let runTiles = Math.min(MOST_RUNS, used + spareJokers); runTiles >= 0; runTiles--) {
      const continued = open.next[runTiles];
      if (!continued) break;
      const runs = otherRuns + continued.index * TOP_DIGIT;
      const inRuns = Math.min(runTiles, used);
      const jokersInRuns = runTiles - inRuns;
      const jokersLeft = spareJokers - jokersInRuns;
      if (jokersToFinish(runs, slot + 1, available) > jokersLeft) continue;
      const inGroups = used - inRuns;
      const grouped = state.grouped + inGroups;
      const groupDepth = Math.max(state.groupDepth, inGroups);
      if (grouped + tilesToCome + jokersLeft < groupDepth * SHORTEST_SET) continue;

      const endsNumber = coloursToCome === 0;
      for (let jokersInGroups = endsNumber ? jokersLeft : 0; jokersInGroups >= 0; jokersInGroups--) {
        if (endsNumber && groupCount(grouped + jokersInGroups, groupDepth) === null) continue;
        const jokers = state.jokers + jokersInRuns + jokersInGroups;
        const points = Math.min(problem.points, state.points + number * (runTiles + inGroups + jokersInGroups));
        const isLast = slot === SLOTS - 1;
        if (isLast && (jokers < required.jokers || points < problem.points)) continue;
        const next: State = {
          inRuns,
          jokersInRuns,
          inGroups,
          jokersInGroups,
          slot: slot + 1,
          runs,
          jokers,
          grouped: endsNumber ? 0 : grouped,
          groupDepth: endsNumber ? 0 : groupDepth,
          points,
          previous: state,
        };
        offer(next, most - used + (isLast ? available.jokers - jokers : 0));
      }
    }
  }
}

/** How many jokers it takes, at the least, to bring the short runs of every colour up to three tiles. */
function jokersToFinish(runs: number, slot: number, { bySlot }: Counts): number {
  let jokers = 0;
  for (let next = slot, digits = runs; digits > 0; next++, digits = Math.floor(digits / RADIX)) {
    const { ones, twos } = OPEN_RUNS[digits % RADIX] as OpenRuns;
    jokers += shortfall(ones + twos, bySlot, next) + shortfall(ones, bySlot, next + COLOURS.length);
  }
  return jokers;
}

function shortfall(needed: number, bySlot: readonly number[], slot: number): number {
  if (needed === 0) return 0;
  return slot < SLOTS ? Math.max(0, needed - (bySlot[slot] ?? 0)) : Number.POSITIVE_INFINITY;
}

function choicesTo(last: State): Choice[] {
  const choices: Choice[] = [];
  for (let state = last; state.previous; state = state.previous) choices.unshift(state);
  return choices;
}

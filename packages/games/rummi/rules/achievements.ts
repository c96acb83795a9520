import { type Achievement, type Outcome, type Result, resultOf } from '@ludoteca/engine';
import { lowestRack, totalScores } from './scoring';
import { isPlaying, type RummiState } from './state';
import { rackValue, without } from './tiles';

/** Club points. The rules hand them out, not the game's `rewards`, so that practice and prepared deals earn none. */
const CLUB_POINTS: Record<Result, number> = { won: 20, drawn: 10, lost: 5, abandoned: 0 };

export const TITLES = [
  { id: 'novice', from: 0 },
  { id: 'intermediate', from: 250 },
  { id: 'advanced', from: 500 },
  { id: 'expert', from: 1001 },
] as const;

export function achievementsOf(state: RummiState, outcome: Outcome): Achievement[] {
  const totals = totalScores(state.results, state.seating.length);
  if (state.kind !== 'scored') return totals.map(() => ({}));
  const forfeits = forfeitScores(state, outcome.abandoned ?? []);
  const roundsDealt = state.results.length + Number(isPlaying(state));
  return totals.map((total, seat) => ({
    points: CLUB_POINTS[resultOf(outcome, seat)] * roundsDealt,
    tallies: { points: total + (forfeits[seat] ?? 0) },
  }));
}

/** Walking out of a round must not be cheaper than losing it: a leaver pays their rack to the best rack that stayed. */
function forfeitScores(state: RummiState, leavers: readonly number[]): number[] {
  const { racks, order } = state.round;
  const stayers = without(order, leavers);
  if (!isPlaying(state) || stayers.length === 0) return [];
  const paid = racks.map((rack, seat) => (leavers.includes(seat) ? rackValue(rack) : 0));
  const winner = lowestRack(racks, stayers);
  return paid.map((amount, seat) => (seat === winner ? paid.reduce((sum, each) => sum + each) : 0 - amount));
}

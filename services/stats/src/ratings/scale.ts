import { ordinal, rate, rating } from 'openskill';

export interface Belief {
  mu: number;
  sigma: number;
}

export const NEWCOMER: Belief = rating();

/** Spreads openskill's units over the range that chess players know. */
const POINTS_PER_UNIT = 40;

/** What boards rank by: three deviations below the mean. A newcomer has 1000, and it rises as doubt shrinks. */
export function cautiousRating(belief: Belief): number {
  return Math.round(1000 + POINTS_PER_UNIT * ordinal(belief));
}

/** What the queue matches by: the mean itself. A newcomer has 1500. */
export function likeliestSkill({ mu }: Belief): number {
  return Math.round(1500 + POINTS_PER_UNIT * (mu - NEWCOMER.mu));
}

interface Finisher {
  belief: Belief;
  rank: number;
}

/**
 * Each player's mean over a duel with every other, so a match weighs the same whatever its size. Given the whole field at
 * once, openskill's default model pays those who share a place less than those behind them.
 */
export function beliefsAfter(field: readonly Finisher[]): Belief[] {
  return field.map((own, seat) => {
    const duels = field.toSpliced(seat, 1).map((other) => afterDuel(own, other));
    const mean = (part: keyof Belief): number => duels.reduce((sum, duel) => sum + duel[part], 0) / duels.length;
    return { mu: mean('mu'), sigma: mean('sigma') };
  });
}

function afterDuel(own: Finisher, other: Finisher): Belief {
  const [[after]] = rate([[own.belief], [other.belief]] as const, { rank: [own.rank, other.rank] });
  return after;
}

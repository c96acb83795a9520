import { ordinal, rating } from 'openskill';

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

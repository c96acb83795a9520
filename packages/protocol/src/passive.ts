/** Marks a request that only looks on. It does not count as the caller's being at a match, or in the club. */
export const PASSIVE_HEADER = 'ludoteca-passive';

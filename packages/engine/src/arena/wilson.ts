export interface Interval {
  low: number;
  high: number;
}

/** The normal quantile that leaves 2.5% in each tail. */
const Z = 1.959964;

/** The 95% Wilson score interval of a proportion, which stays honest for few trials and near 0 and 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const centre = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const spread = (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

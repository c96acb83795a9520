import { percentile } from './usage';

export interface Measure {
  name: string;
  /** The median, where there were several runs. */
  value: number;
  target: string;
  met: boolean;
  range?: [number, number];
  note?: string;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

export function atMost(name: string, values: readonly number[], limit: number, note?: string): Measure {
  const value = percentile(values, 0.5);
  const range =
    values.length > 1 ? ([rounded(Math.min(...values)), rounded(Math.max(...values))] as [number, number]) : undefined;
  return { name, value: rounded(value), target: `at most ${rounded(limit)}`, met: value <= limit, range, note };
}

/** Runs vary a good deal, so only figures from the same round are divided. */
export function ratio(
  name: string,
  ours: readonly number[],
  theirs: readonly number[],
  limit: number,
  unit: string,
): Measure {
  const note = `${rounded(percentile(ours, 0.5))} against ${rounded(percentile(theirs, 0.5))} ${unit}`;
  return atMost(
    name,
    ours.map((value, round) => value / (theirs[round] ?? Number.NaN)),
    limit,
    note,
  );
}

import type { TournamentFormat } from '@ludoteca/protocol';
import type { Bout } from './draw';
import { seedsOf } from './progress';

export interface Standing {
  points: number;
  rank: number | null;
}

/** By seed. */
export function standingsOf(bouts: readonly Bout[], format: TournamentFormat): Map<number, Standing> {
  const points = sumBySeed(bouts, pointsFrom);
  const rankOf = format === 'knockout' ? knockoutRanks(bouts) : leagueRanks(bouts, points);
  return new Map([...points].map(([seed, total]) => [seed, { points: total, rank: rankOf(seed) }]));
}

function pointsFrom({ result }: Bout, seed: number): number {
  if (result?.reason === 'drawn') return 0.5;
  return result?.winner === seed && result.reason !== 'bye' ? 1 : 0;
}

function sumBySeed(bouts: readonly Bout[], amount: (bout: Bout, seed: number) => number): Map<number, number> {
  const sums = new Map<number, number>();
  for (const bout of bouts)
    for (const seed of seedsOf(bout)) sums.set(seed, (sums.get(seed) ?? 0) + amount(bout, seed));
  return sums;
}

/** Those who go out in the same round share a rank: 2, then 3, then 5, and so on. */
function knockoutRanks(bouts: readonly Bout[]): (seed: number) => number | null {
  const rounds = bouts.at(-1)?.round ?? 0;
  return (seed) => {
    const last = bouts.findLast(({ seeds }) => seeds.includes(seed));
    if (!last?.result) return null;
    return last.result.winner === seed ? 1 : 2 ** (rounds - last.round) + 1;
  };
}

/** By points, then by Sonneborn–Berger: the points of those whom one beat, and half of those with whom one drew. */
function leagueRanks(bouts: readonly Bout[], points: ReadonlyMap<number, number>): (seed: number) => number {
  const pointsOf = (seed: number | undefined): number => points.get(seed ?? 0) ?? 0;
  const tieBreaks = sumBySeed(
    bouts,
    (bout, seed) => pointsFrom(bout, seed) * pointsOf(seedsOf(bout).find((other) => other !== seed)),
  );
  const lead = (a: number, b: number): number =>
    pointsOf(a) - pointsOf(b) || (tieBreaks.get(a) ?? 0) - (tieBreaks.get(b) ?? 0);
  return (seed) => 1 + [...points.keys()].filter((other) => lead(other, seed) > 0).length;
}

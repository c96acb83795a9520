import type { Club } from '../../support/club';
import { cpuMs, pssMib, withDescendants } from '../compare/usage';

/** What each of a club's processes uses, together with its children. */
export type Shares = Record<string, number>;

function byProcess(club: Club, measure: (pids: number[]) => number): Shares {
  const families = club.processes().map(({ name, pid }) => ({ name, pids: withDescendants(pid) }));
  const counted = families.flatMap(({ pids }) => pids);
  const supervisor = withDescendants(Number(club.pid)).filter((pid) => !counted.includes(pid));
  return Object.fromEntries([
    ...families.map(({ name, pids }) => [name, measure(pids)]),
    ['supervisor', measure(supervisor)],
  ]);
}

export function memoryShares(club: Club): Shares {
  return byProcess(club, pssMib);
}

/** Gives the function that says what percentage of a core each has used since. */
export function watchCpu(club: Club): () => Shares {
  const [before, startedAt] = [byProcess(club, cpuMs), performance.now()];
  const percent = (ms: number): number => (100 * ms) / (performance.now() - startedAt);
  return () =>
    Object.fromEntries(
      Object.entries(byProcess(club, cpuMs)).map(([name, ms]) => [name, percent(ms - (before[name] ?? 0))]),
    );
}

export function total(shares: Shares): number {
  return Object.values(shares).reduce((sum, share) => sum + share, 0);
}

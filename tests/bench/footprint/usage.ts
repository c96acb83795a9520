import { readdirSync, readFileSync } from 'node:fs';
import type { Club } from '../../support/club';
import { cpuMs } from '../compare/usage';

/** Undefined for a process that has ended since it was listed. */
function read(pid: number, file: string): string | undefined {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return undefined;
  }
}

/** The supervisor and everything under it, by name. Postgres's children count as Postgres. */
function family(club: Club): Map<number, string> {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => ({ pid, parent: Number(read(pid, 'stat')?.split(') ').at(-1)?.split(' ')[1]) }));
  const known = new Map(club.processes().map(({ pid, name }) => [pid, name]));
  const names = new Map([[Number(club.pid), 'supervisor']]);
  // A map's iterator also visits what is added on the way.
  for (const [ancestor, name] of names)
    for (const { pid, parent } of parents) if (parent === ancestor) names.set(pid, known.get(pid) ?? name);
  return names;
}

export type Shares = Record<string, number>;

function byName(club: Club, measure: (pid: number) => number): Shares {
  const shares: Shares = {};
  for (const [pid, name] of family(club)) shares[name] = (shares[name] ?? 0) + measure(pid);
  return shares;
}

/** The proportional set size, in which a page that several processes share counts once. */
export function pssMib(club: Club): Shares {
  return byName(club, (pid) => Number(read(pid, 'smaps_rollup')?.match(/^Pss:\s+(\d+)/m)?.[1] ?? 0) / 1024);
}

/** Gives the function that says what percentage of a core each has used since. */
export function watchCpu(club: Club): () => Shares {
  const used = (pid: number): number => (read(pid, 'stat') ? cpuMs([pid]) : 0);
  const before = new Map([...family(club).keys()].map((pid) => [pid, used(pid)]));
  const startedAt = performance.now();
  return () => byName(club, (pid) => (100 * (used(pid) - (before.get(pid) ?? 0))) / (performance.now() - startedAt));
}

export function total(shares: Shares): number {
  return Object.values(shares).reduce((sum, share) => sum + share, 0);
}

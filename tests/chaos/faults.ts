import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fastRandom } from '@ludoteca/engine';
import { commandFiles } from '@ludoteca/local-stores';
import { LEASE_MS } from '@ludoteca/match-store';
import type { Cable } from '../support/cable';
import type { ClubAccess } from '../support/club-access';
import { eventually } from '../support/matches';

const PROCESSES = ['simulation', 'redis', 'postgres', 'gateway', 'matchmaking', 'stats', 'accounts'];

/**
 * `kill` is SIGKILL, `restart` SIGTERM, and `freeze` SIGSTOP for longer than a lease. `tear` and `zero` kill Redis as
 * a power cut would, leaving half a batch or zeros at the end of its file.
 */
export type Fault =
  `${'kill' | 'freeze' | 'restart'} ${string}` | `${'cut' | 'silence'} sockets` | `${'tear' | 'zero'} redis`;

export const FAULTS: readonly Fault[] = [
  ...PROCESSES.flatMap((name): Fault[] => [`kill ${name}`, `freeze ${name}`, `restart ${name}`]),
  'kill simulation+redis',
  'tear redis',
  'zero redis',
  'cut sockets',
  'silence sockets',
];

export const FREEZE_MS = LEASE_MS + 1500;

/** Should the batch's one whole command ever run, every match is gone, which the checker cannot miss. */
const TAILS: Record<string, string> = {
  tear: '*1\r\n$5\r\nMULTI\r\n*1\r\n$8\r\nFLUSHALL\r\n*5\r\n$4\r\nXADD\r\n$9\r\nma',
  zero: '\0'.repeat(4096),
};

/** Every kind of fault in a shuffled order, round after round. */
export function schedule(seed: number, count: number): Fault[] {
  const random = fastRandom(seed);
  return Array.from({ length: Math.ceil(count / FAULTS.length) }, () => random.shuffle(FAULTS))
    .flat()
    .slice(0, count);
}

/** Resolves once the fault has taken hold. `over` resolves when a frozen process has been woken. */
export async function inflict(fault: Fault, club: ClubAccess, cable?: Cable): Promise<{ over: Promise<void> }> {
  const [verb, names = ''] = fault.split(' ');
  if (verb === 'cut') cable?.cut();
  if (verb === 'silence') cable?.silence();
  if (names === 'sockets') return { over: Promise.resolve() };

  // Copies take turns this way, and the node that has run longest has gathered the most matches.
  const pids = names.split('+').flatMap((name) => oldest(club.processes(name).map(({ pid }) => pid)));
  if (verb === 'freeze') return { over: sleep(FREEZE_MS).then(freezeUntilThawed(pids)) };
  const tail = TAILS[verb ?? ''];
  if (tail) await tearRedis(club, pids, tail);
  // To Postgres, SIGTERM means waiting for its clients to leave; SIGINT is its restart.
  signal(pids, verb === 'kill' || tail ? 'SIGKILL' : names === 'postgres' ? 'SIGINT' : 'SIGTERM');
  await eventually(async () => !club.processes().some(({ pid }) => pids.includes(pid)));
  return { over: Promise.resolve() };
}

/** Stops a Redis where it stands, so that the tail is the last thing in its file. */
async function tearRedis(club: ClubAccess, pids: number[], tail: string): Promise<void> {
  signal(pids, 'SIGSTOP');
  await eventually(async () => execFileSync('ps', ['-o', 'stat=', '-p', pids.join()]).includes('T'));
  const { port } = club.processes('redis').find(({ pid }) => pids.includes(pid)) ?? {};
  const isMain = new URL(club.stores.redisUrl).port === String(port);
  appendFileSync(commandFiles(join(club.data, isMain ? 'redis' : 'second-redis')).at(-1) as string, tail);
}

/** Gives the function that wakes them. */
export function freezeUntilThawed(parents: number[]): () => void {
  signal(parents, 'SIGSTOP');
  // Postgres serves each connection from a child.
  const pids = [...parents, ...processTable().flatMap(({ pid, parent }) => (parents.includes(parent) ? pid : []))];
  signal(pids, 'SIGSTOP');
  return () => signal(pids, 'SIGCONT');
}

function oldest(pids: number[]): number[] {
  const candidates = processTable().filter(({ pid }) => pids.includes(pid));
  return candidates
    .sort((a, b) => b.age - a.age)
    .slice(0, 1)
    .map(({ pid }) => pid);
}

function processTable(): { pid: number; parent: number; age: number }[] {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,etime='], { encoding: 'utf8' }).trim().split('\n');
  return lines.map((line) => {
    const [pid, parent, elapsed = ''] = line.trim().split(/\s+/);
    return { pid: Number(pid), parent: Number(parent), age: Number(elapsed.replace(/\D/g, '')) };
  });
}

function signal(pids: number[], name: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch (error) {
      // A child may have ended since it was listed.
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }
}

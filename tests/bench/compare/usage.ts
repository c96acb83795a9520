import { closeSync, fdatasyncSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';

// What processes use, as Linux counts it.

const MS_PER_CLOCK_TICK = 10;

/** Empty for a process that has ended since it was listed, as each of Postgres's idle connections does. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return '';
    throw error;
  }
}

/** The time of a child that has ended counts as its parent's. */
export function cpuMs(pids: readonly number[]): number {
  return pids.reduce((total, pid) => {
    const fields = procFile(pid, 'stat').split(') ').at(-1)?.split(' ') ?? [];
    return total + fields.slice(11, 15).reduce((ticks, field) => ticks + Number(field), 0) * MS_PER_CLOCK_TICK;
  }, 0);
}

export function withDescendants(pid: number): number[] {
  const children = procFile(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(withDescendants)];
}

export function residentKib(pid: number): number {
  return Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)?.[1]);
}

/** Memory that several of them share is counted once. */
export function pssMib(pids: readonly number[]): number {
  const kib = (pid: number): number => Number(procFile(pid, 'smaps_rollup').match(/^Pss:\s+(\d+)/m)?.[1] ?? 0);
  return pids.reduce((total, pid) => total + kib(pid), 0) / 1024;
}

/** All that this process has read, which during a run is what its sockets were sent. */
export function bytesRead(): number {
  return Number(readFileSync('/proc/self/io', 'utf8').match(/rchar: (\d+)/)?.[1]);
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ?? Number.NaN;
}

/** How long this folder's disk takes to make a small append durable. Every acknowledgement waits for one. */
export function fsyncLatency(folder: string): string {
  const path = join(folder, 'fsync-probe');
  const file = openSync(path, 'a');
  const times = Array.from({ length: 300 }, () => {
    const start = performance.now();
    writeSync(file, Buffer.alloc(200));
    fdatasyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  rmSync(path);
  return `fsync p50 ${percentile(times, 0.5).toFixed(2)} ms, p99 ${percentile(times, 0.99).toFixed(2)} ms`;
}

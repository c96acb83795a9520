import { totalmem } from 'node:os';

/** Apart, the services would leave such a machine little room for its players, its backups and its system. */
const LITTLE_MEMORY_BYTES = 1.5 * 2 ** 30;

/** The machine's memory, or less if a container or a systemd unit allows this process less. */
export function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}

export function hasLittleMemory(memoryBytes = usableMemory()): boolean {
  return memoryBytes <= LITTLE_MEMORY_BYTES;
}

export interface Layout {
  singleProcess: boolean;
  /** What to tell the operator of a choice that was made for them. */
  notice?: string;
}

/** Whether the services share one process: as asked, or else by the memory that there is. */
export function chooseLayout(asked: { singleProcess?: boolean; simulations: number }, memoryBytes: number): Layout {
  const { singleProcess, simulations } = asked;
  if (singleProcess && simulations > 1)
    throw new Error('One process has one simulation node. Leave out --single-process or --simulations.');
  if (singleProcess !== undefined) return { singleProcess };
  if (simulations > 1 || !hasLittleMemory(memoryBytes)) return { singleProcess: false };
  const mebibytes = Math.round(memoryBytes / 2 ** 20);
  return {
    singleProcess: true,
    notice: `Running the services in one process, since there are ${mebibytes} MiB of memory. --no-single-process keeps them apart.`,
  };
}

import { statfs } from 'node:fs/promises';

const MIB = 2 ** 20;

// Each mark is a size, or on a small disk a share of it.
const LOW = { bytes: 2048 * MIB, share: 0.2 };
/** What is left below this is kept for the matches: Redis's file, and Postgres's log of 16 MiB at a time. */
const RESERVE = { bytes: 512 * MIB, share: 0.1 };

export interface DiskSpace {
  freeBytes: number;
  level: 'ample' | 'low' | 'reserve';
}

/** Of the disk that holds this path. Blocks that only root may use do not count, since Postgres is never root. */
export async function diskSpace(path: string): Promise<DiskSpace> {
  const { bavail, blocks, bsize } = await statfs(path);
  const freeBytes = bavail * bsize;
  const isBelow = ({ bytes, share }: typeof LOW): boolean => freeBytes < Math.min(bytes, share * blocks * bsize);
  return { freeBytes, level: isBelow(RESERVE) ? 'reserve' : isBelow(LOW) ? 'low' : 'ample' };
}

/** Undefined where the club has no data folder on this machine. */
export async function dataDiskSpace(folder: string | undefined): Promise<DiskSpace | undefined> {
  return folder === undefined ? undefined : diskSpace(folder).catch(() => undefined);
}

import type { Redis } from 'ioredis';

// Whoever makes backups leaves word of them in Redis, since the console may run where their folder is not.

const KEY = 'club:backups';

export interface ScheduleNote {
  folder: string;
  /** 0 when the schedule is off. */
  everyMs: number;
  newestAt?: number;
  /** Why the latest attempt failed, if it did. */
  failure?: string;
}

export interface BackupNotes {
  schedule?: ScheduleNote;
  /** When `ludoteca backup` last succeeded. */
  byHandAt?: number;
}

export async function noteBackups(redis: Redis, notes: BackupNotes): Promise<void> {
  await redis.hset(KEY, Object.fromEntries(Object.entries(notes).map(([name, note]) => [name, JSON.stringify(note)])));
}

export async function readBackupNotes(redis: Redis): Promise<BackupNotes> {
  return Object.fromEntries(Object.entries(await redis.hgetall(KEY)).map(([name, note]) => [name, JSON.parse(note)]));
}

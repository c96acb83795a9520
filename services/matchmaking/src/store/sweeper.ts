import type { Kit } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { EVENTS } from './events';

/** For what no event tells of, such as a Redis that was emptied. */
const REPAIR_EVERY_MS = 15_000;

/** A sweep says how long it can rest, which is no time while it has something to watch. */
export const BUSY = 0;
export const IDLE = Number.POSITIVE_INFINITY;

/**
 * Sweeps when something has happened in the lobby, on any copy, or when the last sweep said that it would be due; but
 * never more often than the pace. Gives the function that asks for a sweep.
 */
export function sweeper(
  { life, broadcasts }: Kit,
  paceMs: number,
  name: string,
  sweep: () => Promise<number>,
): () => void {
  const wake = life.whenDue(paceMs, name, async () => Math.min(await sweep(), REPAIR_EVERY_MS));
  life.detach(name, broadcasts.subscribe(EVENTS, wake));
  broadcasts.onReconnect(wake);
  return wake;
}

/** How long until the first member of a sorted set of times is due. */
export async function untilFirst(redis: Redis, key: string): Promise<number> {
  const [, dueAt] = await redis.zrangebyscore(key, '-inf', '+inf', 'WITHSCORES', 'LIMIT', 0, 1);
  return dueAt === undefined ? IDLE : Number(dueAt) - Date.now();
}

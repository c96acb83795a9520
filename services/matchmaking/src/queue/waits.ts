import type { Redis } from 'ioredis';
import type { Command } from '../store/change';
import { keys } from '../store/keys';
import type { Ticket } from './tickets';

export interface Wait {
  game: string;
  mode: string;
  waitedMs: number;
}

export const WAITS_KEPT_MS = 60 * 60 * 1000;
/** A busier club's figures come from its newest waits. */
const MOST_READ = 50_000;

export function recordWait({ game, mode, since }: Ticket, now: number): Command {
  const wait = JSON.stringify({ game, mode, waitedMs: Math.max(0, now - since) });
  return ['XADD', keys.waits, 'MINID', '~', now - WAITS_KEPT_MS, '*', 'wait', wait];
}

export async function readWaits(redis: Redis, from: number, until: number): Promise<Wait[]> {
  const rows = await redis.xrevrange(keys.waits, until, from, 'COUNT', MOST_READ);
  return rows.map(([, [, wait]]) => JSON.parse(wait as string));
}

export function medianWaitMs(waits: readonly Wait[]): number | null {
  return waits.map(({ waitedMs }) => waitedMs).sort((a, b) => a - b)[(waits.length - 1) >> 1] ?? null;
}

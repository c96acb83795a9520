import { Problem } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import { luaScript } from './redis';

export interface Rate {
  max: number;
  perSeconds: number;
  /** What is counted, in the plural, such as `sign-in attempts`. */
  of: string;
  /** The refusal's `reason`, where going past the rate means more than haste. */
  reason?: string;
}

const countOne = luaScript<[used: number, msLeft: number]>(`
  -- A window that is longer than it should be was opened before the wall clock was stepped back.
  if redis.call('TTL', ARGV[1]) > tonumber(ARGV[2]) then redis.call('DEL', ARGV[1]) end
  local used = redis.call('INCR', ARGV[1])
  if used == 1 then redis.call('EXPIRE', ARGV[1], ARGV[2]) end
  return { used, redis.call('PTTL', ARGV[1]) }
`);

const keyOf = (subject: string, rate: Rate): string => `rate:${rate.of}:${subject}`;

/** Counts one use by `subject`, across all copies of a service, and throws a 429 past the rate. */
export async function limitRate(redis: Redis, subject: string, rate: Rate): Promise<void> {
  const [used, msLeft] = await countOne(redis, keyOf(subject, rate), rate.perSeconds);
  if (used <= rate.max) return;
  const retryAfterSeconds = Math.max(1, Math.ceil(msLeft / 1000));
  throw new Problem(429, 'rate-limited', `Too many ${rate.of}. Try again in ${retryAfterSeconds} s.`, {
    reason: rate.reason,
    retryAfterSeconds,
  });
}

/** Counts one use in the same way, where going past the rate is nobody's fault. */
export async function isWithinRate(redis: Redis, subject: string, rate: Rate): Promise<boolean> {
  const [used] = await countOne(redis, keyOf(subject, rate), rate.perSeconds);
  return used <= rate.max;
}

export async function resetRate(redis: Redis, subject: string, rate: Rate): Promise<void> {
  await redis.del(keyOf(subject, rate));
}

/** A token bucket in this process, for traffic too frequent to count in Redis. */
export class Allowance {
  private tokens: number;
  private filledAt = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {
    this.tokens = burst;
  }

  take(): boolean {
    const now = performance.now();
    this.tokens = Math.min(this.burst, this.tokens + ((now - this.filledAt) * this.perSecond) / 1000);
    this.filledAt = now;
    if (this.tokens < 1) return false;
    this.tokens--;
    return true;
  }
}

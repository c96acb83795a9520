import type { Redis } from 'ioredis';
import type { Life } from '../life';

const RESOLUTION_MS = 1000;
const KEPT_MS = 24 * 60 * 60 * 1000;
const TRIM_EVERY_MS = 60 * 60 * 1000;

/** When each user last made a request of some kind, to the second, for a day. */
export class Presence {
  private readonly noted = new Set<string>();
  private notedSince = 0;

  constructor(
    private readonly redis: Redis,
    private readonly life: Life,
    private readonly key: string,
  ) {
    life.every(TRIM_EVERY_MS, 'trim presence', () => redis.zremrangebyscore(key, 0, Date.now() - KEPT_MS));
  }

  note(userId: string): void {
    const now = performance.now();
    if (now - this.notedSince >= RESOLUTION_MS) {
      this.noted.clear();
      this.notedSince = now;
    }
    if (this.noted.has(userId)) return;
    this.noted.add(userId);
    this.life.detach('note presence', this.redis.zadd(this.key, Date.now(), userId));
  }

  /** Milliseconds since 1970 for each user in turn, or 0. */
  async lastSeen(userIds: readonly string[]): Promise<number[]> {
    return userIds.length > 0 ? (await this.redis.zmscore(this.key, [...userIds])).map(Number) : [];
  }

  /** The ids of the users seen since then. */
  seenSince(time: number): Promise<string[]> {
    return this.redis.zrangebyscore(this.key, time, '+inf');
  }
}

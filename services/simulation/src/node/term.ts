import { randomUUID } from 'node:crypto';
import type { Entry } from '@ludoteca/engine';
import { Problem } from '@ludoteca/protocol';
import { LEASE_MS } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { append } from './scripts';

export interface Write {
  /** The number that the entry will have. */
  seq: number;
  /** Null only marks as ended a restored log that already is. */
  entry: Entry | null;
  snapshot?: object;
  hasEnded: boolean;
}

interface Waiting {
  matchId: string;
  fence: number;
  write: Write;
  resolve(): void;
  reject(problem: Problem): void;
}

export function moving(): Problem {
  return new Problem(503, 'match-moving', 'This match is moving to another server. Try again in a moment.', {
    retryAfterSeconds: 1,
  });
}

/**
 * A stretch of time for which a process holds leases on one log server, under one name. Any doubt ends it: a missed
 * heartbeat, a lost connection, a refused or unanswered append. Its matches are then loaded afresh, here or elsewhere.
 */
export class Term {
  readonly id = randomUUID();
  isOver = false;
  private renewedAt: number | undefined;
  private batch: Waiting[] = [];

  constructor(
    readonly server: Redis,
    private readonly onEnd: (cause: string) => void,
    private readonly onStored?: (entries: number, seconds: number) => void,
  ) {}

  get hasBegun(): boolean {
    return this.renewedAt !== undefined;
  }

  /** False in a process that has just woken from a freeze, before any timer has had the chance to tell it so. */
  get holdsLeases(): boolean {
    return !this.isOver && this.renewedAt !== undefined && performance.now() - this.renewedAt < LEASE_MS;
  }

  /** `sentAt` is when the heartbeat left, which is no later than when Redis noted it. */
  renewed(sentAt: number): void {
    this.renewedAt = sentAt;
  }

  end(cause: string): void {
    if (this.isOver) return;
    this.isOver = true;
    this.onEnd(cause);
  }

  /** Resolves once Redis has the entry on disk. All appends of one turn of the event loop share a call, and an fsync. */
  append(matchId: string, fence: number, write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.batch.push({ matchId, fence, write, resolve, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  private async flush(): Promise<void> {
    const { batch } = this;
    this.batch = [];
    const fields: (string | number)[] = [];
    for (const { matchId, fence, write } of batch) {
      const { seq, entry, snapshot, hasEnded } = write;
      fields.push(
        matchId,
        fence,
        seq,
        entry ? JSON.stringify(entry) : '',
        snapshot ? JSON.stringify(snapshot) : '',
        Number(hasEnded),
      );
    }
    const sentAt = performance.now();
    const stored = this.isOver ? [] : await append(this.server, this.id, ...fields).catch(() => []);
    batch.forEach(({ resolve, reject }, index) => {
      if (stored[index] === 1) resolve();
      else reject(moving());
    });
    if (stored.length < batch.length || stored.some((result) => result === 0)) this.end('an append failed');
    else this.onStored?.(batch.length, (performance.now() - sentAt) / 1000);
  }
}

import { randomUUID } from 'node:crypto';
import { type FencedWrite, LEASE_MS, Leases, type Write } from '@ludoteca/match-store';
import type { Problem } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import { moving } from '../hosting/problems';

interface Waiting extends FencedWrite {
  resolve(): void;
  reject(problem: Problem): void;
}

/**
 * A stretch of time for which a process holds leases on one log server, under one name. Any doubt ends it: a missed
 * heartbeat, a lost connection, a refused or unanswered append. Its matches are then loaded afresh, here or elsewhere.
 */
export class Term {
  readonly leases: Leases;
  isOver = false;
  private renewedAt: number | undefined;
  private batch: Waiting[] = [];

  constructor(
    server: Redis,
    private readonly onEnd: (cause: string) => void,
    private readonly onStored?: (entries: number, seconds: number) => void,
  ) {
    this.leases = new Leases(server, randomUUID());
  }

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
    const sentAt = performance.now();
    const stored = this.isOver ? [] : await this.leases.append(batch).catch(() => []);
    batch.forEach(({ resolve, reject }, index) => {
      if (stored[index]) resolve();
      else reject(moving());
    });
    if (stored.filter(Boolean).length < batch.length) this.end('an append failed');
    else this.onStored?.(batch.length, (performance.now() - sentAt) / 1000);
  }
}

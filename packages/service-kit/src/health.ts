import { randomUUID } from 'node:crypto';
import type { Service } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import type { Life } from './life';
import { probeRedis } from './redis';

export interface ProcessReport {
  service: Service;
  startedAt: number;
  reportedAt: number;
  /** Services that share a process each report an equal part of it. */
  memoryBytes: number;
  /** The stores that it cannot reach. */
  failing: string[];
}

const KEY = 'club:processes';
const REPORT_EVERY_MS = 5000;

/** Whether this process can reach its stores, and what the other processes last said of themselves. */
export class Health {
  private readonly checks = new Map<string, () => Promise<unknown>>();

  constructor(
    service: Service,
    private readonly redis: Redis,
    life: Life,
    servicesInProcess = 1,
  ) {
    const id = randomUUID();
    const startedAt = Date.now();
    this.watch('redis', () => probeRedis(redis));
    life.onStop(() => redis.hdel(KEY, id));
    life.every(REPORT_EVERY_MS, 'report health', async () => {
      const failing = await this.failing();
      const report: ProcessReport = {
        service,
        startedAt,
        reportedAt: Date.now(),
        memoryBytes: Math.round(process.memoryUsage.rss() / servicesInProcess),
        failing,
      };
      await redis.hset(KEY, id, JSON.stringify(report));
    });
  }

  watch(store: string, check: () => Promise<unknown>): void {
    this.checks.set(store, check);
  }

  async failing(): Promise<string[]> {
    const results = await Promise.all(
      [...this.checks].map(([store, check]) =>
        check().then(
          () => [],
          () => [store],
        ),
      ),
    );
    return results.flat();
  }

  /** The processes that have reported lately. The others are forgotten. */
  async processes(): Promise<ProcessReport[]> {
    const reports = Object.entries(await this.redis.hgetall(KEY)).map(([id, text]): [string, ProcessReport] => [
      id,
      JSON.parse(text),
    ]);
    const silent = reports
      .filter(([, { reportedAt }]) => Date.now() - reportedAt > 3 * REPORT_EVERY_MS)
      .map(([id]) => id);
    if (silent.length > 0) await this.redis.hdel(KEY, ...silent);
    return reports.filter(([id]) => !silent.includes(id)).map(([, report]) => report);
  }
}

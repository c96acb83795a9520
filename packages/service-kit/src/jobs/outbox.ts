import { type Database, Prisma, type Transaction } from '@ludoteca/db';
import { JOB_VERSION, type JobData, type JobName } from '@ludoteca/protocol';
import type { Kit } from '../kit';
import type { Envelope } from './jobs';

export type AddJob = <Name extends JobName>(name: Name, data: JobData<Name>) => Promise<void>;

interface Row {
  id: bigint;
  name: JobName;
  payload: Envelope;
}

const RETRY_EVERY_MS = 1000;
/** For the jobs of a copy that died between its commit and its drain. */
const SWEEP_EVERY_MS = 30_000;
const BATCH = 100;
const PATIENCE = { maxWait: 10_000, timeout: 30_000 };

/** Jobs that must follow a commit. They are written in its transaction, then moved to the queues. */
export class Outbox {
  private readonly table: Prisma.Sql;
  private draining: Promise<void> | undefined;
  private mayHoldJobs = false;
  private readonly retry: () => void;

  constructor(
    private readonly kit: Kit,
    private readonly db: Database,
  ) {
    this.table = Prisma.raw(`"${kit.service}".outbox`);
    this.retry = kit.life.whenDue(RETRY_EVERY_MS, 'drain the outbox', () => this.drain().then(() => SWEEP_EVERY_MS));
  }

  /** A transaction whose `addJob` jobs are published if, and only if, it commits. */
  async transaction<Result>(work: (tx: Transaction, addJob: AddJob) => Promise<Result>): Promise<Result> {
    let hasJobs = false;
    try {
      return await this.db.$transaction((tx) =>
        work(tx, (name, data) => {
          hasJobs = true;
          return this.add(tx, name, data);
        }),
      );
    } finally {
      // Even after a failure, which may have been only that of the commit's reply.
      if (hasJobs) this.kit.life.detach('drain the outbox', this.drain());
    }
  }

  private async add(tx: Transaction, name: JobName, data: unknown): Promise<void> {
    const payload = JSON.stringify({ version: JOB_VERSION, data });
    await tx.$executeRaw`INSERT INTO ${this.table} (name, payload) VALUES (${name}, ${payload}::jsonb)`;
  }

  private drain(): Promise<void> {
    this.mayHoldJobs = true;
    this.draining ??= this.drainWhileNeeded().finally(() => {
      this.draining = undefined;
    });
    return this.draining;
  }

  private async drainWhileNeeded(): Promise<void> {
    while (this.mayHoldJobs) {
      this.mayHoldJobs = false;
      const published = await this.publishBatch().catch((error: unknown) => {
        this.retry();
        throw error;
      });
      if (published === BATCH) this.mayHoldJobs = true;
    }
  }

  private publishBatch(): Promise<number> {
    return this.db.$transaction(async (tx) => {
      const rows = await tx.$queryRaw<Row[]>`
        DELETE FROM ${this.table}
        WHERE id IN (SELECT id FROM ${this.table} ORDER BY id LIMIT ${BATCH} FOR UPDATE SKIP LOCKED)
        RETURNING id, name, payload`;
      await Promise.all(rows.map(({ name, payload }) => this.kit.jobs.forward(name, payload)));
      return rows.length;
    }, PATIENCE);
  }
}

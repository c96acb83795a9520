import { setTimeout as sleep } from 'node:timers/promises';
import type { Database, Transaction } from '@ludoteca/db';
import { DAY_MS, type Kit } from '@ludoteca/service-kit';
import { type Change, type Command, commit } from './change';
import { keys } from './keys';
import { IDLE, sweeper } from './sweeper';

type Kind = 'challenge' | 'table' | 'ticket';

/** How long an offer of a match over days stands. */
export const LONG_WAIT_MS = 14 * DAY_MS;

const CHECK_EVERY_MS = 1000;
const CALLER_PATIENCE_MS = 1000;
const BATCH = 200;

/** Put it among the writes that change something which waits for days. Null says that it has gone. */
export function keep(kind: Kind, id: string, text: string | null): Command {
  return ['XADD', keys.unkept, '*', 'change', JSON.stringify([kind, id, text])];
}

/**
 * Copies what waits for days to Postgres, where backups find it, and puts it back into an emptied Redis. Redis still
 * decides, so a wait turns into its match in one step, and all goes on while Postgres is away.
 */
export class Keeper {
  private readonly revivals = new Map<string, (text: string) => Change>();
  private saveLater: (() => void) | undefined;

  constructor(
    private readonly kit: Kit,
    private readonly db: Database,
  ) {}

  /** The change must be guarded, since the thing may be in Redis already. */
  revive(kind: Kind, change: (text: string) => Change): void {
    this.revivals.set(kind, change);
  }

  /** Call once every revival is known. */
  run(): void {
    this.saveLater = sweeper(this.kit, CHECK_EVERY_MS, 'keep waits', async () => {
      await this.save();
      await this.ensureFilled();
      return IDLE;
    });
  }

  /** Call it before ending all of a user's waits, or one that is yet to be put back would be missed. */
  async ensureFilled(): Promise<void> {
    while (!(await this.kit.redis.exists(keys.keptComplete))) {
      await this.save();
      await this.refill();
    }
  }

  /** Lets a caller answer once Postgres has their change. If that is taking long, it follows later. */
  async catchUp(): Promise<void> {
    const saving = this.save();
    this.kit.life.detach('keep waits', saving);
    await Promise.race([saving.catch(() => this.saveLater?.()), sleep(CALLER_PATIENCE_MS, null, { ref: false })]);
  }

  /** Changes are copied in order, and leave the stream from its head, so copying some twice does no harm. */
  private async save(): Promise<void> {
    const { redis } = this.kit;
    while ((await redis.xlen(keys.unkept)) > 0) {
      const saved = await this.alone(async (tx) => {
        const changes = await redis.xrange(keys.unkept, '-', '+', 'COUNT', BATCH);
        for (const [, [, change = '']] of changes) {
          const [kind, id, text]: [Kind, string, string | null] = JSON.parse(change);
          await tx.keptWait.deleteMany({ where: { kind, id } });
          if (text !== null) await tx.keptWait.create({ data: { kind, id, text } });
        }
        return changes.map(([id]) => id);
      });
      if (saved.length > 0) await redis.xdel(keys.unkept, ...saved);
    }
  }

  private async refill(): Promise<void> {
    const { redis } = this.kit;
    await this.alone(async (tx) => {
      const revivals = (await tx.keptWait.findMany()).flatMap(
        ({ kind, text }) => this.revivals.get(kind)?.(text) ?? [],
      );
      // Postgres is out of date while a change is on its way, which may be the end of one of these.
      if ((await redis.exists(keys.keptComplete)) || (await redis.xlen(keys.unkept)) > 0) return;
      await Promise.all(revivals.map((change) => commit(redis, change)));
      await redis.set(keys.keptComplete, 1);
    });
  }

  private alone<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended('kept waits', 0))`;
      return work(tx);
    });
  }
}

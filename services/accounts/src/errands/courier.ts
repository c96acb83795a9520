import { setTimeout as sleep } from 'node:timers/promises';
import type { Errand } from '@ludoteca/db';
import { fromNow, isOutage } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { ERRANDS_ADDED, type ErrandKind, RETRY_SECONDS, type Runner, Undelivered } from './errands';

/** Longer than any attempt. An errand whose process died falls due again after it. */
const LEASE_MS = 5 * 60 * 1000;
/** Only for a wake-up that was lost with its process. */
const LONGEST_SLEEP_MS = 15 * 60 * 1000;
const OUTAGE_RETRY_MS = 5000;
const PATIENCE_AT_STOP_MS = 3000;

/** Runs the errands of one kind as they fall due, and sleeps between. So a mail server that hangs holds up no push. */
export class Courier {
  private readonly running = new Set<Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private isLooking = false;
  private mayHaveWork = false;

  constructor(
    private readonly accounts: Accounts,
    private readonly kind: ErrandKind,
    private readonly atOnce: number,
    private readonly runner: Runner,
  ) {}

  async start(): Promise<void> {
    const { broadcasts, life } = this.accounts.kit;
    await broadcasts.subscribe(ERRANDS_ADDED, ({ kind }) => kind === this.kind && this.wake());
    broadcasts.onReconnect(() => this.wake());
    life.onStop(() => {
      clearTimeout(this.timer);
      return Promise.race([Promise.all(this.running), sleep(PATIENCE_AT_STOP_MS, undefined, { ref: false })]);
    });
    this.wake();
  }

  private wake(): void {
    this.mayHaveWork = true;
    if (!this.isLooking) this.accounts.kit.life.detach('look for errands', this.look());
  }

  private async look(): Promise<void> {
    const { life } = this.accounts.kit;
    let sleepMs = OUTAGE_RETRY_MS;
    this.isLooking = true;
    clearTimeout(this.timer);
    try {
      while (this.mayHaveWork && !life.isStopping) {
        this.mayHaveWork = false;
        sleepMs = OUTAGE_RETRY_MS;
        sleepMs = await this.takeDue();
      }
    } finally {
      this.isLooking = false;
      if (!life.isStopping) this.timer = setTimeout(() => this.wake(), sleepMs);
    }
  }

  /** Gives how long to sleep. The end of an errand is a wake-up too. */
  private async takeDue(): Promise<number> {
    const { db, kit } = this.accounts;
    const room = this.atOnce - this.running.size;
    if (room === 0) return LONGEST_SLEEP_MS;
    const next = await db.errand.findFirst({ where: { kind: this.kind }, orderBy: { dueAt: 'asc' } });
    const waitMs = next ? next.dueAt.getTime() - Date.now() : LONGEST_SLEEP_MS;
    if (waitMs > 0) return Math.min(waitMs, LONGEST_SLEEP_MS);

    const taken = await db.$queryRaw<Errand[]>`
      WITH due AS MATERIALIZED (
        SELECT id FROM accounts.errands WHERE kind = ${this.kind} AND due_at <= ${new Date()}
        ORDER BY due_at LIMIT ${room} FOR UPDATE SKIP LOCKED)
      UPDATE accounts.errands SET due_at = ${fromNow(LEASE_MS)} FROM due WHERE errands.id = due.id
      RETURNING errands.id, kind, user_id AS "userId", refs, due_at AS "dueAt", failures`;
    for (const errand of taken) {
      const run = this.run(errand)
        .catch((err: unknown) => kit.log.warn({ err, kind: this.kind }, 'an errand could not be ticked off'))
        .finally(() => {
          this.running.delete(run);
          this.wake();
        });
      this.running.add(run);
    }
    // Others may fall due while these hang.
    return taken.length > 0 ? 0 : OUTAGE_RETRY_MS;
  }

  private async run(errand: Errand): Promise<void> {
    const { db } = this.accounts;
    const where = { id: errand.id };
    const data = await this.attempt(errand);
    await (data ? db.errand.updateMany({ where, data }) : db.errand.deleteMany({ where }));
  }

  /** Gives what becomes of an errand that is to run again. */
  private async attempt(errand: Errand): Promise<Partial<Errand> | undefined> {
    try {
      const dueAt = await this.runner(errand);
      return dueAt && { dueAt };
    } catch (err) {
      // The other end's being away reads like an outage of our own, and must use up attempts.
      if (!(err instanceof Undelivered) && isOutage(err)) return { dueAt: fromNow(OUTAGE_RETRY_MS) };
      const seconds = RETRY_SECONDS[errand.failures];
      const facts = { kind: this.kind, retryInSeconds: seconds ?? null };
      const { log } = this.accounts.kit;
      if (err instanceof Undelivered) log.warn({ ...facts, answer: err.message }, 'a message was not delivered');
      else log.error({ ...facts, err }, 'an errand failed');
      return seconds ? { dueAt: fromNow(seconds * 1000), failures: errand.failures + 1 } : undefined;
    }
  }
}

import { Problem } from '@ludoteca/protocol';
import { type Kit, unavailable } from '@ludoteca/service-kit';
import { Piscina } from 'piscina';
import type { Config } from '../config';
import type { BotJob, TaskJob } from './worker';

const WORKER_FILE = new URL(
  import.meta.url.endsWith('.ts') ? 'worker-from-source.mjs' : 'bot-worker.js',
  import.meta.url,
).href;
const IDLE_THREAD_MS = 5 * 60 * 1000;
const MAX_WAITING_TASKS = 50;
/** A bot is stopped at this many times its budget: a busy machine must not cost it its move. */
const OVERRUN_FACTOR = 4;
const MIN_PATIENCE_MS = 2000;

/** Bounded pools of threads. They are kept apart so that bots-only matches and tasks never keep a player waiting. */
export class Workers {
  private readonly attended: Piscina;
  private readonly unattended: Piscina;
  private readonly tasks: Piscina;
  private readonly onStarted = new Map<number, () => void>();
  private tickets = 0;

  constructor(private readonly kit: Kit<Config>) {
    this.attended = this.createPool(kit.config.LUDOTECA_BOT_THREADS);
    this.unattended = this.createPool(1);
    this.tasks = this.createPool(kit.config.LUDOTECA_BOT_THREADS);
  }

  /** Rejects when the bot throws or overruns. */
  askBot(job: BotJob, hasPeople: boolean): Promise<unknown> {
    const patienceMs = Math.max(MIN_PATIENCE_MS, job.request.budgetMs * OVERRUN_FACTOR);
    return this.run(hasPeople ? this.attended : this.unattended, job, patienceMs);
  }

  async runTask(job: TaskJob, timeoutMs: number): Promise<object> {
    if (this.tasks.queueSize >= MAX_WAITING_TASKS) throw unavailable('The club is busy. Try again in a moment.');
    try {
      return (await this.run(this.tasks, job, timeoutMs)) as object;
    } catch (error) {
      if (error instanceof Error && error.name === 'AbortError') {
        throw new Problem(422, 'too-slow', `This took more than ${timeoutMs / 1000} s. Try with less at a time.`);
      }
      throw error;
    }
  }

  private async run(pool: Piscina, job: BotJob | TaskJob, timeoutMs: number): Promise<unknown> {
    const ticket = ++this.tickets;
    const overrun = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    this.onStarted.set(ticket, () => {
      timer = setTimeout(() => overrun.abort(), timeoutMs);
    });
    try {
      return await pool.run({ ticket, job }, { signal: overrun.signal });
    } finally {
      clearTimeout(timer);
      this.onStarted.delete(ticket);
    }
  }

  private createPool(maxThreads: number): Piscina {
    const pool = new Piscina({
      filename: WORKER_FILE,
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_THREAD_MS,
      // A thread that waits on Atomics runs no timers or I/O, which a bridge to an outside engine needs.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    pool.on('message', ({ startedTicket }) => this.onStarted.get(startedTicket)?.());
    pool.on('error', (err) => this.kit.log.error({ err }, 'a worker thread failed'));
    this.kit.life.onStop(() => pool.destroy());
    return pool;
  }
}

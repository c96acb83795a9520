import { Problem } from '@ludoteca/protocol';
import { type Kit, unavailable } from '@ludoteca/service-kit';
import type { Config } from '../config';
import { Pool } from './pool';
import type { BotJob, TaskJob } from './worker';

const MAX_WAITING_TASKS = 50;
/** A bot is stopped at this many times the full budget: a busy machine must not cost it its move. */
const OVERRUN_FACTOR = 4;
const MIN_PATIENCE_MS = 2000;
/** On a full machine people's moves come first, then the bots that they wait for. Ten steps is about nine to one. */
const NICENESS = { attended: 2, background: 12 };

/** A thread that has come free for one bot's turn. */
export interface BotThread {
  /** Less, the more bots are waiting. */
  budgetMs: number;
  /** Rejects when the bot throws or overruns. `onStart` is called as it begins to think. */
  ask(job: BotJob, onStart: () => void): Promise<unknown>;
}

/** The pools are kept apart so that bots-only matches and tasks never keep a player waiting. */
export class Workers {
  private readonly attended: Pool;
  private readonly unattended: Pool;
  private readonly tasks: Pool;

  constructor(private readonly kit: Kit<Config>) {
    this.attended = new Pool(kit, kit.config.LUDOTECA_BOT_THREADS, NICENESS.attended);
    this.unattended = new Pool(kit, 1, NICENESS.background);
    this.tasks = new Pool(kit, kit.config.LUDOTECA_BOT_THREADS, NICENESS.background);
  }

  withBotThread<T>(hasPeople: boolean, think: (thread: BotThread) => Promise<T>): Promise<T> {
    const pool = hasPeople ? this.attended : this.unattended;
    const fullMs = this.kit.config.LUDOTECA_BOT_BUDGET_MS;
    const patienceMs = Math.max(MIN_PATIENCE_MS, fullMs * OVERRUN_FACTOR);
    return pool.line.serve((askedAt) =>
      think({
        budgetMs: pool.line.budgetMs(fullMs, askedAt),
        ask: (job, onStart) => pool.run(job, patienceMs, onStart),
      }),
    );
  }

  async runTask(job: TaskJob, timeoutMs: number): Promise<object> {
    const { tasks } = this;
    if (tasks.line.length >= MAX_WAITING_TASKS) throw unavailable('The club is busy. Try again in a moment.');
    try {
      return (await tasks.line.serve(() => tasks.run(job, timeoutMs))) as object;
    } catch (error) {
      if (error instanceof Error && error.name === 'AbortError') {
        throw new Problem(422, 'too-slow', `This took more than ${timeoutMs / 1000} s. Try with less at a time.`);
      }
      throw error;
    }
  }
}

import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from './log';
import { isOutage } from './outage';

const RETRY_MS = 2000;

/** A process's background work, and its orderly end. */
export class Life {
  private readonly stopping = new AbortController();
  private readonly closers: (() => unknown)[] = [];
  private stopped: Promise<void> | undefined;

  constructor(private readonly log: Logger) {
    setMaxListeners(0, this.stopping.signal);
  }

  get isStopping(): boolean {
    return this.stopping.signal.aborted;
  }

  /** Closers run in reverse order, so whatever started last stops first. */
  onStop(closer: () => unknown): void {
    this.closers.push(closer);
  }

  /** Runs a task now and after each interval, never twice at once. A failure is logged, and the task goes on. */
  every(intervalMs: number, name: string, task: () => Promise<unknown>): void {
    this.whenDue(intervalMs, name, () => task().then(() => 0));
  }

  /**
   * Like `every`, but the task says how many milliseconds it can rest, which may be `Infinity`. Gives the function that
   * wakes it sooner. Runs are always at least the pace apart, and one that fails is tried again at that pace.
   */
  whenDue(paceMs: number, name: string, task: () => Promise<number>): () => void {
    let timer: NodeJS.Timeout | undefined;
    let endedAt = 0;
    let state: 'running' | 'woken' | 'resting' = 'running';
    const runIn = (ms: number): void => {
      clearTimeout(timer);
      if (ms === Number.POSITIVE_INFINITY) return;
      timer = setTimeout(() => {
        running = run();
      }, ms);
    };
    const run = async (): Promise<void> => {
      if (this.isStopping) return;
      state = 'running';
      const restMs = await task().catch((error: unknown) => {
        this.report(name, error);
        return 0;
      });
      endedAt = performance.now();
      state = state === 'running' && restMs > paceMs ? 'resting' : 'woken';
      if (!this.isStopping) runIn(state === 'resting' ? restMs : paceMs);
    };
    let running = run();
    this.onStop(() => {
      clearTimeout(timer);
      return running;
    });
    return () => {
      if (state === 'resting' && !this.isStopping) runIn(Math.max(0, endedAt + paceMs - performance.now()));
      state = 'woken';
    };
  }

  /** For work that nobody waits for. */
  detach(name: string, work: Promise<unknown>): void {
    work.catch((error: unknown) => this.report(name, error));
  }

  /** Runs a task until it has once succeeded, or the process stops. */
  async insist(name: string, task: () => Promise<unknown>): Promise<void> {
    while (!this.isStopping) {
      try {
        return void (await task());
      } catch (error) {
        this.report(name, error);
        await sleep(RETRY_MS, undefined, { signal: this.stopping.signal }).catch(() => {});
      }
    }
  }

  stop(): Promise<void> {
    this.stopped ??= this.runClosers();
    return this.stopped;
  }

  private async runClosers(): Promise<void> {
    this.stopping.abort();
    for (const closer of this.closers.toReversed()) {
      try {
        await closer();
      } catch (error) {
        this.report('stopping', error);
      }
    }
  }

  private report(task: string, err: unknown): void {
    // An outage is logged once where it is noticed, not by every task that meets it.
    this.log[isOutage(err) ? 'debug' : 'error']({ err, task }, 'background work failed');
  }
}

import type { Kit } from '@ludoteca/service-kit';
import { openThreads, type Threads } from '@ludoteca/service-kit/threads';
import { Line } from './line';
import type { BotJob, TaskJob } from './worker';

const WORKER = { source: new URL('worker.ts', import.meta.url), bundle: 'bot-worker' };

/** A bounded set of threads, and the line for them. */
export class Pool {
  readonly line: Line;
  private readonly threads: Threads<{ ticket: number; job: BotJob | TaskJob }, unknown>;
  private readonly onStarted = new Map<number, () => void>();
  private tickets = 0;
  private isStopped = false;

  /** `niceness` is how far its threads give way to the node's own, as `nice` counts it. */
  constructor(kit: Pick<Kit, 'log' | 'life'>, maxThreads: number, niceness: number) {
    this.line = new Line(maxThreads);
    this.threads = openThreads(kit, WORKER, {
      workerData: { niceness },
      maxThreads,
      // A thread that waits on Atomics runs no timers or I/O, which a bridge to an outside engine needs.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    this.threads.on('message', ({ startedTicket }) => this.onStarted.get(startedTicket)?.());
    kit.life.onStop(() => {
      this.isStopped = true;
    });
  }

  /** For whoever the line is serving. Rejects with an `AbortError` when the job overruns, counting from its start. */
  async run(job: BotJob | TaskJob, timeoutMs: number, onStart?: () => void): Promise<unknown> {
    if (this.isStopped) throw new Error('The node is stopping.');
    const ticket = ++this.tickets;
    const overrun = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    this.onStarted.set(ticket, () => {
      timer = setTimeout(() => overrun.abort(), timeoutMs);
      onStart?.();
    });
    try {
      return await this.threads.run({ ticket, job }, { signal: overrun.signal });
    } finally {
      clearTimeout(timer);
      this.onStarted.delete(ticket);
    }
  }
}

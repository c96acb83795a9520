import type { Kit } from '@ludoteca/service-kit';
import { Piscina } from 'piscina';
import { Line } from './line';
import type { BotJob, TaskJob } from './worker';

const WORKER_FILE = new URL(
  import.meta.url.endsWith('.ts') ? 'worker-from-source.mjs' : 'bot-worker.js',
  import.meta.url,
).href;
/** A thread has a heap of its own, and starting one again is charged to no clock. */
const IDLE_THREAD_MS = 45_000;

/** A bounded set of threads, and the line for them. */
export class Pool {
  readonly line: Line;
  private readonly threads: Piscina;
  private readonly onStarted = new Map<number, () => void>();
  private tickets = 0;
  private isStopped = false;

  /** `niceness` is how far its threads give way to the node's own, as `nice` counts it. */
  constructor({ log, life }: Pick<Kit, 'log' | 'life'>, maxThreads: number, niceness: number) {
    this.line = new Line(maxThreads);
    this.threads = new Piscina({
      filename: WORKER_FILE,
      workerData: { niceness },
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_THREAD_MS,
      // A thread that waits on Atomics runs no timers or I/O, which a bridge to an outside engine needs.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    this.threads.on('message', ({ startedTicket }) => this.onStarted.get(startedTicket)?.());
    this.threads.on('error', (err) => log.error({ err }, 'a worker thread failed'));
    life.onStop(() => {
      this.isStopped = true;
      return this.threads.destroy();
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

import { Piscina } from 'piscina';
import type { Kit } from '../kit';

/** A thread has a heap of its own, which a small club wants back. */
const IDLE_THREAD_MS = 45_000;

/** A module whose default export does one job. */
export interface WorkerFile {
  source: URL;
  /** Its entry point in `scripts/build/servers.ts`. */
  bundle: string;
}

type Options = ConstructorParameters<typeof Piscina>[0];

/** Threads that start when there is work, and end when there is none or the service stops. One, unless told otherwise. */
export function openThreads<Job, Result>(
  { log, life }: Pick<Kit, 'log' | 'life'>,
  { source, bundle }: WorkerFile,
  options: Options = {},
): Piscina<Job, Result> {
  const threads = new Piscina<Job, Result>({
    filename: new URL(import.meta.url.endsWith('.ts') ? 'from-source.mjs' : `${bundle}.js`, import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_MS,
    ...options,
    workerData: { ...options.workerData, source: source.href },
  });
  threads.on('error', (err) => log.error({ err, bundle }, 'a worker thread failed'));
  life.onStop(() => threads.destroy());
  return threads;
}

export type Threads<Job, Result> = Piscina<Job, Result>;

import { JOB_VERSION, type JobData, type JobName, jobs, type Service } from '@ludoteca/protocol';
import { DelayedError, type Job, Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Life } from '../life';
import type { Logger } from '../log';
import { isOutage } from '../outage';
import { keepToDatabase, retryStrategy } from '../redis';

export type JobHandlers = { [Name in JobName]?: (data: JobData<Name>) => Promise<unknown> };

export interface Envelope {
  version: number;
  data: unknown;
}

const ATTEMPTS = 6;
const OUTAGE_RETRY_MS = 1000;
/** A killed worker's jobs are taken up again within about twice this. */
const LOCK_MS = 5000;
/** How long an idle worker blocks on Redis before it asks again. A new job ends the wait at once. */
const IDLE_WAIT_SECONDS = 10;

/** A BullMQ queue per service. A job that keeps failing is kept, for the console to show and retry. */
export class Jobs {
  private readonly queues = new Map<Service, Queue<Envelope>>();

  constructor(
    private readonly service: Service,
    private readonly redis: Redis,
    private readonly life: Life,
    private readonly log: Logger,
  ) {}

  queue(service: Service): Queue<Envelope> {
    let queue = this.queues.get(service);
    if (!queue) {
      // A queue that first met Redis during an outage would otherwise keep that failure for good.
      queue = new Queue<Envelope>(service, {
        connection: this.redis,
        skipVersionCheck: true,
        skipWaitingForReady: true,
      });
      queue.on('error', (err) => this.log.debug({ err }, 'queue error'));
      this.queues.set(service, queue);
    }
    return queue;
  }

  /** While a job with the same name and `key` is waiting or has failed, another is not added. */
  publish<Name extends JobName>(name: Name, data: JobData<Name>, key?: string): Promise<void> {
    return this.forward(name, { version: JOB_VERSION, data }, key);
  }

  /** Publishes a stored job under the version that it was written with, which may be another release's. */
  async forward(name: JobName, envelope: Envelope, key?: string): Promise<void> {
    const options = {
      jobId: key && `${name}-${key}`,
      attempts: ATTEMPTS,
      backoff: { type: 'exponential', delay: 250 },
      removeOnComplete: true,
    };
    await Promise.all(jobs[name].consumers.map((service) => this.queue(service).add(name, envelope, options)));
  }

  /** Whether a job published with this `key` is still waiting, running or failed. */
  async isQueued(consumer: Service, name: JobName, key: string): Promise<boolean> {
    return (await this.queue(consumer).getJobState(`${name}-${key}`)) !== 'unknown';
  }

  /** Call once, with a handler for each job that this service consumes. Handlers must be idempotent. */
  work(handlers: JobHandlers, concurrency = 8): void {
    // A worker blocks on Redis and must sit out an outage, unlike every other connection.
    const connection = new Redis({
      ...this.redis.options,
      enableOfflineQueue: true,
      maxRetriesPerRequest: null,
      autoResendUnfulfilledCommands: true,
      commandTimeout: undefined,
      retryStrategy,
    });
    keepToDatabase(connection);
    const worker = new Worker<Envelope>(this.service, (job, token) => this.run(handlers, job, token), {
      connection,
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS,
      maxStalledCount: 100,
      drainDelay: IDLE_WAIT_SECONDS,
      runRetryDelay: OUTAGE_RETRY_MS,
    });
    const onError = (err: Error): void => this.log.debug({ err }, 'worker error');
    connection.on('error', onError);
    worker.on('error', onError);
    this.life.onStop(async () => {
      await worker.close(connection.status !== 'ready');
      connection.disconnect();
    });
  }

  private async run(handlers: JobHandlers, job: Job<Envelope>, token: string | undefined): Promise<void> {
    const name = job.name as JobName;
    try {
      const handler = handlers[name] as ((data: unknown) => Promise<unknown>) | undefined;
      if (!handler || job.data.version > JOB_VERSION)
        throw new Error(`This release of ${this.service} cannot handle this ${name}.`);
      await handler(jobs[name].schema.parse(job.data.data));
    } catch (err) {
      if (isOutage(err)) {
        // An outage, however long, uses up no attempt.
        await job.moveToDelayed(Date.now() + OUTAGE_RETRY_MS, token);
        throw new DelayedError();
      }
      this.log.error({ err, job: name, jobId: job.id }, 'job failed');
      throw err;
    }
  }
}

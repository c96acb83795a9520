import { SERVICES, type Service } from '@ludoteca/protocol';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { RecordOf } from './file';

const UNFINISHED = ['active', 'waiting', 'delayed', 'prioritized', 'failed'] as const;

async function withQueue<T>(redis: Redis, service: Service, work: (queue: Queue) => Promise<T>): Promise<T> {
  const queue = new Queue(service, { connection: redis, skipVersionCheck: true });
  // The work's own command fails too, and reports it.
  queue.on('error', () => {});
  try {
    return await work(queue);
  } finally {
    await queue.close();
  }
}

/** Jobs that have left their outbox but are not done, such as the points for a match that has just been archived. */
export async function unfinishedJobs(redis: Redis): Promise<RecordOf<'job'>[]> {
  const lists = SERVICES.map(async (queue) => {
    const jobs = await withQueue(redis, queue, (opened) => opened.getJobs([...UNFINISHED]));
    return jobs.filter(Boolean).map(({ name, data, opts }): RecordOf<'job'> => {
      const { jobId, attempts, backoff, removeOnComplete } = opts;
      return { type: 'job', queue, name, data, options: { jobId, attempts, backoff, removeOnComplete } };
    });
  });
  return (await Promise.all(lists)).flat();
}

/** Consumers are idempotent, so a job that had in fact been done does no harm. */
export async function requeue(redis: Redis, { queue, name, data, options }: RecordOf<'job'>): Promise<void> {
  await withQueue(redis, queue, (opened) => opened.add(name, data, options));
}

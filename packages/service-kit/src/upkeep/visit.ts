import { Redis } from 'ioredis';
import { keepToDatabase, redisTlsOptions } from '../redis';

/** How long a check waits for any one answer. */
export const CHECK_PATIENCE_MS = 3000;

/** Lends the work a connection of its own, and fails at once, with the cause, if Redis is not there. */
export async function visitRedis<T>(url: string, work: (redis: Redis) => Promise<T>): Promise<T> {
  const redis = new Redis(url, {
    ...redisTlsOptions(url),
    lazyConnect: true,
    retryStrategy: null,
    connectTimeout: CHECK_PATIENCE_MS,
    commandTimeout: CHECK_PATIENCE_MS,
  });
  let cause: Error | undefined;
  redis.on('error', (error) => {
    cause ??= error;
  });
  keepToDatabase(redis);
  try {
    await redis.connect();
    if (cause) throw cause;
    return await work(redis);
  } catch (error) {
    throw cause ?? error;
  } finally {
    if (redis.status !== 'end') redis.disconnect();
  }
}

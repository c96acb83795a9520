import { createHash } from 'node:crypto';
import { Redis } from 'ioredis';
import { StartError } from './config';

const COMMAND_TIMEOUT_MS = 5000;
const START_PATIENCE_MS = 15_000;

export function retryStrategy(attempt: number): number {
  return Math.min(attempt * 50, 500);
}

/** A connection that fails fast while Redis is away: nothing waits to be sent, and nothing is sent twice. */
export async function connectRedis(url: string, setting = 'REDIS_URL'): Promise<Redis> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    retryStrategy,
  });
  let cause = 'no answer';
  redis.on('error', (error) => {
    cause = error.message;
  });
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => {
      redis.disconnect();
      reject(new StartError(`Redis at ${new URL(url).host} cannot be reached (${cause}). Check ${setting}.`));
    }, START_PATIENCE_MS);
    redis.once('ready', () => {
      clearTimeout(timer);
      resolve();
    });
  });
  return redis;
}

export type LuaScript<Reply> = (redis: Redis, ...args: (string | number)[]) => Promise<Reply>;

/** Scripts name their own keys, which rules out Redis Cluster but lets one call span many matches. */
export function luaScript<Reply>(source: string): LuaScript<Reply> {
  const name = `lua_${createHash('sha1').update(source).digest('hex')}`;
  return (redis, ...args) => {
    // ioredis sends a defined command's source first on each connection, so calls keep their order after a restart.
    if (!(name in redis)) redis.defineCommand(name, { lua: source, numberOfKeys: 0 });
    return Reflect.get(redis, name).call(redis, args);
  };
}

const DURABLE_SETTINGS = {
  appendonly: 'yes',
  appendfsync: 'always',
  'maxmemory-policy': 'noeviction',
  // Redis's own repair can keep the start of a torn batch, and run it after the next restart.
  'aof-load-truncated': 'no',
};

/** The settings under which this Redis could lose an acknowledged move, as `name value`. */
export async function weakRedisSettings(redis: Redis): Promise<string[]> {
  const weak = await Promise.all(
    Object.entries(DURABLE_SETTINGS).map(async ([name, wanted]) => {
      // Some hosts forbid CONFIG.
      const [, value = 'unknown'] = (await redis.config('GET', name).catch(() => [])) as string[];
      return value === wanted ? [] : `${name} ${value}`;
    }),
  );
  return weak.flat();
}

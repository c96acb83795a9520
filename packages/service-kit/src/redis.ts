import { createHash } from 'node:crypto';
import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { StartError } from './config';

const COMMAND_TIMEOUT_MS = 5000;
/** A Redis that is loading its file can guess wildly at how long it will take, and ioredis would wait up to 10 s on its word. */
const LOADING_RETRY_MS = 100;
const START_PATIENCE_MS = 15_000;

export function retryStrategy(attempt: number): number {
  return Math.min(attempt * 50, 500);
}

/** Node names the server in a TLS handshake only when told to, and hosts that share an address need the name. */
export function redisTlsOptions(url: string): Pick<RedisOptions, 'tls'> {
  const { protocol, hostname } = new URL(url);
  const isAddress = isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
  return protocol === 'rediss:' && !isAddress ? { tls: { servername: hostname } } : {};
}

function isFailedSelect(error: Error & { command?: { name: string } }): boolean {
  return error.command?.name === 'select';
}

/** When its database cannot be selected, ioredis would go on in database 0, which may be someone else's. */
export function keepToDatabase(redis: Redis): void {
  redis.on('error', (error) => {
    if (isFailedSelect(error)) redis.disconnect(true);
  });
}

/** A connection that fails fast while Redis is away: nothing waits to be sent, and nothing is sent twice. */
export async function connectRedis(url: string, setting = 'REDIS_URL'): Promise<Redis> {
  const redis = new Redis(url, {
    ...redisTlsOptions(url),
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    retryStrategy,
    maxLoadingRetryTime: LOADING_RETRY_MS,
    // After a failover the old primary keeps its connections, while the address leads to the new one.
    reconnectOnError: ({ message }) => /\bREADONLY /.test(message),
  });
  keepToDatabase(redis);
  await new Promise<void>((resolve, reject) => {
    let cause = 'no answer';
    const giveUp = (fault: string): void => {
      clearTimeout(timer);
      redis.disconnect();
      reject(new StartError(`Redis at ${new URL(url).host} ${fault} (${cause}). Check ${setting}.`));
    };
    const onError = (error: Error): void => {
      cause = error.message;
      if (isFailedSelect(error) && cause.startsWith('ERR')) giveUp(`has no database ${redis.options.db}`);
    };
    const timer = setTimeout(giveUp, START_PATIENCE_MS, 'cannot be reached');
    redis.on('error', onError).once('ready', () => {
      clearTimeout(timer);
      redis.off('error', onError);
      resolve();
    });
  });
  return redis;
}

/** Fails, as PING does not, on a replica and on a Redis that is full or cannot write its file. It changes nothing. */
export function probeRedis(redis: Redis): Promise<unknown> {
  return redis.set('club:never-set', '', 'XX');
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

import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Redis, type RedisOptions } from 'ioredis';
import { freePort } from './free-port';
import { obtain } from './install';
import { mendRedis } from './mend-redis';
import { findAll, packageFolders } from './programs';
import { type LocalStore, newPassword } from './store';

const OLDEST_MAJOR = 7;

/** What the promise that no acknowledged action is lost rests on. */
export const DURABLE_SETTINGS = {
  appendonly: 'yes',
  appendfsync: 'always',
  'maxmemory-policy': 'noeviction',
  'aof-load-truncated': 'no',
};

function isRecent(program: string): boolean {
  return Number(/v=(\d+)/.exec(execFileSync(program, ['--version'], { encoding: 'utf8' }))?.[1]) >= OLDEST_MAJOR;
}

/** Why the Redis at this address does not answer, or null if it does. */
export async function redisFault(url: string, options: Pick<RedisOptions, 'tls'> = {}): Promise<string | null> {
  const redis = new Redis(url, {
    ...options,
    lazyConnect: true,
    retryStrategy: null,
    connectTimeout: 5_000,
    commandTimeout: 5_000,
  });
  let cause: string | undefined;
  redis.on('error', (error) => {
    cause ??= error.message;
  });
  try {
    await redis.connect();
    await redis.ping();
    // A database that cannot be selected is reported only as an event.
    return cause ?? null;
  } catch (error) {
    return cause || (error as Error).message;
  } finally {
    if (redis.status !== 'end') redis.disconnect();
  }
}

/** A Redis that keeps its data in the folder and listens on loopback, behind a new password. */
export async function prepareRedis(folder: string): Promise<LocalStore> {
  const command = await obtain({
    title: `Redis ${OLDEST_MAJOR} or later`,
    find: () =>
      ['redis-server', 'valkey-server'].flatMap((name) => findAll(name, packageFolders('redis'))).find(isRecent),
    conda: 'redis-server',
    apt: 'redis-server',
    brew: 'redis',
    alternative:
      'if that one is too old (as on Ubuntu 22.04), install micromamba or set REDIS_URL to a server of your own',
  });
  const port = await freePort();
  const password = newPassword();
  const settings = {
    ...DURABLE_SETTINGS,
    bind: '127.0.0.1',
    port,
    requirepass: password,
    save: '""',
    loglevel: 'warning',
    // How often a second it wakes to tidy. It raises this by itself as clients grow.
    hz: 4,
  };

  // A file, because other users can read a command line. It sits beside the folder, which may be emptied.
  const config = `${folder}.conf`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lines = Object.entries(settings).map(([name, value]) => `${name} ${value}\n`);
  writeFileSync(config, lines.join(''), { mode: 0o600 });

  const url = `redis://:${password}@127.0.0.1:${port}`;
  return {
    name: 'redis',
    url,
    launch: { command, args: [config], cwd: folder },
    mend: () => mendRedis(folder),
    answers: async () => !(await redisFault(url)),
  };
}

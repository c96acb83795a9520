import { randomBytes } from 'node:crypto';
import { migrate } from '@ludoteca/db/migrate';
import pg from 'pg';
import { startScratchRedis } from './scratch';
import { borrowPostgres } from './shared-postgres';

export { type ScratchServer, startScratchPostgres, startScratchRedis } from './scratch';

export interface TestStores {
  databaseUrl: string;
  redisUrl: string;
  stop(): Promise<void>;
}

async function execute(url: string, sql: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query(sql);
  } finally {
    await client.end();
  }
}

/**
 * A new, migrated database and an empty Redis, for one test file. DATABASE_URL and REDIS_URL are ignored, so a test
 * can never touch someone's data.
 */
export async function startTestStores(): Promise<TestStores> {
  const [postgres, redis] = await Promise.all([borrowPostgres(), startScratchRedis()]);
  const name = `test_${randomBytes(8).toString('hex')}`;
  await execute(postgres.url, `CREATE DATABASE ${name}`);
  const databaseUrl = new URL(`/${name}`, postgres.url).href;
  await migrate(databaseUrl);
  return {
    databaseUrl,
    redisUrl: redis.url,
    async stop() {
      await Promise.all([redis.stop(), postgres.stop()]);
    },
  };
}

import { randomBytes } from 'node:crypto';
import { migrate, withConnection } from '@ludoteca/db/sql';
import { startScratchRedis } from './scratch';
import { borrowPostgres } from './shared-postgres';

export { type ScratchServer, startScratchPostgres, startScratchRedis } from './scratch';

export interface TestStores {
  databaseUrl: string;
  redisUrl: string;
  stop(): Promise<void>;
}

/**
 * A new, migrated database and an empty Redis, for one test file. DATABASE_URL and REDIS_URL are ignored, so a test
 * can never touch someone's data.
 */
export async function startTestStores(): Promise<TestStores> {
  const [postgres, redis] = await Promise.all([borrowPostgres(), startScratchRedis()]);
  const name = `test_${randomBytes(8).toString('hex')}`;
  await withConnection(postgres.url, (client) => client.query(`CREATE DATABASE ${name}`));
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

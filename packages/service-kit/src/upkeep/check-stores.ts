import { clubAgeMs, withConnection } from '@ludoteca/db/sql';
import type { Check } from '@ludoteca/protocol';
import { probeRedis, weakRedisSettings } from '../redis';
import { causeOf, found } from './findings';
import { CHECK_PATIENCE_MS, visitRedis } from './visit';

export interface StoreVisit {
  check: Check;
  /** How far apart its clock and ours are at the least, if it answered. */
  skewMs?: number;
}

export interface PostgresVisit extends StoreVisit {
  clubAgeMs?: number;
  migratedAt?: number;
}

/** A slow answer is not taken for a wrong clock. */
async function skewOf(askTime: () => Promise<number>): Promise<number> {
  const before = Date.now();
  const theirs = await askTime();
  return Math.max(0, before - theirs, theirs - Date.now());
}

const POSTGRES_FACTS = `SELECT
  split_part(current_setting('server_version'), ' ', 1) AS version,
  (pg_database_size(current_database()) >> 20)::int AS "sizeMib",
  current_setting('transaction_read_only') = 'on' AS "isReadOnly",
  (SELECT string_agg(name, ', ') FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off') AS settings,
  (SELECT max(started_at) FROM _prisma_migrations) AS "migratedAt"`;

export function visitPostgres(url: string): Promise<PostgresVisit> {
  return withConnection(
    url,
    async (client) => {
      const { version, sizeMib, isReadOnly, settings, migratedAt } = (await client.query(POSTGRES_FACTS)).rows[0];
      const whenWritable = settings
        ? found('postgres-unsafe', { settings })
        : found('postgres-sound', { version, sizeMib });
      return {
        check: isReadOnly ? found('postgres-read-only') : whenWritable,
        skewMs: await skewOf(async () => Number((await client.query('SELECT clock_timestamp() AS now')).rows[0].now)),
        clubAgeMs: await clubAgeMs(client),
        migratedAt: Number(migratedAt),
      };
    },
    CHECK_PATIENCE_MS,
  ).catch((error: unknown) => ({ check: found('postgres-away', { cause: causeOf(error) }) }));
}

function visitOneRedis(url: string): Promise<StoreVisit> {
  return visitRedis(url, async (redis) => {
    await probeRedis(redis);
    const settings = (await weakRedisSettings(redis)).join(', ');
    const askTime = async (): Promise<number> => {
      const [seconds, microseconds] = await redis.time();
      return Number(seconds) * 1000 + Number(microseconds) / 1000;
    };
    return {
      check: settings ? found('redis-unsafe', { settings }) : found('redis-sound'),
      skewMs: await skewOf(askTime),
    };
  }).catch((error: unknown) => ({ check: found('redis-away', { host: new URL(url).host, cause: causeOf(error) }) }));
}

/** Tells of the server that is worst off. */
export async function visitEveryRedis(urls: readonly string[]): Promise<StoreVisit> {
  const visits = await Promise.all(urls.map(visitOneRedis));
  const checks = visits.map(({ check }) => check);
  return {
    check:
      checks.find(({ finding }) => finding === 'redis-away') ?? checks.find(({ ok }) => !ok) ?? found('redis-sound'),
    skewMs: Math.max(...visits.map(({ skewMs = 0 }) => skewMs)),
  };
}

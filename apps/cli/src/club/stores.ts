import { existsSync } from 'node:fs';
import { holdsClub, MigrationError, migrate, readMigrations, withConnection } from '@ludoteca/db/sql';
import { type LocalStore, preparePostgres, prepareRedis, redisFault } from '@ludoteca/local-stores';
import { databaseConfig, readConfig, redisTlsOptions } from '@ludoteca/service-kit';
import type { BackupSchedule } from '../backup/schedule';
import { ClubLog } from './club-log';
import { DataFolder, type StoreUrls } from './data-folder';
import { hasLittleMemory } from './layout';
import { Supervisor } from './supervisor';

const storeSettings = databaseConfig
  .pick({ DATABASE_URL: true, REDIS_URL: true, LUDOTECA_LOG_REDIS_URLS: true })
  .partial();

export function isStore(name: string): boolean {
  return name === 'postgres' || name === 'redis';
}

/** Names a server without its password. */
const placeOf = (url: string): string => new URL(url).host || 'its socket';

async function ensureRedisAnswers(url: string, setting: string): Promise<void> {
  const fault = await redisFault(url, redisTlsOptions(url));
  if (fault) throw new Error(`Redis at ${placeOf(url)} cannot be reached (${fault}). Check ${setting}.`);
}

export async function ensurePostgresAnswers(url: string): Promise<void> {
  await withConnection(url, async () => {}).catch((error: NodeJS.ErrnoException) => {
    throw new Error(
      `Postgres at ${placeOf(url)} cannot be reached (${error.message || error.code}). Check DATABASE_URL.`,
    );
  });
}

/** Migrates the database, after a backup if it has anything to lose. */
export async function upgradeStores(stores: StoreUrls, backups: BackupSchedule | undefined): Promise<void> {
  await migrate(stores.databaseUrl, readMigrations(), async () => backups?.beforeUpgrade(stores)).catch(
    (error: Error) => {
      throw error instanceof MigrationError ? error : new Error(`Could not update the database: ${error.message}`);
    },
  );
}

/** The servers that the environment names, or else private ones in the folder. */
export async function startStores(
  folder: DataFolder,
  supervisor: Supervisor,
  log: ClubLog,
  small = hasLittleMemory(),
): Promise<StoreUrls> {
  const { DATABASE_URL, REDIS_URL, LUDOTECA_LOG_REDIS_URLS: logRedisUrls } = readConfig(storeSettings, process.env);
  if (REDIS_URL) await ensureRedisAnswers(REDIS_URL, 'REDIS_URL');
  for (const url of logRedisUrls ?? []) await ensureRedisAnswers(url, 'LUDOTECA_LOG_REDIS_URLS');
  if (DATABASE_URL) await ensurePostgresAnswers(DATABASE_URL);

  // One after the other, because either may have to ask before it installs.
  const postgres = DATABASE_URL ?? (await preparePostgres(folder.path('postgres'), { small }));
  const redis = REDIS_URL ?? (await prepareRedis(folder.path('redis')));
  async function run(title: string, store: LocalStore | string): Promise<string> {
    if (typeof store === 'string') {
      log.announce(`Using the ${title} at ${placeOf(store)}`);
      return store;
    }
    log.announce(`Running a private ${title} from ${store.launch.command}`);
    await supervisor.start({ ...store, port: Number(new URL(store.url).port) });
    return store.url;
  }
  const [databaseUrl, redisUrl] = await Promise.all([run('Postgres', postgres), run('Redis', redis)]);
  return { databaseUrl, redisUrl, logRedisUrls };
}

/** Holds a stopped club's folder, and runs its stores for as long as the work takes. */
export async function withStoresAlone<T>(
  folder: DataFolder,
  work: (stores: StoreUrls, supervisor: Supervisor, log: ClubLog) => Promise<T>,
): Promise<T> {
  folder.ensureNotAnothers();
  await folder.hold();
  const log = new ClubLog(folder.logFile);
  const supervisor = new Supervisor(log, (processes) => folder.publish({ processes }));
  try {
    return await work(await startStores(folder, supervisor, log), supervisor, log);
  } finally {
    await supervisor.stop((name) => !isStore(name));
    await supervisor.stop();
    await log.close();
    folder.release();
  }
}

/** Both stores, if the environment names both, as it does under Compose and Kubernetes. */
export function namedStores(): StoreUrls | undefined {
  const { DATABASE_URL, REDIS_URL, LUDOTECA_LOG_REDIS_URLS: logRedisUrls } = readConfig(storeSettings, process.env);
  return DATABASE_URL && REDIS_URL ? { databaseUrl: DATABASE_URL, redisUrl: REDIS_URL, logRedisUrls } : undefined;
}

/** The same, once Postgres has answered. */
export async function outsideStores(): Promise<StoreUrls | undefined> {
  const stores = namedStores();
  if (stores) await ensurePostgresAnswers(stores.databaseUrl);
  return stores;
}

export function noClubIn({ root }: DataFolder): Error {
  return new Error(`There is no club in ${root}. Name its folder with --data.`);
}

async function ensureHoldsClub({ databaseUrl }: StoreUrls): Promise<void> {
  if (await holdsClub(databaseUrl)) return;
  throw new Error(`There is no club in the database at ${placeOf(databaseUrl)}. Check --data and DATABASE_URL.`);
}

/** Like `withStoresAlone`, but it makes nothing: only `start` and `restore` may make a club. */
export const withStoppedClub: typeof withStoresAlone = async (folder, work) => {
  if (!folder.isClub) throw noClubIn(folder);
  for (const [store, setting] of Object.entries({ postgres: 'DATABASE_URL', redis: 'REDIS_URL' })) {
    if (process.env[setting] || existsSync(folder.path(store))) continue;
    throw new Error(
      `There is no ${store} folder in ${folder.root}. If the club runs with ${setting}, set it here too.`,
    );
  }
  return withStoresAlone(folder, async (stores, supervisor, log) => {
    await ensureHoldsClub(stores);
    return work(stores, supervisor, log);
  });
};

/** For a command that works on a club's stores as they are, whether or not the club is running. */
export async function withStores<T>(data: string, work: (stores: StoreUrls) => Promise<T>): Promise<T> {
  const folder = new DataFolder(data);
  const stores = folder.running()?.stores ?? (await outsideStores());
  if (!stores) return withStoppedClub(folder, work);
  await ensureHoldsClub(stores);
  return work(stores);
}

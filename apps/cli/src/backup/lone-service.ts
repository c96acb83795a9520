import { setTimeout as sleep } from 'node:timers/promises';
import { isUpToDate } from '@ludoteca/db/sql';
import { databaseConfig, readConfig } from '@ludoteca/service-kit';
import type { DataFolder, StoreUrls } from '../club/data-folder';
import { ensurePostgresAnswers, upgradeStores } from '../club/stores';
import { BackupSchedule } from './schedule';

// Migrations and backups under `serve`, where no supervisor sees to them.

const WAIT_EVERY_MS = 1000;

async function reachStores(): Promise<StoreUrls> {
  const { DATABASE_URL, REDIS_URL, LUDOTECA_LOG_REDIS_URLS } = readConfig(databaseConfig, process.env);
  await ensurePostgresAnswers(DATABASE_URL);
  return { databaseUrl: DATABASE_URL, redisUrl: REDIS_URL, logRedisUrls: LUDOTECA_LOG_REDIS_URLS };
}

/** Migrates after a backup, and if told to, goes on to make the daily ones. */
export async function tendStores(folder: DataFolder, { daily }: { daily: boolean }): Promise<BackupSchedule> {
  const stores = await reachStores();
  const backups = new BackupSchedule(folder.path('backups'), { announce: console.error });
  await upgradeStores(stores, backups);
  if (daily) backups.start(stores);
  return backups;
}

/** For a service with no lasting disk, which must not migrate, since the backup before it would be lost. */
export async function awaitUpgrade(): Promise<void> {
  const { databaseUrl } = await reachStores();
  for (let looks = 0; !(await isUpToDate(databaseUrl)); looks++) {
    if (looks === 0) console.error('Waiting for "ludoteca serve backups" to migrate the database');
    await sleep(WAIT_EVERY_MS);
  }
}

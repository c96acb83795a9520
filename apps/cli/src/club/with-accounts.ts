import { freePort } from '@ludoteca/local-stores';
import type { Addresses } from '@ludoteca/service-kit';
import { BackupSchedule } from '../backup/schedule';
import { urlOf } from './addresses';
import { DataFolder } from './data-folder';
import { newInternalKey, serviceProgram } from './programs';
import { upgradeStores, withStoppedClub } from './stores';

/**
 * For a command that calls the accounts service: that of the club running on the folder, or the one that the
 * environment names, or else one started for the purpose.
 */
export async function withAccounts<T>(data: string, work: (addresses: Addresses) => Promise<T>): Promise<T> {
  const folder = new DataFolder(data);
  const running = folder.running()?.services;
  if (running) return work(running);

  const { LUDOTECA_INTERNAL_KEY, LUDOTECA_ACCOUNTS_URL } = process.env;
  if (LUDOTECA_INTERNAL_KEY && LUDOTECA_ACCOUNTS_URL) return work({ LUDOTECA_INTERNAL_KEY, LUDOTECA_ACCOUNTS_URL });

  return withStoppedClub(folder, async (stores, supervisor, log) => {
    await upgradeStores(stores, new BackupSchedule(folder.path('backups'), log));
    const port = await freePort();
    const addresses = { LUDOTECA_INTERNAL_KEY: newInternalKey(), LUDOTECA_ACCOUNTS_URL: urlOf(port) };
    const env = { ...process.env, ...addresses, DATABASE_URL: stores.databaseUrl, REDIS_URL: stores.redisUrl };
    await supervisor.start(serviceProgram('accounts', port, env));
    return work(addresses);
  });
}

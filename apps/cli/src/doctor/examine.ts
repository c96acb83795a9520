import { type Check, internal } from '@ludoteca/protocol';
import { type Addresses, baseConfig, callService, DAY_MS, readConfig, smtpUrl } from '@ludoteca/service-kit';
import {
  type BackupNotes,
  checkAddress,
  checkBackups,
  checkClock,
  checkClub,
  checkDisk,
  checkMail,
} from '@ludoteca/service-kit/upkeep';
import * as z from 'zod';
import { BackupFolder } from '../backup/folder';
import type { DataFolder, StoreUrls } from '../club/data-folder';
import { namedStores, noClubIn, withStoppedClub } from '../club/stores';

const settingsSchema = baseConfig
  .pick({ LUDOTECA_PUBLIC_URL: true, LUDOTECA_INTERNAL_KEY: true, LUDOTECA_ACCOUNTS_URL: true })
  .extend({ LUDOTECA_SMTP_URL: smtpUrl, LUDOTECA_BACKUP_DIR: z.string() })
  .partial();
type Settings = z.infer<typeof settingsSchema>;

function fault(id: string, finding: string, detail: string): Check {
  return { id, ok: false, detail, finding, values: {} };
}

/**
 * A club that answers checks itself, since only it knows its settings. Any other is checked from here, with this
 * shell's.
 */
export async function examine(folder: DataFolder): Promise<Check[]> {
  const settings = readConfig(settingsSchema, process.env);
  const running = folder.running();
  const addresses = running?.services ?? addressesIn(settings);
  const own = addresses && (await callService(addresses, internal.checks, {}).catch(() => undefined));
  if (own) return own.checks;

  const stores = running?.stores ?? namedStores();
  if (!stores && !folder.isClub) throw noClubIn(folder);
  console.error('The club is not answering, so the mail and the address are those set in this shell.');
  const checkHere = (found: StoreUrls): Promise<Check[]> => checkWithStores(folder, settings, found);
  const checks = await (stores ? checkHere(stores) : withStoppedClub(folder, checkHere)).catch((error: Error) =>
    checkWithoutStores(folder, settings, error),
  );
  const silence = 'The club’s services do not answer. Wait if it is starting; otherwise see its log, and restart it.';
  return running || addresses ? [fault('services', 'services-silent', silence), ...checks] : checks;
}

function addressesIn({ LUDOTECA_INTERNAL_KEY, LUDOTECA_ACCOUNTS_URL }: Settings): Addresses | undefined {
  return LUDOTECA_INTERNAL_KEY && LUDOTECA_ACCOUNTS_URL ? { LUDOTECA_INTERNAL_KEY, LUDOTECA_ACCOUNTS_URL } : undefined;
}

function checkWithStores(folder: DataFolder, settings: Settings, stores: StoreUrls): Promise<Check[]> {
  const club = {
    ...settings,
    DATABASE_URL: stores.databaseUrl,
    REDIS_URL: stores.redisUrl,
    LUDOTECA_LOG_REDIS_URLS: stores.logRedisUrls,
    LUDOTECA_DATA: folder.root,
  };
  return checkClub(club, { isServing: false, amendNotes: (notes) => asOnDisk(folder, settings, notes) });
}

async function checkWithoutStores(folder: DataFolder, settings: Settings, why: Error): Promise<Check[]> {
  return [
    await checkDisk(folder.root),
    checkBackups(asOnDisk(folder, settings), undefined),
    fault('stores', 'stores-unopened', why.message),
    await checkMail(settings.LUDOTECA_SMTP_URL),
    checkClock(),
    await checkAddress(settings.LUDOTECA_PUBLIC_URL),
  ];
}

/** The files may have changed since the club last looked. */
function asOnDisk(data: DataFolder, settings: Settings, notes?: BackupNotes): BackupNotes {
  const folder = new BackupFolder(settings.LUDOTECA_BACKUP_DIR ?? notes?.schedule?.folder ?? data.path('backups'));
  return { ...notes, schedule: folder.note(notes?.schedule?.everyMs ?? DAY_MS, notes?.schedule?.failure) };
}

import { existsSync, readdirSync } from 'node:fs';
import { type ClubGame, isShipped, loadShipped, type OpenedBuild, openBuilds } from '@ludoteca/catalog';
import { SERVER_FILE } from '@ludoteca/catalog/format';
import { listBuilds, readFiles } from '@ludoteca/catalog/store';
import { withConnection } from '@ludoteca/db/sql';
import { BackupSchedule } from '../backup/schedule';
import { DataFolder, type StoreUrls } from '../club/data-folder';
import { outsideStores, upgradeStores, withStoppedClub, withStores, withStoresAlone } from '../club/stores';

/** Like `withStores`, but a stopped club is first brought up to date, and an empty folder becomes a club. */
export async function withGameStores<T>(data: string, work: (stores: StoreUrls) => Promise<T>): Promise<T> {
  const folder = new DataFolder(data);
  if (folder.running() || (await outsideStores())) return withStores(data, work);
  const isEmpty = existsSync(folder.root) && readdirSync(folder.root).length === 0;
  return (isEmpty ? withStoresAlone : withStoppedClub)(folder, async (stores, _supervisor, log) => {
    await upgradeStores(stores, new BackupSchedule(folder.path('backups'), log));
    return work(stores);
  });
}

/** Runs the stored builds of one game, or of all, as a service would. */
export function openInstalled({ databaseUrl }: StoreUrls, id?: string): Promise<OpenedBuild[]> {
  return withConnection(databaseUrl, async (db) =>
    openBuilds(
      (await listBuilds(db)).filter(({ manifest }) => (id ?? manifest.id) === manifest.id),
      async (hash) => (await readFiles(db, hash)).get(SERVER_FILE)?.toString(),
    ),
  );
}

/** The club's own game of this id, or else Ludoteca's. A stopped club is not started for an id that Ludoteca has. */
export async function findGame(id: string, data: string, rulesVersion?: number): Promise<ClubGame> {
  const folder = new DataFolder(data);
  const asksClub = isShipped(id) ? folder.running() : folder.isClub || process.env.DATABASE_URL;
  if (!asksClub) return loadShipped(id);
  const builds = await withGameStores(data, (stores) => openInstalled(stores, id));
  const build = builds.find((build) => build.rulesVersion === rulesVersion) ?? builds.at(-1);
  if (build?.fault !== undefined) throw new Error(`${id} cannot be loaded. ${build.fault}`);
  return build?.opened ?? loadShipped(id);
}

import type { App, Kit } from '@ludoteca/service-kit';
import { openStorage } from '@ludoteca/service-kit/database';
import type { Config } from '../config';
import type { Games } from '../games/games';
import { PackFolder } from './folder';
import { PackInstaller } from './installer';
import { servePacks } from './routes';
import { PackShelf } from './shelf';

const SCAN_EVERY_MS = 3000;

/** Serves the pack routes and starts their background work. A node starts, and plays, without Postgres. */
export function openPacks(app: App, kit: Kit<Config>, games: Games): PackShelf {
  const storage = openStorage(kit);
  const shelf = new PackShelf(kit, storage.db, games);
  const installer = new PackInstaller(storage, shelf, kit.config.LUDOTECA_PACK_BYTES);
  const root = kit.config.LUDOTECA_PACKS_DIR;
  const folder = root && new PackFolder(root, storage.db, shelf, installer, kit.log);
  servePacks(app, shelf, installer);

  for (const [game, { server }] of games) {
    if (!server.packs) continue;
    let archived = false;
    kit.life.every(SCAN_EVERY_MS, 'store packs', async () => {
      if (!archived) await installer.archiveBuiltIn(game);
      archived = true;
      if (folder) await folder.scan(game);
    });
  }
  return shelf;
}

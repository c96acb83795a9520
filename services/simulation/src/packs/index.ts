import type { Catalog } from '@ludoteca/catalog';
import type { PackSupport } from '@ludoteca/engine';
import type { App, Kit } from '@ludoteca/service-kit';
import { openStorage } from '@ludoteca/service-kit/database';
import type { Config } from '../config';
import { PackFolder } from './folder';
import { PackInstaller } from './installer';
import { servePacks } from './routes';
import { PackShelf } from './shelf';

const SCAN_EVERY_MS = 3000;

/** Serves the pack routes and starts their background work. A node starts, and plays, without Postgres. */
export function openPacks(app: App, kit: Kit<Config>, games: Catalog): PackShelf {
  const storage = openStorage(kit);
  const shelf = new PackShelf(kit, storage.db, games);
  const installer = new PackInstaller(storage, shelf, kit.config.LUDOTECA_PACK_BYTES);
  const root = kit.config.LUDOTECA_PACKS_DIR;
  const folder = root && new PackFolder(root, storage.db, shelf, installer, kit.log);
  servePacks(app, shelf, installer);

  const tended = new Set<string>();
  function tend(game: string): void {
    tended.add(game);
    let archived: PackSupport | undefined;
    kit.life.every(SCAN_EVERY_MS, 'store packs', async () => {
      // An update of the game may bring other packs.
      const support = games.get(game)?.server.packs;
      if (!support) return;
      if (archived !== support) await installer.archiveBuiltIn(game);
      archived = support;
      if (folder) await folder.scan(game);
    });
  }
  function tendAll(): void {
    for (const { game, server } of games.all()) if (server.packs && !tended.has(game.id)) tend(game.id);
  }
  tendAll();
  games.onChange(tendAll);
  return shelf;
}

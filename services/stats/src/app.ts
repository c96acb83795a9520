import { loadCatalog } from '@ludoteca/catalog';
import { type App, createApp, type Kit } from '@ludoteca/service-kit';
import { openStorage } from '@ludoteca/service-kit/database';
import { watchForLostMatches } from './archive/lost';
import { serveArchive } from './archive/routes';
import { recordStart, settle } from './archive/settle';
import { serveBoardAdmin } from './boards/admin-routes';
import { serveBoards } from './boards/routes';
import type { Config } from './config';
import { serveHealth } from './health/routes';
import { applyUserChange } from './players/players';
import { servePlayers } from './players/routes';
import { serveSeasons } from './seasons/routes';
import type { Stats } from './stats';

export async function buildApp(kit: Kit<Config>): Promise<App> {
  const app = await createApp(kit);
  const stats: Stats = {
    kit,
    catalog: await loadCatalog({ testGames: kit.config.LUDOTECA_TEST_GAMES }),
    ...openStorage(kit),
  };

  for (const serveFeature of [serveArchive, serveBoards, serveBoardAdmin, servePlayers, serveSeasons, serveHealth]) {
    serveFeature(app, stats);
  }
  watchForLostMatches(stats);
  kit.jobs.work(
    {
      'match.started': ({ match }) => recordStart(stats.db, match),
      'match.finished': (finished) => settle(stats, finished),
      'user.changed': (user) => applyUserChange(stats, user),
    },
    // Each job holds a database connection, and requests need some too.
    4,
  );
  return app;
}

import { Catalog } from '@ludoteca/catalog';
import { withMatchStore } from '@ludoteca/match-store';
import { type App, createApp, type Kit } from '@ludoteca/service-kit';
import { openStorage } from '@ludoteca/service-kit/database';
import { keepAgeing } from './archive/ageing';
import { archiveIfLost, watchForLostMatches } from './archive/lost';
import { serveArchive } from './archive/routes';
import { recordStart, settleFromStore } from './archive/settle';
import { serveBoardAdmin } from './boards/admin-routes';
import { serveBoards } from './boards/routes';
import { serveClassReports } from './classes/routes';
import type { Config } from './config';
import { serveHealth } from './health/routes';
import { serveHomework } from './homework/routes';
import { applyUserChange } from './players/players';
import { servePlayers } from './players/routes';
import { servePuzzles } from './puzzles/routes';
import { Stock } from './puzzles/stock';
import { serveSeasons } from './seasons/routes';
import type { Stats } from './stats';

export async function buildApp(serviceKit: Kit<Config>): Promise<App> {
  const kit = await withMatchStore(serviceKit);
  const app = await createApp(kit);
  const stats: Stats = {
    kit,
    catalog: await Catalog.open(kit),
    ...openStorage(kit),
  };

  for (const serveFeature of [
    serveArchive,
    serveBoards,
    serveBoardAdmin,
    serveClassReports,
    servePlayers,
    serveSeasons,
    serveHealth,
  ]) {
    serveFeature(app, stats);
  }
  const puzzles = { ...stats, stock: new Stock(stats) };
  servePuzzles(app, puzzles);
  serveHomework(app, puzzles);
  watchForLostMatches(stats);
  keepAgeing(stats);
  kit.jobs.work(
    {
      async 'match.started'({ match }) {
        await recordStart(stats.db, match);
        await archiveIfLost(stats, [match.id]);
      },
      'match.finished': (finished) => settleFromStore(stats, finished),
      'class.deleted': ({ id }) => stats.db.homework.deleteMany({ where: { groupId: id } }),
      'user.changed': (user) => applyUserChange(stats, user),
    },
    // Each job holds a database connection, and requests need some too.
    4,
  );
  return app;
}

import { withMatchStore } from '@ludoteca/match-store';
import { type App, createApp, type Kit } from '@ludoteca/service-kit';
import { Workers } from './bots/workers';
import type { Config } from './config';
import { openGames } from './games/games';
import { serveInstalledGames } from './games/installed-routes';
import { serveGames } from './games/routes';
import { MatchCreator } from './matches/creator';
import { LessonEnd } from './matches/lesson-end';
import { serveMatchLists } from './matches/list-routes';
import { serveMatches } from './matches/routes';
import { Settlement } from './matches/settlement';
import { serveMatchSockets } from './matches/socket';
import { pauseWhenCalledAway } from './matches/summons';
import { Capacity } from './node/capacity';
import { SimulationNode } from './node/node';
import { openPacks } from './packs';
import { Ticker } from './realtime/ticker';
import type { Simulation } from './simulation';

export async function buildApp(serviceKit: Kit<Config>): Promise<App> {
  const kit = await withMatchStore(serviceKit);
  const app = await createApp(kit);
  const games = await openGames(kit);
  const simulation: Simulation = {
    kit,
    games,
    packs: openPacks(app, kit, games),
    workers: new Workers(kit),
    ticker: new Ticker(),
    capacity: new Capacity(kit.config),
  };
  const node = new SimulationNode(simulation);
  const creator = new MatchCreator(simulation, node);
  const settlement = new Settlement(kit, node);

  app.addHook('onListen', async () => node.start(kit.config.LUDOTECA_NODE_URL ?? app.listeningOrigin));
  // Before the sockets close, so that their clients find the matches already free to move.
  app.addHook('preClose', () => node.stop());

  serveGames(app, simulation);
  serveInstalledGames(app, simulation);
  serveMatches(app, simulation, node, creator);
  serveMatchLists(app, kit);
  await serveMatchSockets(app, node);
  await pauseWhenCalledAway(simulation, node);
  const lessonEnd = new LessonEnd(kit, node);
  await lessonEnd.listen();
  kit.jobs.work({
    'play.stopped': (stop) => lessonEnd.stop(stop),
    'match.requested': async (request) => (await settlement.isStale(request)) || creator.createRequested(request),
    'match.settled': ({ match }) => kit.matches.settling.bury(match.id),
  });
  return app;
}

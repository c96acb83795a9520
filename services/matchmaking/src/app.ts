import { withMatchStore } from '@ludoteca/match-store';
import { internal } from '@ludoteca/protocol';
import { type App, createApp, type Kit, serve } from '@ludoteca/service-kit';
import { Challenges } from './challenges/challenges';
import { serveChallenges } from './challenges/routes';
import { serveChat } from './chat/routes';
import type { Config } from './config';
import { serveIgnores } from './ignores/routes';
import { serveLessons } from './lessons/routes';
import { openLobby } from './lobby';
import { matchEventHandlers } from './match-events';
import { serveOverview } from './overview/overview';
import { servePresence } from './presence/routes';
import { DailyQueue } from './queue/daily-queue';
import { Queue } from './queue/queue';
import { serveQueue } from './queue/routes';
import { Rematches } from './rematches/rematches';
import { serveRematches } from './rematches/routes';
import { serveReports } from './reports/routes';
import { Feeds } from './socket/feeds';
import { serveLobbySocket } from './socket/serve-lobby-socket';
import { serveTables } from './tables/routes';
import { TableSweeper } from './tables/table-sweeper';
import { Tables } from './tables/tables';
import { serveTournamentAdmin } from './tournaments/admin-routes';
import { serveCalendar } from './tournaments/calendar';
import { Director } from './tournaments/director';
import { serveTournaments } from './tournaments/routes';
import { endWaiting, followUserChange } from './users/user-changes';
import { lobbyDataOf } from './users/user-data';

export async function buildApp(serviceKit: Kit<Config>): Promise<App> {
  const kit = await withMatchStore(serviceKit);
  const app = await createApp(kit);
  const lobby = await openLobby(kit);
  const queue = new Queue(lobby);
  const daily = new DailyQueue(lobby);
  const rematches = new Rematches(lobby);
  const tables = new Tables(lobby);
  const challenges = new Challenges(lobby);
  const director = new Director(lobby);
  const feeds = await Feeds.open(kit);

  serveIgnores(app, lobby, { tables, challenges });
  serveReports(app, lobby);
  serveLessons(app, lobby);
  serveCalendar(app, lobby);
  serveTournamentAdmin(app, lobby, director);
  serveOverview(app, lobby, queue);
  serve(app, internal.lobbyData, ({ params }) => lobbyDataOf(lobby.db, params.userId));
  // Each of these serves its routes, and gives its topics for the socket.
  await serveLobbySocket(app, lobby, queue, feeds, {
    ...servePresence(app, lobby, feeds),
    ...serveQueue(app, lobby, queue, daily),
    ...serveTables(app, lobby, tables),
    ...serveChallenges(app, challenges),
    ...serveRematches(app, lobby, rematches),
    ...serveTournaments(app, lobby, director),
    ...(await serveChat(app, lobby)),
  });

  await lobby.starter.run();
  lobby.keeper.run();
  new TableSweeper(lobby, tables).run();
  await director.run();
  kit.jobs.work({
    'play.stopped': ({ userIds }) => Promise.all(userIds.map((userId) => endWaiting(lobby, tables, userId))),
    'user.changed': (change) => followUserChange(lobby, { tables, challenges, daily, rematches, director }, change),
    ...matchEventHandlers(lobby, director),
  });
  return app;
}

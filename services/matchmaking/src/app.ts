import { usersOf } from '@ludoteca/engine';
import { internal } from '@ludoteca/protocol';
import { type App, createApp, serve } from '@ludoteca/service-kit';
import type { LobbyKit } from './config';
import { openLobby } from './lobby';
import { servePresence } from './presence/routes';
import { Queue } from './queue/queue';
import { serveQueue } from './queue/routes';
import { endTicket } from './queue/tickets';
import { serveLobbySocket } from './socket/serve-lobby-socket';
import { release } from './starts/claims';

export async function buildApp(kit: LobbyKit): Promise<App> {
  const app = await createApp(kit);
  const lobby = await openLobby(kit);
  const queue = new Queue(lobby);

  serveQueue(app, lobby, queue);
  serve(app, internal.blocked, async ({ params }) => ({
    blocked: await lobby.ignores.keepsApart(params.userId, [params.otherId]),
  }));
  await serveLobbySocket(app, lobby, queue, servePresence(app, lobby));

  lobby.starter.run();
  kit.jobs.work({
    'match.settled': ({ match }) =>
      Promise.all(usersOf(match).map((userId) => release(kit, userId, ({ matchId }) => matchId === match.id))),
    async 'user.changed'({ id, ban, deleted }) {
      if (ban || deleted) await endTicket(kit.redis, id);
      await lobby.presence.refresh(id);
    },
  });
  return app;
}

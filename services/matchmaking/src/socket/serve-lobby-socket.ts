import { api, CLOSE_CODES, LOBBY_SOCKET_PATH, type LobbySummary } from '@ludoteca/protocol';
import { type App, type Caller, FRIENDS_CHANGED, type Peer, serve, serveSocket } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import type { Queue } from '../queue/queue';
import { userFeed } from '../store/events';
import type { Feeds } from './feeds';
import type { TopicTable } from './topic';
import { Visit } from './visit';

const SUMMARY_EVERY_MS = 1000;

export async function serveLobbySocket(
  app: App,
  lobby: Lobby,
  queue: Queue,
  feeds: Feeds,
  topics: TopicTable,
): Promise<void> {
  const { kit, presence } = lobby;
  const sources = { feeds, topics, queueStatus: (userId: string) => queue.status(userId) };
  let lastSummary = '';

  async function summarise(): Promise<LobbySummary> {
    return { online: await presence.count(), queues: queue.sizes, chat: (await kit.switches.get()).chat };
  }

  serve(app, api.lobby.summary, summarise);
  const peers = await serveSocket(app, {
    path: LOBBY_SOCKET_PATH,
    access: 'user',
    prepare: async (request) => (peer: Peer) => {
      if (lastSummary) peer.send(lastSummary);
      return new Visit(lobby, sources, peer, request.caller as Caller);
    },
  });

  kit.life.every(SUMMARY_EVERY_MS, 'send the summary', async () => {
    const summary = JSON.stringify({ type: 'summary', ...(await summarise()) });
    if (summary !== lastSummary) for (const peer of peers.all()) peer.send(summary);
    lastSummary = summary;
  });
  await kit.broadcasts.subscribe(FRIENDS_CHANGED, ({ userIds }) => {
    for (const userId of userIds) feeds.emit(userFeed(userId), { type: 'relations' });
  });
  // Events were lost while Redis was away, and a client that reconnects is sent everything afresh.
  kit.broadcasts.onReconnect(() => {
    for (const peer of peers.all()) peer.close(CLOSE_CODES.moving, 'out of step');
  });
}

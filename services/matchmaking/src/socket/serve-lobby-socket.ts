import { api, CLOSE_CODES, LOBBY_SOCKET_PATH, type LobbySummary } from '@ludoteca/protocol';
import {
  type App,
  type Caller,
  FRIENDS_CHANGED,
  INBOX_CHANGED,
  type Peer,
  serve,
  serveSocket,
} from '@ludoteca/service-kit';
import { type ChatMode, chatModeOf } from '../chat/speech';
import type { Lobby } from '../lobby';
import type { Queue } from '../queue/queue';
import { userFeed } from '../store/events';
import { BUSY, IDLE, sweeper } from '../store/sweeper';
import type { Feeds } from './feeds';
import { omitHiddenItems } from './omission';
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
  /** The last summary, for each kind of chat that a caller may have. */
  let latest: { chat: ChatMode; texts: Record<ChatMode, string> } | undefined;
  const sent = new WeakMap<Peer, string>();

  async function summarise(): Promise<LobbySummary> {
    return { online: await presence.count(), queues: queue.sizes, chat: (await kit.switches.get()).chat };
  }

  function sendSummary(peer: Peer): void {
    const text = latest?.texts[chatModeOf(latest, peer.caller)];
    if (text === undefined || text === sent.get(peer)) return;
    sent.set(peer, text);
    peer.send(text);
  }

  serve(app, api.lobby.summary, async ({ caller }) => {
    const summary = await summarise();
    return { ...summary, chat: chatModeOf(summary, caller) };
  });
  const peers = await serveSocket(app, {
    path: LOBBY_SOCKET_PATH,
    access: 'user',
    omit: omitHiddenItems,
    prepare: async (request) => (peer: Peer) => {
      sendSummary(peer);
      refresh();
      return new Visit(lobby, sources, peer, request.caller as Caller);
    },
  });

  const refresh = sweeper(kit, SUMMARY_EVERY_MS, 'send the summary', async () => {
    const summary = await summarise();
    const textFor = (chat: ChatMode): string => JSON.stringify({ type: 'summary', ...summary, chat });
    latest = { chat: summary.chat, texts: { on: textFor('on'), phrases: textFor('phrases'), off: textFor('off') } };
    for (const peer of peers.all()) sendSummary(peer);
    return peers.all().length > 0 || summary.queues.length > 0 ? BUSY : IDLE;
  });
  await kit.switches.onChange(refresh);
  await kit.broadcasts.subscribe(FRIENDS_CHANGED, ({ userIds }) => {
    for (const userId of userIds) feeds.emit(userFeed(userId), { type: 'relations' });
  });
  await kit.broadcasts.subscribe(INBOX_CHANGED, ({ userIds }) => {
    for (const userId of userIds) feeds.emit(userFeed(userId), { type: 'notices' });
  });
  // Events were lost while Redis was away, and a client that reconnects is sent everything afresh.
  kit.broadcasts.onReconnect(() => {
    for (const peer of peers.all()) peer.close(CLOSE_CODES.moving, 'out of step');
  });
}

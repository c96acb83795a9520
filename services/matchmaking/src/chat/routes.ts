import { api, type ChatMessage } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import type { TopicTable, TopicView } from '../socket/topic';
import { audienceOf, history, purge, reaches, removeMessage, say } from './chat';
import { openNotices } from './notices';
import { roomFeed } from './rooms';

const SNAPSHOT = { limit: 50 };
const PURGE_EVERY_MS = 10 * 60 * 1000;

export async function serveChat(app: App, lobby: Lobby): Promise<TopicTable> {
  const { kit } = lobby;
  const enter = await openNotices(kit);
  kit.life.every(PURGE_EVERY_MS, 'purge old chat', () => purge(lobby));

  serve(app, api.chat.history, async ({ caller, params, query }) =>
    history(lobby, await audienceOf(lobby, params.room, caller), query),
  );
  serve(app, api.chat.say, ({ caller, params, body }) => say(lobby, caller, params.room, body));
  serve(app, api.adminReports.removeMessage, ({ caller, params, body }) =>
    removeMessage(lobby, caller, params.id, body),
  );

  return {
    async 'chat:'(caller, room): Promise<TopicView<ChatMessage>> {
      const audience = await audienceOf(lobby, room, caller);
      return {
        feed: roomFeed(room),
        snapshot: async () => (await history(lobby, audience, SNAPSHOT)).messages.reverse(),
        admits: (message) => reaches(message, audience),
        attend: () => enter(room, caller.id, audience.isSpectator),
      };
    },
  };
}

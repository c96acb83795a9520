import { api, type ChatMessage } from '@ludoteca/protocol';
import { type App, auditRecord, notFound, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import type { TopicTable, TopicView } from '../socket/topic';
import { commit } from '../store/change';
import { remove } from '../store/events';
import { rowId } from '../store/rows';
import { audienceOf, history, purge, reaches, say } from './chat';
import { openNotices } from './notices';
import { roomFeed } from './rooms';

const SNAPSHOT = { limit: 50 };
const PURGE_EVERY_MS = 10 * 60 * 1000;

export async function serveChat(app: App, lobby: Lobby): Promise<TopicTable> {
  const { kit, outbox } = lobby;
  const enter = await openNotices(kit);
  kit.life.every(PURGE_EVERY_MS, 'purge old chat', () => purge(lobby));

  serve(app, api.chat.history, async ({ caller, params, query }) =>
    history(lobby, await audienceOf(lobby, params.room, caller), query),
  );
  serve(app, api.chat.say, ({ caller, params, body }) => say(lobby, caller, params.room, body));
  serve(app, api.adminReports.removeMessage, async ({ caller, params, body: { reason } }) => {
    const where = { id: rowId(params.id, 'message') };
    const room = await outbox.transaction(async (tx, addJob) => {
      const message = await tx.chatMessage.findUnique({ where });
      if (!message || (await tx.chatMessage.deleteMany({ where })).count === 0) throw notFound('message');
      const target = { type: 'user', id: message.authorId };
      await addJob('audit.recorded', auditRecord(caller, { action: 'chat.remove', target, reason }));
      return message.room;
    });
    await commit(kit.redis, { writes: [remove(roomFeed(room), String(where.id))] });
  });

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

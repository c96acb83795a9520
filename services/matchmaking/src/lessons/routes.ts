import { api } from '@ludoteca/protocol';
import {
  type App,
  auditRecord,
  type Caller,
  ensureNotArchived,
  groupRunBy,
  isWithinRate,
  rollOf,
  serve,
} from '@ludoteca/service-kit';
import { removeMessage } from '../chat/chat';
import type { Lobby } from '../lobby';
import { lessonOf } from './attendance';
import { chatOverseenIn, readGroupChat } from './group-chat';
import { pairClass } from './pairing';

/** A page that is left open asks again every few seconds, and would flood the audit log. */
const AUDITED_READS = { max: 1, perSeconds: 60 * 60, of: 'audited reads' };

export function serveLessons(app: App, lobby: Lobby): void {
  const { kit } = lobby;
  const routes = api.lessons;

  function audit(caller: Caller, id: string, action: string, details?: Record<string, unknown>): Promise<void> {
    const target = { type: 'group', id };
    return kit.jobs.publish('audit.recorded', auditRecord(caller, { action, target, reason: null, details }));
  }
  async function auditRead(caller: Caller, id: string, action: string): Promise<void> {
    if (await isWithinRate(kit.redis, `${caller.id} ${id} ${action}`, AUDITED_READS)) await audit(caller, id, action);
  }

  serve(app, routes.get, async ({ caller, params: { id } }) => {
    const group = await groupRunBy(kit, caller, id);
    const roll = await rollOf(kit, group);
    ensureNotArchived(group);
    await auditRead(caller, id, 'group.follow-lesson');
    return lessonOf(lobby, roll);
  });
  serve(app, routes.pair, async ({ caller, params: { id }, body }) => {
    const matches = await pairClass(lobby, await groupRunBy(kit, caller, id), body);
    await audit(caller, id, 'group.pair', { ...body, matches: matches.length });
    return { matches };
  });

  serve(app, routes.chat, async ({ caller, params: { id }, query }) => {
    const group = await groupRunBy(kit, caller, id);
    await auditRead(caller, id, 'group.read-chat');
    return readGroupChat(lobby, caller, group, query);
  });
  serve(app, routes.removeMessage, async ({ caller, params: { id, messageId }, body: { reason = null } }) => {
    const among = await chatOverseenIn(lobby, await groupRunBy(kit, caller, id));
    await removeMessage(lobby, caller, messageId, { among, reason, details: { groupId: id } });
  });
}

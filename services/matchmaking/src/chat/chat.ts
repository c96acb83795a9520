import type { Prisma } from '@ludoteca/db';
import type { ChatMessage, Phrase, Switches } from '@ludoteca/protocol';
import {
  auditRecord,
  type Caller,
  classmatesOf,
  DAY_MS,
  isSheltered,
  limitRate,
  notFound,
  WordFilter,
} from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { findPlayers, playerOf } from '../players';
import { commit } from '../store/change';
import { put, remove } from '../store/events';
import { newestFirst, rowId } from '../store/rows';
import { messageOf, messagesOf } from './lines';
import { noteVisit, type Place, placeIn, roomFeed } from './rooms';
import { ensureChatIsOn, speechOf } from './speech';

const PURGE_BATCH = 5000;

/** What one user gets of one room. */
export interface Audience extends Place {
  room: string;
  hidden: ReadonlySet<string>;
  /** For a sheltered pupil: the only authors to look for in the room's past. */
  authors?: string[];
  /** For a pupil who meets the club but talks in set phrases: the only authors whose own words reach them. */
  writers?: string[];
}

export async function audienceOf({ kit, ignores }: Lobby, room: string, user: Caller): Promise<Audience> {
  ensureChatIsOn(await kit.switches.get(), user);
  const place = await placeIn(kit, room, user.id);
  await noteVisit(kit, room, user.id);
  const audience = { room, ...place, hidden: await ignores.hiddenFrom(user.id) };
  if (isSheltered(user)) return { ...audience, authors: await classmatesOf(kit, user) };
  return user.pupil?.talk === 'phrases' ? { ...audience, writers: await classmatesOf(kit, user) } : audience;
}

export function reaches(
  { author, aside, kind }: ChatMessage,
  { hidden, writers, hearsAside = aside }: Audience,
): boolean {
  return aside === hearsAside && !hidden.has(author.id) && (kind !== 'text' || !writers || writers.includes(author.id));
}

export async function history(
  { kit, db }: Lobby,
  { room, hidden, hearsAside, authors: classmates, writers }: Audience,
  page: { cursor?: string; before?: string; limit: number },
): Promise<{ messages: ChatMessage[]; nextCursor: string | null }> {
  const switches = await kit.switches.get();
  const visible = {
    room,
    aside: hearsAside,
    authorId: { in: classmates, notIn: [...hidden] },
    at: { gte: keptFrom(switches) },
    OR: writers && [{ kind: 'phrase' }, { authorId: { in: writers } }],
  };
  const earlier = { id: { lt: page.before === undefined ? undefined : rowId(page.before, 'message') } };
  const { rows, nextCursor } = await newestFirst(page, ({ where, ...order }) =>
    db.chatMessage.findMany({ where: { AND: [where, earlier, visible] }, ...order }),
  );
  const authors = await findPlayers(
    kit,
    rows.map(({ authorId }) => authorId),
  );
  return { messages: messagesOf(rows, authors, WordFilter.of(switches.filteredWords)), nextCursor };
}

export async function say(
  { kit, db }: Lobby,
  author: Caller,
  room: string,
  words: { text?: string; phrase?: Phrase },
): Promise<ChatMessage> {
  const switches = await kit.switches.get();
  ensureChatIsOn(switches, author);
  const max = kit.config.LUDOTECA_CHAT_MESSAGES_PER_10_SECONDS;
  await limitRate(kit.redis, author.id, { max, perSeconds: 10, of: 'chat messages' });
  const speech = speechOf(author, words, switches, kit.config.LUDOTECA_CHAT_LENGTH);
  const { speaksAside: aside } = await placeIn(kit, room, author.id);
  const row = await db.chatMessage.create({ data: { room, authorId: author.id, aside, ...speech } });
  const message = messageOf(row, playerOf(author), WordFilter.of(switches.filteredWords));
  await commit(kit.redis, { writes: [put(roomFeed(room), message)] });
  return message;
}

interface Removal {
  reason: string | null;
  /** The messages that are the caller's to remove. All of them, by default. */
  among?: Prisma.ChatMessageWhereInput;
  details?: Record<string, unknown>;
}

export async function removeMessage(
  { kit, outbox }: Lobby,
  caller: Caller,
  messageId: string,
  { among, ...deed }: Removal,
): Promise<void> {
  const where = { ...among, id: rowId(messageId, 'message') };
  const room = await outbox.transaction(async (tx, addJob) => {
    const message = await tx.chatMessage.findFirst({ where });
    if (!message || (await tx.chatMessage.deleteMany({ where })).count === 0) throw notFound('message');
    const target = { type: 'user', id: message.authorId };
    await addJob('audit.recorded', auditRecord(caller, { action: 'chat.remove', target, ...deed }));
    return message.room;
  });
  await commit(kit.redis, { writes: [remove(roomFeed(room), String(where.id))] });
}

/** Deletes what is older than the operator wants to keep, but for the copies in open reports. */
export async function purge({ kit, db }: Lobby): Promise<void> {
  // In an emptied Redis the switches read as their defaults, which may keep chat for less long than the operator's.
  if (!(await kit.signIns.isComplete())) return;
  const from = keptFrom(await kit.switches.get());
  for (let deleted = PURGE_BATCH; deleted === PURGE_BATCH && !kit.life.isStopping; ) {
    deleted = await db.$executeRaw`
      DELETE FROM matchmaking.chat_messages
      WHERE id IN (SELECT id FROM matchmaking.chat_messages WHERE at < ${from} LIMIT ${PURGE_BATCH})`;
  }
  await db.reportLine.deleteMany({ where: { at: { lt: from }, report: { status: { not: 'open' } } } });
}

export function keptFrom({ chatRetentionDays }: Switches): Date {
  return new Date(Date.now() - chatRetentionDays * DAY_MS);
}

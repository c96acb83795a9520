import type { Contact, Prisma, User } from '@ludoteca/db';
import { internal, type Notice, type NoticeChannel } from '@ludoteca/protocol';
import { callService, isAhead, isShutOut, type UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { readCards } from '../users/cards';
import { banOf } from '../users/views';
import { contactOf, type Language, languageOf, mayBeReached, topicsOf } from './contacts';
import { noticesFor, WITH_NEWS } from './inbox';
import { isPersonal, TOPIC_OF } from './kinds';

export interface Reader {
  user: User;
  card: UserCard;
  contact: Contact;
  language: Language;
}

/** Null for someone to whom nothing may be sent: deleted, banned, shut out, or a pupil without their leader's leave. */
export async function findReader({ db, kit }: Accounts, userId: string | null): Promise<Reader | null> {
  const user = userId ? await db.user.findUnique({ where: { id: userId } }) : null;
  const card = user && (await readCards(db, [user.id])).get(user.id);
  if (!user || !card || banOf(user) || !mayBeReached(card) || (await isShutOut(kit, card))) return null;
  return { user, card, contact: await contactOf(db, user.id), language: await languageOf(db, user.id) };
}

/** Those of the reader's notices that may go out now: unread, wanted, still of use, and from nobody who is blocked. */
export async function outgoing(
  { db, config }: Accounts,
  { card, contact }: Reader,
  channel: NoticeChannel,
  where: Prisma.NoticeWhereInput,
): Promise<Notice[]> {
  const rows = await db.notice.findMany({
    where: { ...where, userId: card.id, readAt: null, ...WITH_NEWS },
    orderBy: { at: 'asc' },
  });
  const topics = topicsOf(contact, channel);
  const kept: Notice[] = [];
  for (const notice of await noticesFor(db, card, rows)) {
    const { type, dueAt, other } = notice;
    if (!topics.includes(TOPIC_OF[type]) || (dueAt && !isAhead(new Date(dueAt)))) continue;
    const pair = other && isPersonal(notice) && { userId: card.id, otherId: other.id };
    if (!pair || !(await callService(config, internal.blocked, pair)).blocked) kept.push(notice);
  }
  return kept;
}

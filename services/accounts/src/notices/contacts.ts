import type { Contact, Transaction, User } from '@ludoteca/db';
import {
  LANGUAGES,
  NOTICE_TOPICS,
  type NoticeChannel,
  type NoticeSettingsChange,
  type NoticeTopic,
  Problem,
  settingsSchema,
} from '@ludoteca/protocol';
import { hashToken, type UserCard } from '@ludoteca/service-kit';
import { newToken } from '../auth/tokens';
import { readBrand } from '../brand/brand';

export type Language = (typeof LANGUAGES)[number];

export async function contactOf(db: Transaction, userId: string): Promise<Contact> {
  const found = await db.contact.findUnique({ where: { userId } });
  if (found) return found;
  const data = { userId, unsubscribeToken: newToken().token, calendarToken: newToken().token };
  await db.contact.createMany({ data, skipDuplicates: true });
  return db.contact.findUniqueOrThrow({ where: { userId } });
}

/** One choice at a time, so that a stale tab undoes none of the others. */
export async function changeContact(db: Transaction, userId: string, change: NoticeSettingsChange): Promise<void> {
  const { choice, digest, language, timeZone } = change;
  await contactOf(db, userId);
  await db.contact.update({ where: { userId }, data: { digest, language, timeZone } });
  if (!choice) return;
  const key = `${choice.channel}:${choice.topic}`;
  await db.$executeRaw`
    UPDATE accounts.contacts SET muted = array_remove(muted, ${key}) || ${choice.on ? [] : [key]}::text[]
    WHERE user_id = ${userId}`;
}

export function topicsOf({ muted }: Contact, channel: NoticeChannel): NoticeTopic[] {
  return NOTICE_TOPICS.filter((topic) => !muted.includes(`${channel}:${topic}`));
}

export function confirmedAddress({ email }: User, { confirmedHash }: Contact): string | null {
  return email && hashToken(email) === confirmedHash ? email : null;
}

/** The one that they chose, or else that in which they saw the site, or else the club's. */
export async function languageOf(db: Transaction, userId: string): Promise<Language> {
  const user = await db.user.findUnique({ where: { id: userId }, select: { settings: true, contact: true } });
  const wanted = settingsSchema.safeParse(user?.settings?.settings).data?.language ?? user?.contact?.language;
  return LANGUAGES.find((language) => language === wanted) ?? (await readBrand(db)).language ?? 'en';
}

export function mayBeReached({ pupil }: UserCard): boolean {
  return !pupil || pupil.notices;
}

export function ensureMayBeReached(user: UserCard): void {
  if (!mayBeReached(user)) throw new Problem(403, 'notices-off', 'Your class gets no push or email from the club.');
}

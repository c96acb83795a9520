import { type Notice as NoticeRow, Prisma, type Transaction } from '@ludoteca/db';
import { INBOX_SIZE, type News, type Notice } from '@ludoteca/protocol';
import { INBOX_CHANGED, maySee, type UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { addErrands, type NewErrand, wakeCouriers } from '../errands/errands';
import { readCards } from '../users/cards';
import { isPersonal, isUrgent, pathOf } from './kinds';

/** Something said to some users on one subject. */
export interface Word {
  userIds: readonly string[];
  subject: string;
  /** A word of a lower rank than the last is out of date. */
  rank: number;
  /** A word with the same gist as the last is a repeat. */
  gist: string;
  /** Null leaves them no notice on the subject. */
  news: News | null;
  isSeen?: boolean;
}

/** No later word on the subject counts. */
export const FINAL_RANK = Number.MAX_SAFE_INTEGER;
export const WITH_NEWS = { news: { not: Prisma.DbNull } };

/** Time for someone who is on the site to see it there. */
const PUSH_AFTER_MS = 15_000;
const URGENT_MAIL_AFTER_MS = 60_000;
/** Time for a push to be answered, and for more news to gather. */
const MAIL_AFTER_MS = 10 * 60_000;
const BATCH = 1000;

type Fresh = { id: string; userId: string };

/** Safe to repeat, and to call in any order. */
export async function tell(accounts: Accounts, word: Word): Promise<void> {
  const { db, kit } = accounts;
  for (let start = 0; start < word.userIds.length; start += BATCH) {
    const userIds = word.userIds.slice(start, start + BATCH);
    const errands = await db.$transaction(async (tx) => {
      const fresh = await store(tx, { ...word, userIds });
      const planned = word.news && !word.isSeen ? await errandsFor(tx, fresh, word.news) : [];
      await addErrands(tx, planned);
      return planned;
    });
    wakeCouriers(
      kit,
      errands.map(({ kind }) => kind),
    );
    announceChange(accounts, userIds);
  }
}

/** Gives the notices that say something new. */
async function store(tx: Transaction, { userIds, subject, rank, gist, news, isSeen }: Word): Promise<Fresh[]> {
  const now = new Date();
  const readAt = isSeen ? now : null;
  const fresh = await tx.$queryRaw<Fresh[]>`
    INSERT INTO accounts.notices AS last (id, user_id, subject, rank, gist, news, at, read_at)
    SELECT gen_random_uuid(), id, ${subject}, ${BigInt(rank)}, ${gist}, ${news && JSON.stringify(news)}::jsonb,
      ${now}::timestamptz, ${readAt}::timestamptz
    FROM accounts.users WHERE id = ANY(${userIds}) ORDER BY id
    ON CONFLICT (user_id, subject) DO UPDATE
    SET (id, rank, gist, news, at, read_at, mailed_by) =
      (excluded.id, excluded.rank, excluded.gist, excluded.news, excluded.at, excluded.read_at, NULL)
    WHERE excluded.rank >= last.rank AND excluded.gist <> last.gist
    RETURNING id, user_id AS "userId"`;
  if (fresh.length < userIds.length) {
    await tx.$executeRaw`
      UPDATE accounts.notices SET rank = GREATEST(rank, ${BigInt(rank)}), read_at = COALESCE(read_at, ${readAt})
      WHERE user_id = ANY(${userIds}) AND subject = ${subject} AND gist = ${gist}`;
  }
  return fresh;
}

/** For those who can be reached at all. Whether they want it is asked when it falls due. */
async function errandsFor(tx: Transaction, fresh: readonly Fresh[], news: News): Promise<NewErrand[]> {
  if (fresh.length === 0) return [];
  const noticeIds = new Map(fresh.map(({ id, userId }) => [userId, id]));
  const userId = { in: [...noticeIds.keys()] };
  const devices = await tx.signIn.findMany({ where: { userId, push: { isNot: null } } });
  const readers = await tx.contact.findMany({
    where: { userId, confirmedHash: { not: null }, digest: { not: 'off' } },
  });
  const errand = (kind: 'push' | 'digest', to: string, afterMs: number, ...refs: string[]): NewErrand => ({
    kind,
    userId: to,
    refs: [noticeIds.get(to) ?? '', ...refs],
    afterMs,
  });
  return [
    ...devices.map((device) => errand('push', device.userId, PUSH_AFTER_MS, device.id)),
    ...readers.map((reader) => errand('digest', reader.userId, isUrgent(news) ? URGENT_MAIL_AFTER_MS : MAIL_AFTER_MS)),
  ];
}

/** Corrects what everyone was told on a subject without telling them again, or with null takes it back for good. */
export async function amend(accounts: Accounts, subject: string, news: News | null): Promise<void> {
  const changed = await accounts.db.notice.updateManyAndReturn({
    where: { subject, ...(news && WITH_NEWS) },
    data: news ? { news } : { news: Prisma.DbNull, rank: BigInt(FINAL_RANK) + 1n },
    select: { userId: true },
  });
  announceChange(
    accounts,
    changed.map(({ userId }) => userId),
  );
}

export async function inboxOf({ db }: Accounts, reader: UserCard): Promise<Notice[]> {
  const rows = await db.notice.findMany({
    where: { userId: reader.id, ...WITH_NEWS },
    orderBy: [{ readAt: { sort: 'desc', nulls: 'first' } }, { at: 'desc' }],
    take: INBOX_SIZE,
  });
  return (await noticesFor(db, reader, rows)).sort((a, b) => b.at.localeCompare(a.at));
}

/** The rows as their reader may see them now. Someone who is hidden from them, or has gone, is not named. */
export async function noticesFor(db: Transaction, reader: UserCard, rows: readonly NoticeRow[]): Promise<Notice[]> {
  const otherIds = rows.flatMap(({ news }) => (news as News).otherId ?? []);
  const cards = otherIds.length > 0 ? await readCards(db, otherIds) : undefined;
  return rows.flatMap(({ id, at, readAt, ...row }) => {
    const { otherId = '', ...news } = row.news as News;
    const card = cards?.get(otherId);
    const other = card && maySee(reader, card) ? { id: card.id, name: card.name } : undefined;
    if (!other && isPersonal(news)) return [];
    return { ...news, id, other, path: pathOf(news), at: at.toISOString(), readAt: readAt?.toISOString() ?? null };
  });
}

export async function markRead(accounts: Accounts, userId: string, ids: string[]): Promise<void> {
  const where = { userId, id: { in: ids }, readAt: null };
  const { count } = await accounts.db.notice.updateMany({ where, data: { readAt: new Date() } });
  if (count > 0) announceChange(accounts, [userId]);
}

function announceChange({ kit }: Accounts, userIds: string[]): void {
  if (userIds.length > 0) kit.life.detach('announce notices', kit.broadcasts.publish(INBOX_CHANGED, { userIds }));
}

import type { Database, Prisma, Transaction } from '@ludoteca/db';
import { type Friend, internal, type JobData, type NoticeType, Problem } from '@ludoteca/protocol';
import { callService, FRIENDS_CHANGED, limitRate } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { getUser, lockUsers } from '../users/rows';

const PLAYER = { select: { id: true, name: true, bot: true } } as const;

export async function listFriends(
  { db, config }: Accounts,
  userId: string,
): Promise<Record<'friends' | 'incoming' | 'outgoing', Friend[]>> {
  const rows = await db.friendship.findMany({
    where: { OR: [{ requesterId: userId }, { addresseeId: userId }] },
    include: { requester: PLAYER, addressee: PLAYER },
    // Only incoming requests have no limit, so it is the oldest of them that are left out.
    orderBy: [{ accepted: 'desc' }, { since: 'desc' }],
    take: 2 * config.LUDOTECA_FRIENDS_PER_USER,
  });
  const lists = { friends: [] as Friend[], incoming: [] as Friend[], outgoing: [] as Friend[] };
  for (const { requester, addressee, accepted, since } of rows) {
    const [other, pending] = requester.id === userId ? [addressee, lists.outgoing] : [requester, lists.incoming];
    (accepted ? lists.friends : pending).push({ ...other, since: since.toISOString() });
  }
  lists.friends.sort((a, b) => a.name.localeCompare(b.name));
  return lists;
}

export async function friendIds(db: Database, userId: string): Promise<string[]> {
  const rows = await db.friendship.findMany({
    where: { accepted: true, OR: [{ requesterId: userId }, { addresseeId: userId }] },
  });
  return rows.map(({ requesterId, addresseeId }) => (requesterId === userId ? addresseeId : requesterId));
}

/** Two people who ask each other, even at the same moment, become friends. */
export async function befriend(accounts: Accounts, userId: string, otherId: string): Promise<'requested' | 'friends'> {
  const { outbox, kit, config } = accounts;
  const rate = { max: config.LUDOTECA_FRIEND_REQUESTS_PER_HOUR, perSeconds: 3600, of: 'friend requests' };
  await limitRate(kit.redis, userId, rate);
  if (otherId === userId || (await callService(config, internal.blocked, { userId, otherId })).blocked) {
    throw new Problem(403, 'cannot-befriend', 'You cannot be friends with this player.');
  }
  const status = await outbox.transaction(async (tx, addJob) => {
    await lockUsers(tx, [userId, otherId]);
    if ((await getUser(tx, otherId)).guest) {
      throw new Problem(409, 'is-guest', 'This player is a guest, and has to register first.');
    }
    const existing = await tx.friendship.findFirst({ where: between(userId, otherId) });
    if (existing?.accepted) return 'friends';
    if (existing?.requesterId === userId) return 'requested';
    await ensureRoom(tx, userId, config.LUDOTECA_FRIENDS_PER_USER);
    if (!existing) {
      await tx.friendship.create({ data: { requesterId: userId, addresseeId: otherId } });
      await addJob('notice.sent', noticeTo(otherId, userId, 'friend-request'));
      return 'requested';
    }
    await tx.friendship.updateMany({ where: between(userId, otherId), data: { accepted: true, since: new Date() } });
    await addJob('notice.sent', noticeTo(otherId, userId, 'friend-accepted'));
    await addJob('notice.sent', noticeTo(userId, otherId, null));
    return 'friends';
  });
  announce(accounts, userId, otherId);
  return status;
}

export async function unfriend(accounts: Accounts, userId: string, otherId: string): Promise<void> {
  const hasEnded = await accounts.outbox.transaction(async (tx, addJob) => {
    if ((await tx.friendship.deleteMany({ where: between(userId, otherId) })).count === 0) return false;
    await addJob('notice.sent', noticeTo(otherId, userId, null));
    await addJob('notice.sent', noticeTo(userId, otherId, null));
    return true;
  });
  if (hasEnded) announce(accounts, userId, otherId);
}

function noticeTo(userId: string, otherId: string, type: NoticeType | null): JobData<'notice.sent'> {
  return { userIds: [userId], subject: `friend:${otherId}`, news: type && { type, otherId }, at: Date.now() };
}

function between(one: string, other: string): Prisma.FriendshipWhereInput {
  return {
    OR: [
      { requesterId: one, addresseeId: other },
      { requesterId: other, addresseeId: one },
    ],
  };
}

/** Requests that others sent do not count, or strangers could fill someone's list. */
async function ensureRoom(tx: Transaction, userId: string, max: number): Promise<void> {
  const held = await tx.friendship.count({
    where: { OR: [{ requesterId: userId }, { addresseeId: userId, accepted: true }] },
  });
  if (held >= max) throw new Problem(409, 'too-many-friends', `You may have ${max} friends and requests. Remove some.`);
}

function announce({ kit }: Accounts, one: string, other: string): void {
  kit.life.detach('announce a friendship', kit.broadcasts.publish(FRIENDS_CHANGED, { userIds: [one, other] }));
}

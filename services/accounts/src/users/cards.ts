import type { Group, Membership, Transaction, User } from '@ludoteca/db';
import type { CardGroup, UserCard } from '@ludoteca/service-kit';
import { strictestOf } from '../groups/settings';
import { userOf } from './views';

type Joined = Membership & { group: Group };

/** By id, as Postgres has them now. Deleted users are missing. */
export async function readCards(db: Transaction, userIds: readonly string[]): Promise<Map<string, UserCard>> {
  const users = await db.user.findMany({
    where: { id: { in: [...userIds] } },
    include: { memberships: { include: { group: true } } },
  });
  return new Map(users.map((user) => [user.id, cardOf(user, user.memberships)]));
}

function cardOf(user: User, memberships: Joined[]): UserCard {
  const classes = memberships.map(({ group }) => group).filter((group) => group.kind === 'class' && !group.archivedAt);
  return {
    ...userOf(user),
    mutedUntil: user.mutedUntil?.getTime(),
    bannedUntil: user.banReason === null ? undefined : (user.bannedUntil?.getTime() ?? Number.MAX_SAFE_INTEGER),
    holidayUntil: user.holidayUntil?.getTime(),
    groups: memberships.length > 0 ? memberships.map(cardGroupOf) : undefined,
    pupil: user.pupil ? { ...strictestOf(classes), realName: user.realName ?? user.name } : undefined,
  };
}

function cardGroupOf({ role, group: { id, kind, archivedAt } }: Joined): CardGroup {
  return { id, kind, role, archived: archivedAt ? true : undefined };
}

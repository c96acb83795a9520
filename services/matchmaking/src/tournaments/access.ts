import type { Prisma } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import { notFound, roleIn, type UserCard } from '@ludoteca/service-kit';

type Audience = { groupIds: readonly string[] };

export function isStaff(user: UserCard | null): boolean {
  return user !== null && user.role !== 'player';
}

/** A group's tournament exists only for its members and for staff. */
export function ensureSeen(viewer: UserCard | null, { groupIds }: Audience): void {
  const isSeen = groupIds.length === 0 || isStaff(viewer) || groupIds.some((id) => roleIn(viewer, id));
  if (!isSeen) throw notFound('tournament');
}

/** The same rule, for a list. */
export function seenBy(viewer: UserCard | null): Prisma.TournamentWhereInput {
  if (isStaff(viewer)) return {};
  return {
    OR: [{ groupIds: { isEmpty: true } }, { groupIds: { hasSome: viewer?.groups?.map(({ id }) => id) ?? [] } }],
  };
}

export function ensureOrganiser(caller: UserCard, { groupIds }: Audience): void {
  if (isStaff(caller) || (groupIds.length > 0 && groupIds.every((id) => roleIn(caller, id) === 'leader'))) return;
  throw new Problem(403, 'forbidden', 'Only staff may do this, or a leader for their own group.');
}

import type { Database } from '@ludoteca/db';
import { type GroupMember, type GroupRole, Problem } from '@ludoteca/protocol';
import { classesOf, maySee, notFound, roleIn, sightOf, type UserCard } from '@ludoteca/service-kit';
import { readCards } from '../users/cards';
import { pupilNamesOf } from '../users/views';
import { ensureNotArchived, ensureRuns, ensureVisible, notForPupils } from './access';
import type { GroupEdit } from './edit';

export async function listMembers(db: Database, viewer: UserCard, groupId: string): Promise<GroupMember[]> {
  const rows = await db.membership.findMany({ where: { groupId }, include: { user: true } });
  const cards = await readCards(
    db,
    rows.map(({ userId }) => userId),
  );
  const members = rows.flatMap(({ userId, user, role, since }): GroupMember[] => {
    const card = cards.get(userId);
    const sight = card ? sightOf(viewer, card) : 'nothing';
    if (sight === 'nothing') return [];
    const names = sight === 'real-name' ? pupilNamesOf(user) : null;
    return [{ userId, name: user.name, role, pupil: user.pupil, ...names, since: since.toISOString() }];
  });
  // By the name that this viewer sees, or the order would give real names away.
  const nameOf = (member: GroupMember): string => member.realName ?? member.name;
  return members.sort((a, b) => a.role.localeCompare(b.role) || nameOf(a).localeCompare(nameOf(b)));
}

/** A leader gains sight of a class's pupils, and may reset their passwords, so she cannot take in whom she likes. */
export async function setMember(
  edit: GroupEdit,
  caller: UserCard,
  { userId, role, reason }: { userId: string; role: GroupRole; reason?: string },
): Promise<void> {
  ensureNotArchived(edit.group);
  await edit.editUser(userId);
  const user = (await readCards(edit.tx, [userId])).get(userId);
  if (!user || !maySee(caller, user)) throw notFound('user');
  const before = await edit.roleOf(userId);
  if (!before && caller.role !== 'admin' && !(edit.group.kind === 'class' && teachesNow(caller, user))) {
    throw new Problem(403, 'cannot-add', 'A leader may add only pupils of her other classes. Ask an admin.');
  }
  if (user.guest) throw new Problem(409, 'is-guest', 'This player is a guest, and has to register first.');
  if (user.pupil && role === 'leader') throw notForPupils();
  if (before === role) return;
  if (before === 'leader') await ensureAnotherLeader(edit, caller, userId);
  await edit.setRole(userId, role);
  await edit.audit(caller, {
    action: 'group.set-member',
    target: { type: 'user', id: userId },
    reason,
    details: { role },
  });
}

/** Last year's teacher may still look at an archived class, but cannot take its pupils back. */
function teachesNow(leader: UserCard, user: UserCard): boolean {
  return user.pupil !== undefined && classesOf(user).some((id) => roleIn(leader, id) === 'leader');
}

export async function removeMember(
  edit: GroupEdit,
  caller: UserCard,
  { userId, reason }: { userId: string; reason?: string },
): Promise<void> {
  const isLeaving = userId === caller.id && !(caller.pupil && edit.group.kind === 'class');
  (isLeaving ? ensureVisible : ensureRuns)(caller, edit.group);
  const role = await edit.roleOf(userId);
  if (!role) return;
  if (role === 'leader') await ensureAnotherLeader(edit, caller, userId);
  await edit.remove(userId);
  if (edit.group.kind === 'team' && !isLeaving) {
    await edit.tx.candidate.create({ data: { groupId: edit.group.id, userId, wasRemoved: true } });
  }
  await edit.audit(caller, { action: 'group.remove-member', target: { type: 'user', id: userId }, reason });
}

/** An admin may leave a group without a leader, since an admin can give it another. */
async function ensureAnotherLeader({ tx, group }: GroupEdit, caller: UserCard, userId: string): Promise<void> {
  if (caller.role === 'admin') return;
  if ((await tx.membership.count({ where: { groupId: group.id, role: 'leader', userId: { not: userId } } })) === 0) {
    throw new Problem(409, 'last-leader', 'This is the group’s last leader. Make someone else a leader first.');
  }
}

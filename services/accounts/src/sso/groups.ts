import type { Transaction } from '@ludoteca/db';
import { type GroupRole, Problem } from '@ludoteca/protocol';
import type { Accounts } from '../accounts';
import { editGroup, type GroupEdit } from '../groups/edit';
import type { Grants, Person } from './claims';
import { findIdentity } from './identities';

/** The groups that a newcomer would be put in, and whether that makes them a pupil: in a class, and leading nothing. */
export async function placeOf(db: Transaction, { grants }: Person): Promise<{ isPlaced: boolean; isPupil: boolean }> {
  const groups = await db.group.findMany({ where: { id: { in: Object.keys(grants ?? {}) } } });
  const leads = groups.some(({ id }) => grants?.[id] === 'leader');
  // An archived class lets nobody in, but it does show that they are a child.
  const isPlaced = groups.some(({ archivedAt }) => !archivedAt);
  return { isPlaced, isPupil: !leads && groups.some(({ kind }) => kind === 'class') };
}

/** Only what has changed at the provider since the last sign-in is applied, so what a leader did by hand stands. */
export async function followProvider(accounts: Accounts, person: Person): Promise<void> {
  const identity = await findIdentity(accounts.db, person);
  if (!identity) return;
  const before = identity.granted as Grants;
  const granted = { ...(person.grants ?? before) };
  for (const groupId of Object.keys({ ...before, ...granted })) {
    if (before[groupId] === granted[groupId]) continue;
    const earlier = before[groupId];
    await editGroup(accounts, groupId, async (edit) => {
      if (!edit.group.archivedAt) return regrant(edit, identity.userId, earlier, granted[groupId]);
      // The change waits until the group is opened again.
      if (earlier) granted[groupId] = earlier;
      else delete granted[groupId];
    }).catch((error: unknown) => {
      // The group has been deleted.
      if (!(error instanceof Problem && error.status === 404)) throw error;
    });
  }
  const { issuer, subject, email } = person;
  await accounts.db.identity.updateMany({ where: { issuer, subject }, data: { granted, email } });
}

async function regrant(edit: GroupEdit, userId: string, before?: GroupRole, role?: GroupRole): Promise<void> {
  const { user } = await edit.editUser(userId);
  const held = await edit.roleOf(userId);
  const isLeaderByHand = held === 'leader' && before !== 'leader';
  if (isLeaderByHand || held === (role ?? null) || (user.pupil && role === 'leader')) return;
  await (role ? edit.setRole(userId, role) : edit.remove(userId));
  await edit.audit(user, {
    action: 'sso.group',
    target: { type: 'user', id: userId },
    details: { role: role ?? 'none' },
  });
}

import { Problem } from '@ludoteca/protocol';
import { notFound, type UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { deleteUser } from '../users/deletion';
import { ensureClass } from './access';
import { type GroupEdit, runGroup } from './edit';

export async function archiveClass(
  edit: GroupEdit,
  actor: UserCard,
  { archived, reason }: { archived: boolean; reason?: string },
): Promise<void> {
  ensureClass(edit.group);
  if (archived === (edit.group.archivedAt !== null)) return;
  await ensureMayReopen(edit, actor);
  await edit.update({ archivedAt: archived ? new Date() : null });
  await edit.audit(actor, { action: archived ? 'group.archive' : 'group.reopen', reason });
}

export async function moveUp(
  edit: GroupEdit,
  actor: UserCard,
  { name, reason }: { name: string; reason?: string },
): Promise<void> {
  ensureClass(edit.group);
  const { name: formerName, archivedAt } = edit.group;
  if (name === formerName && !archivedAt) return;
  await ensureMayReopen(edit, actor);
  await edit.update({ name, archivedAt: null });
  await edit.audit(actor, { action: 'group.move-up', reason, details: { name, formerName } });
}

/** A class's settings and leaders reach its pupils again, which must not take their new teacher by surprise. */
async function ensureMayReopen({ tx, group }: GroupEdit, actor: UserCard): Promise<void> {
  if (!group.archivedAt || actor.role === 'admin') return;
  const movedOn = { pupil: true, memberships: { some: { group: { kind: 'class', archivedAt: null } } } } as const;
  if ((await tx.membership.count({ where: { groupId: group.id, user: movedOn } })) > 0) {
    throw new Problem(403, 'pupils-moved-on', 'Some of its pupils are in another class now. Ask an admin.');
  }
}

/** A pupil's account is their classes', so it goes with the last of them. */
export async function deletePupil(edit: GroupEdit, actor: UserCard, userId: string, reason: string): Promise<void> {
  ensureClass(edit.group);
  const pupil = (await edit.roleOf(userId)) ? await edit.editUser(userId) : null;
  if (!pupil?.user.pupil) throw notFound('pupil');
  await edit.remove(userId);
  const isInAnother = (await edit.tx.membership.count({ where: { userId, group: { kind: 'class' } } })) > 0;
  if (!isInAnother) await deleteUser(pupil);
  await edit.audit(actor, {
    action: isInAnother ? 'group.remove-member' : 'user.delete',
    target: { type: 'user', id: userId },
    reason,
  });
}

/** A pupil at a time, so that no transaction is long. One that is cut short leaves an archived class to delete again. */
export async function deleteClass(accounts: Accounts, caller: UserCard, id: string, reason: string): Promise<void> {
  await runGroup(accounts, caller, id, (edit) => archiveClass(edit, caller, { archived: true, reason }));
  for (let isGone = false; !isGone; ) {
    isGone = await runGroup(accounts, caller, id, async (edit) => {
      const next = await edit.tx.membership.findFirst({ where: { groupId: id, user: { pupil: true } } });
      if (next) {
        await deletePupil(edit, caller, next.userId, reason);
        return false;
      }
      await edit.touchEveryone();
      await edit.audit(caller, { action: 'group.delete', reason, details: { name: edit.group.name } });
      await edit.tx.group.delete({ where: { id } });
      await edit.addJob('class.deleted', { id });
      return true;
    });
  }
}

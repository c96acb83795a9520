import { ANONYMOUS } from '@ludoteca/protocol';
import { ensureNotLastAdmin } from './admins';
import type { UserEdit } from './edit';
import { factsOf } from './views';

/** All that the user owns here goes with their row, and `user.changed` has the other services forget them. */
export async function deleteUser(edit: UserEdit): Promise<void> {
  const { tx, user } = edit;
  await ensureNotLastAdmin(edit);
  await edit.endSignIns();
  // The details of a rename hold names.
  await tx.auditEntry.updateMany({ where: { targetType: 'user', targetId: user.id }, data: { details: {} } });
  await tx.user.delete({ where: { id: user.id } });
  await edit.addJob('user.changed', { ...factsOf(user), name: ANONYMOUS, revision: user.revision + 1, deleted: true });
}

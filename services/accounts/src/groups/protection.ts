import { Problem } from '@ludoteca/protocol';
import type { UserEdit } from '../users/edit';
import { ensureClass } from './access';
import type { GroupEdit } from './edit';
import { makeUpName } from './made-up-names';

/** Makes a member's account a pupil's. The name that they had becomes their real one, and still signs them in. */
export async function protect(edit: UserEdit): Promise<void> {
  const { tx, user } = edit;
  if (user.realName !== null) return;
  if (
    user.guest ||
    user.role !== 'player' ||
    (await tx.membership.count({ where: { userId: user.id, role: 'leader' } }))
  ) {
    throw new Problem(409, 'cannot-protect', 'A guest, a leader or a member of staff cannot be made a pupil.');
  }
  await edit.update({ pupil: true, name: await makeUpName(tx), realName: user.name, signInName: user.name });
}

/** Makes a pupil an ordinary member, under the name that they sign in with. Their real name is forgotten. */
export async function release(edit: UserEdit): Promise<void> {
  const { pupil, name, signInName } = edit.user;
  if (pupil) await edit.update({ pupil: false, name: signInName ?? name, realName: null, signInName: null });
}

export async function releaseClass(edit: GroupEdit, actor: { id: string }, reason: string): Promise<void> {
  ensureClass(edit.group);
  const where = { groupId: edit.group.id, user: { pupil: true } };
  for (const { userId } of await edit.tx.membership.findMany({ where, orderBy: { userId: 'asc' } })) {
    await release(await edit.editUser(userId));
    await edit.audit(actor, { action: 'user.release', target: { type: 'user', id: userId }, reason });
  }
}

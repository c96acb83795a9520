import { Problem, type Role } from '@ludoteca/protocol';
import type { Caller } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { ensureNotLastAdmin } from '../users/admins';
import { editUser, type UserEdit } from '../users/edit';

/** A request to one of the routes under `/admin/users/{id}`. */
export interface StaffCall {
  caller: Caller;
  params: { id: string };
  body: { reason: string };
}

/** Does something to a user and records it in one transaction. The body's other fields are the entry's details. */
export function moderate<Result>(
  accounts: Accounts,
  { caller, params, body: { reason, ...details } }: StaffCall,
  action: string,
  work: (edit: UserEdit) => Promise<Result>,
): Promise<Result> {
  return editUser(accounts, params.id, async (edit) => {
    const before = edit.user;
    if (caller.role !== 'admin' && before.role !== 'player') {
      throw new Problem(403, 'outranked', 'Only an admin may do this to a member of staff.');
    }
    const result = await work(edit);
    const formerName = edit.user.name === before.name ? undefined : before.name;
    await audit(edit.tx, caller, {
      action,
      target: { type: 'user', id: before.id },
      reason,
      details: { ...details, formerName },
    });
    return result;
  });
}

export function futureTime(time: string): Date {
  if (Date.parse(time) <= Date.now()) throw new Problem(400, 'time-past', '`until` must be in the future.');
  return new Date(time);
}

export async function ban(
  edit: UserEdit,
  caller: Caller,
  terms: { reason: string; until?: string | null },
): Promise<void> {
  await ensureNotLastAdmin(edit);
  if (edit.user.id === caller.id) throw new Problem(409, 'own-account', 'You cannot ban yourself.');
  await edit.update({ banReason: terms.reason, bannedUntil: terms.until ? futureTime(terms.until) : null });
  await (edit.user.guest ? edit.suspendSignIns() : edit.endSignIns());
}

export async function changeRole(edit: UserEdit, role: Role): Promise<void> {
  ensureMember(edit);
  if (role !== 'admin') await ensureNotLastAdmin(edit);
  await edit.update({ role });
}

export function ensureMember({ user }: UserEdit): void {
  if (user.guest) throw new Problem(409, 'is-guest', 'This player is a guest, and has to register first.');
}

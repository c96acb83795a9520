import { type ManagedUser, Problem, type Role } from '@ludoteca/protocol';
import type { Caller } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { ensureAsExpected } from '../expected';
import { ensureNotLastAdmin } from '../users/admins';
import { announceBan } from '../users/bans';
import { editUser, type UserEdit } from '../users/edit';
import { banOf, managedUserOf } from '../users/views';

/** A request to one of the routes under `/admin/users/{id}`. */
export interface StaffCall {
  caller: Caller;
  params: { id: string };
  body: { reason: string; expected?: Partial<ManagedUser> };
}

/** Does something to a user and records it in one transaction. The body's other fields are the entry's details. */
export function moderate<Result>(
  accounts: Accounts,
  { caller, params, body: { reason, expected, ...details } }: StaffCall,
  action: string,
  work: (edit: UserEdit) => Promise<Result>,
): Promise<Result> {
  return editUser(accounts, params.id, async (edit) => {
    const before = edit.user;
    if (caller.role !== 'admin' && before.role !== 'player') {
      throw new Problem(403, 'outranked', 'Only an admin may do this to a member of staff.');
    }
    ensureAsExpected(managedUserOf(before), expected);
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

function futureTime(time: string): Date {
  if (Date.parse(time) <= Date.now()) throw new Problem(400, 'time-past', '`until` must be in the future.');
  return new Date(time);
}

/** Null is for good. */
function ensureNoShorter(wanted: Date | null, present: Date | null): void {
  if (wanted === null || (present !== null && wanted >= present)) return;
  const term = present ? `until ${present.toISOString()}` : 'for good';
  throw new Problem(409, 'longer-penalty', `This player has that penalty ${term}. Send \`shorten\` to cut it.`, {
    values: { until: present?.toISOString() ?? null },
  });
}

export async function mute(edit: UserEdit, terms: { until: string; shorten?: boolean }): Promise<void> {
  const mutedUntil = futureTime(terms.until);
  if (edit.user.mutedUntil && !terms.shorten) ensureNoShorter(mutedUntil, edit.user.mutedUntil);
  await edit.update({ mutedUntil });
}

export async function ban(
  edit: UserEdit,
  caller: Caller,
  terms: { reason: string; until?: string | null; shorten?: boolean },
): Promise<void> {
  await ensureNotLastAdmin(edit);
  if (edit.user.id === caller.id) throw new Problem(409, 'own-account', 'You cannot ban yourself.');
  const bannedUntil = terms.until ? futureTime(terms.until) : null;
  if (banOf(edit.user) && !terms.shorten) ensureNoShorter(bannedUntil, edit.user.bannedUntil);
  await edit.update({ banReason: terms.reason, bannedUntil });
  await announceBan(edit);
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

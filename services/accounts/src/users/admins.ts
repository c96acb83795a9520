import type { Transaction } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import type { UserEdit } from './edit';
import { IS_BANNED } from './search';

/** Counts admins who can sign in, under a lock: two admins who remove each other at once must not both succeed. */
export async function countAdmins(tx: Transaction, exceptId = ''): Promise<number> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('accounts.admins'))`;
  const [{ count }] = await tx.$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM accounts.users WHERE role = 'admin' AND id <> ${exceptId} AND NOT (${IS_BANNED})`;
  return count;
}

/** Call before a user is demoted, banned or deleted. */
export async function ensureNotLastAdmin({ tx, user }: UserEdit): Promise<void> {
  if (user.role === 'admin' && (await countAdmins(tx, user.id)) === 0) {
    throw new Problem(409, 'last-admin', 'This is the club’s last admin. Make someone else an admin first.');
  }
}

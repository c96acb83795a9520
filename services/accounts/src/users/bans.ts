import type { Database, User } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import { CALLER_CHANGED, hashToken } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { editUser, type UserEdit } from './edit';
import { banOf } from './views';

// A guest has no password to come back with, so a ban only suspends their sign-in: it stays in Postgres, and is kept
// out of the mirror in Redis until the ban is over.

const LOOK_EVERY_MS = 2000;
const LONGEST_REST_MS = 30_000;

export const NO_BAN = { banReason: null, bannedUntil: null };

/** Check under the user's lock, so that a sign-in cannot slip in beside a ban. */
export function ensureNotBanned(user: User): void {
  const ban = banOf(user);
  if (!ban) return;
  throw new Problem(403, 'banned', `This account is banned${ban.until ? ` until ${ban.until}` : ''}: ${ban.reason}`, {
    values: ban,
  });
}

/** Call it before the user's sign-ins end, since a page asks why as soon as its socket closes. */
export async function announceBan({ accounts, tx, user }: UserEdit): Promise<void> {
  const ban = banOf(user);
  const signIns = await tx.signIn.findMany({ where: { userId: user.id }, select: { tokenHash: true } });
  const tokenHashes = signIns.map(({ tokenHash }) => tokenHash);
  if (ban) await accounts.kit.signIns.noteBan(user.id, tokenHashes, ban);
}

export async function liftBan(edit: UserEdit): Promise<void> {
  await edit.update(NO_BAN);
  await edit.accounts.kit.signIns.forgetBan(edit.user.id);
}

/** A new guest would replace the suspended one's cookie. A ban for good must not shut a shared computer for good. */
export async function ensureNotSuspended(db: Database, token: string): Promise<void> {
  const signIn = await db.signIn.findUnique({ where: { tokenHash: hashToken(token) }, include: { user: true } });
  if (signIn?.user.bannedUntil) ensureNotBanned(signIn.user);
}

export function readmitGuests(accounts: Accounts): void {
  const { life, broadcasts } = accounts.kit;
  const wake = life.whenDue(LOOK_EVERY_MS, 'readmit guests', async () => {
    const served = await accounts.db.$queryRaw<{ id: string }[]>`
      SELECT id FROM accounts.users WHERE ban_reason IS NOT NULL AND guest AND banned_until <= now()`;
    for (const { id } of served) {
      await editUser(accounts, id, async (edit) => {
        // `bannedUntil` stays, as the time from which they count as idle.
        if (!banOf(edit.user)) await edit.update({ banReason: null });
      });
    }
    const [next] = await accounts.db.$queryRaw<{ at: Date | null }[]>`
      SELECT min(banned_until) AS at FROM accounts.users WHERE ban_reason IS NOT NULL AND guest`;
    return Math.min(next?.at ? next.at.getTime() - Date.now() : LONGEST_REST_MS, LONGEST_REST_MS);
  });
  life.detach('hear of bans', broadcasts.subscribe(CALLER_CHANGED, wake));
}

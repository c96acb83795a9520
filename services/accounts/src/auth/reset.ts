import type { Errand } from '@ludoteca/db';
import { nameKey } from '@ludoteca/protocol';
import { DAY_MS, HOUR_MS, hashToken, isWithinRate, limitRate } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { addErrands, wakeCouriers } from '../errands/errands';
import { ensureMailIsOn, Mailer } from '../mail/mailer';
import { MAIL_WORDING } from '../mail/wording';
import { languageOf } from '../notices/contacts';
import { ensureTakesPassword } from '../sso/identities';
import { editUser, type UserEdit } from '../users/edit';
import { banOf } from '../users/views';
import { hashNewPassword } from './credentials';
import { deadLink, findLink, issueLink, revokeLinks } from './links';
import type { Visitor } from './visitor';

const EMAILED_LINK_MS = HOUR_MS;
/** A teacher may not see the pupil again until after the weekend. */
const HANDED_LINK_MS = 3 * DAY_MS;
const ACCOUNTS_PER_EMAIL = 10;

export async function requestReset(accounts: Accounts, { address }: Visitor, nameOrEmail: string): Promise<void> {
  const { kit, config } = accounts;
  ensureMailIsOn(config);
  // Or a mailbox would be a way round the provider.
  await ensureTakesPassword(accounts.db);
  const max = config.LUDOTECA_RESET_REQUESTS_PER_HOUR;
  await limitRate(kit.redis, address, { max, perSeconds: 3600, of: 'reset requests' });
  // Not awaited, or the time taken would tell which addresses have an account.
  kit.life.detach('send reset links', queueLinks(accounts, nameOrEmail));
}

async function queueLinks({ db, kit, config }: Accounts, nameOrEmail: string): Promise<void> {
  const users = await db.user.findMany({
    where: nameOrEmail.includes('@')
      ? { email: nameOrEmail.trim().toLowerCase() }
      : { OR: [{ nameKey: nameKey(nameOrEmail) }, { signInKey: nameKey(nameOrEmail) }] },
    take: ACCOUNTS_PER_EMAIL,
  });
  // So that nobody can flood a player's mailbox.
  const rate = { max: config.LUDOTECA_RESET_EMAILS_PER_HOUR, perSeconds: 3600, of: 'reset emails' };
  for (const { id, email } of users) {
    if (!email || !(await isWithinRate(kit.redis, id, rate))) continue;
    await addErrands(db, [{ kind: 'reset', userId: id, refs: [hashToken(email)] }]);
    wakeCouriers(kit, ['reset']);
  }
}

/** Each attempt makes its own link, so none is stored in the clear and a late one still has its hour. */
export async function mailResetLink(accounts: Accounts, { userId, refs: [addressHash] }: Errand): Promise<undefined> {
  const { db } = accounts;
  const mailer = await Mailer.of(accounts);
  const user = userId ? await db.user.findUnique({ where: { id: userId } }) : null;
  if (!mailer || !user?.email || hashToken(user.email) !== addressHash) return;
  const { token } = await issueLink(db, user.id, EMAILED_LINK_MS);
  const wording = MAIL_WORDING[await languageOf(db, user.id)].reset(user.name, mailer.clubName);
  await mailer.sendLink(user.email, wording, resetUrl(mailer.origin, token));
}

/** For an admin to pass on. Earlier links stop working. */
export async function handOutResetLink(
  { tx, user }: UserEdit,
  origin: string,
): Promise<{ url: string; expiresAt: string }> {
  await revokeLinks(tx, user.id);
  const { token, expiresAt } = await issueLink(tx, user.id, HANDED_LINK_MS);
  return { url: resetUrl(origin, token), expiresAt: expiresAt.toISOString() };
}

/** It signs nobody in, so a link is no way round a second factor. */
export async function resetPassword(accounts: Accounts, token: string, password: string): Promise<{ name: string }> {
  const { userId } = await findLink(accounts.db, token);
  if (userId === null) throw deadLink();
  const passwordHash = await hashNewPassword(accounts, password);
  return editUser(accounts, userId, async (edit) => {
    // Again under the lock, in case the link was used meanwhile.
    await findLink(edit.tx, token);
    await replacePassword(edit, passwordHash);
    return { name: edit.user.name };
  });
}

/** Shuts out whoever had the old one, and so any identity that they may have linked with it. */
export async function replacePassword(edit: UserEdit, passwordHash: string): Promise<void> {
  await edit.update({ passwordHash });
  // A banned user's stays, or it could found a new account.
  if (!banOf(edit.user)) await edit.tx.identity.deleteMany({ where: { userId: edit.user.id } });
  await revokeLinks(edit.tx, edit.user.id);
  await edit.endSignIns();
}

/** A fragment is never sent to a server, so the token stays out of logs and `Referer` headers. */
function resetUrl(origin: string, token: string): string {
  return `${origin}/reset#${token}`;
}

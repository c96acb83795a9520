import { nameKey, Problem, settingsSchema } from '@ludoteca/protocol';
import { DAY_MS, HOUR_MS, limitRate } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import type { Accounts } from '../accounts';
import { editUser, type UserEdit } from '../users/edit';
import { hashNewPassword } from './credentials';
import { deadLink, findLink, issueLink, revokeLinks } from './links';
import { sendResetMail } from './mail';
import type { Visitor } from './visitor';

const EMAILED_LINK_MS = HOUR_MS;
/** A teacher may not see the pupil again until after the weekend. */
const HANDED_LINK_MS = 3 * DAY_MS;
const ACCOUNTS_PER_EMAIL = 10;

export async function requestReset(accounts: Accounts, { address }: Visitor, nameOrEmail: string): Promise<void> {
  const { kit, config } = accounts;
  const { LUDOTECA_SMTP_URL: smtpUrl, LUDOTECA_PUBLIC_URL: publicUrl } = config;
  if (!smtpUrl || !publicUrl) {
    throw new Problem(409, 'email-off', 'This club sends no email. Ask an admin for a reset link.');
  }
  const max = config.LUDOTECA_RESET_REQUESTS_PER_HOUR;
  await limitRate(kit.redis, address, { max, perSeconds: 3600, of: 'reset requests' });
  // Not awaited, or the time taken would tell which addresses have an account.
  kit.life.detach('send reset links', emailLinks(accounts, nameOrEmail, smtpUrl, new URL(publicUrl)));
}

async function emailLinks(
  { db, kit, config }: Accounts,
  nameOrEmail: string,
  smtpUrl: string,
  club: URL,
): Promise<void> {
  const users = await db.user.findMany({
    where: nameOrEmail.includes('@')
      ? { email: nameOrEmail.trim().toLowerCase() }
      : { OR: [{ nameKey: nameKey(nameOrEmail) }, { signInKey: nameKey(nameOrEmail) }] },
    include: { settings: true },
    take: ACCOUNTS_PER_EMAIL,
  });
  for (const { id, name, email, settings } of users) {
    if (!email || !(await mayEmail(kit.redis, id, config.LUDOTECA_RESET_EMAILS_PER_HOUR))) continue;
    const { token } = await issueLink(db, id, EMAILED_LINK_MS);
    await sendResetMail(smtpUrl, {
      from: config.LUDOTECA_MAIL_FROM ?? `Ludoteca <ludoteca@${club.hostname}>`,
      to: email,
      language: settingsSchema.safeParse(settings?.settings).data?.language ?? 'en',
      name,
      url: resetUrl(club.origin, token),
    });
  }
}

/** So that nobody can flood a player's inbox. */
function mayEmail(redis: Redis, userId: string, max: number): Promise<boolean> {
  return limitRate(redis, userId, { max, perSeconds: 3600, of: 'reset emails' }).then(
    () => true,
    (error: unknown) => (error instanceof Problem ? false : Promise.reject(error)),
  );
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

/** Shuts out whoever had the old one. */
export async function replacePassword(edit: UserEdit, passwordHash: string): Promise<void> {
  await edit.update({ passwordHash });
  await revokeLinks(edit.tx, edit.user.id);
  await edit.endSignIns();
}

/** A fragment is never sent to a server, so the token stays out of logs and `Referer` headers. */
function resetUrl(origin: string, token: string): string {
  return `${origin}/reset#${token}`;
}

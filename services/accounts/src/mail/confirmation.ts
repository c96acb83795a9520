import type { Database, Errand } from '@ludoteca/db';
import { Problem, type ReaderDetails } from '@ludoteca/protocol';
import { type Caller, DAY_MS, fromNow, hashToken, isAhead, limitRate } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { deadLink } from '../auth/links';
import { newToken } from '../auth/tokens';
import { addErrands, wakeCouriers } from '../errands/errands';
import { changeContact, ensureMayBeReached } from '../notices/contacts';
import { findReader } from '../notices/outgoing';
import { getUser } from '../users/rows';
import { ensureMailIsOn, Mailer } from './mailer';
import { MAIL_WORDING } from './wording';

/** For each account and for each address, since anyone can give a stranger's. */
const RATE = { max: 5, perSeconds: 86_400, of: 'confirmation emails' };

export async function askToConfirm(
  { db, kit, config }: Accounts,
  caller: Caller,
  details: ReaderDetails,
): Promise<void> {
  ensureMailIsOn(config);
  ensureMayBeReached(caller);
  const { email } = await getUser(db, caller.id);
  if (!email) throw new Problem(409, 'no-email', 'Give your account an email address first.');
  for (const subject of [caller.id, hashToken(email)]) await limitRate(kit.redis, subject, RATE);
  await changeContact(db, caller.id, details);
  await addErrands(db, [{ kind: 'confirmation', userId: caller.id, refs: [hashToken(email)] }]);
  wakeCouriers(kit, ['confirmation']);
}

export async function mailConfirmation(accounts: Accounts, errand: Errand): Promise<undefined> {
  const [addressHash] = errand.refs;
  const mailer = await Mailer.of(accounts);
  const reader = await findReader(accounts, errand.userId);
  if (!mailer || !reader?.user.email || hashToken(reader.user.email) !== addressHash) return;
  const { id: userId, name, email } = reader.user;
  const { token, tokenHash } = newToken();
  await accounts.db.emailConfirmation.create({ data: { tokenHash, userId, addressHash, expiresAt: fromNow(DAY_MS) } });
  await mailer.sendLink(
    email,
    MAIL_WORDING[reader.language].confirmation(name, mailer.clubName),
    `${mailer.origin}/email/confirm#${token}`,
  );
}

/** The link works again until it expires, so a second tap is no error. */
export async function confirmAddress(db: Database, token: string): Promise<void> {
  const link = await db.emailConfirmation.findUnique({
    where: { tokenHash: hashToken(token) },
    include: { user: true },
  });
  if (!link || !isAhead(link.expiresAt) || hashToken(link.user.email ?? '') !== link.addressHash) throw deadLink();
  const { userId, addressHash } = link;
  await db.contact.updateMany({ where: { userId, digest: 'off' }, data: { digest: 'hourly' } });
  // Whoever had the last address keeps no hold on this one.
  await db.contact.updateMany({
    where: { userId, OR: [{ confirmedHash: null }, { confirmedHash: { not: addressHash } }] },
    data: { confirmedHash: addressHash, unsubscribeToken: newToken().token },
  });
}

import type { Identity, Transaction, User } from '@ludoteca/db';
import { Problem } from '@ludoteca/protocol';
import { audit } from '../audit/log';
import type { UserEdit } from '../users/edit';
import type { Person } from './claims';
import { readProvider } from './settings';

export function findIdentity(db: Transaction, { issuer, subject }: Person): Promise<Identity | null> {
  return db.identity.findUnique({ where: { issuer_subject: { issuer, subject } } });
}

/** The user's link to the club's present provider. */
export async function identityOf(db: Transaction, userId: string): Promise<Identity | null> {
  const provider = await readProvider(db);
  return provider && db.identity.findFirst({ where: { userId, issuer: provider.issuer } });
}

export async function addIdentity({ tx, user }: UserEdit, person: Person): Promise<void> {
  const { issuer, subject, email } = person;
  const data = { issuer, subject, email, userId: user.id };
  if ((await tx.identity.createMany({ data, skipDuplicates: true })).count > 0) return;
  const holder = await findIdentity(tx, person);
  if (holder?.userId === user.id) return;
  throw holder
    ? new Problem(409, 'identity-taken', 'Another account of this club is linked to that one.')
    : new Problem(409, 'already-linked', 'This account is linked to someone else at the provider.');
}

/** For an account that was there before, and whose owner has just proved it theirs. */
export async function link(edit: UserEdit, person: Person): Promise<void> {
  await addIdentity(edit, person);
  await audit(edit.tx, edit.user, { action: 'sso.link', target: { type: 'user', id: edit.user.id } });
}

export async function unlink({ tx, user }: UserEdit): Promise<void> {
  if (user.passwordHash === null || (await readProvider(tx))?.passwords === false) {
    throw new Problem(409, 'only-way-in', 'Without this link you could not sign in.');
  }
  if ((await tx.identity.deleteMany({ where: { userId: user.id } })).count === 0) return;
  await audit(tx, user, { action: 'sso.unlink', target: { type: 'user', id: user.id } });
}

/**
 * With passwords off, they are still taken from pupils and admins who are not linked: a pupil may have only a card, and
 * `admin create`, which unlinks, is the way back into a club whose provider has failed.
 */
export async function takesPassword(db: Transaction, user: User | null): Promise<boolean> {
  if ((await readProvider(db))?.passwords !== false) return true;
  return user !== null && (user.pupil || user.role === 'admin') && !(await identityOf(db, user.id));
}

/** Without a user, it asks about people in general. */
export async function ensureTakesPassword(db: Transaction, user: User | null = null): Promise<void> {
  if (!(await takesPassword(db, user))) {
    throw new Problem(403, 'passwords-off', 'This club signs people in through its provider, not with passwords.');
  }
}

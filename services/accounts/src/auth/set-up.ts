import type { SignedIn } from '@ludoteca/protocol';
import { DAY_MS } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { notForPupils } from '../groups/access';
import { countAdmins } from '../users/admins';
import { NO_BAN } from '../users/bans';
import { createUser, editUser, type UserEdit } from '../users/edit';
import { nameTaken } from '../users/names';
import { findByName } from '../users/rows';
import { checkCredentials, hashNewPassword } from './credentials';
import { deadLink, findLink, issueLink, revokeLinks } from './links';
import { isPassword } from './passwords';
import { enrol, limitSignUps } from './registration';
import { replacePassword } from './reset';
import { signInDevice } from './sign-ins';
import { TWO_FACTOR_OFF } from './two-factor';
import type { Visitor } from './visitor';

const LINK_LIFETIME_MS = 7 * DAY_MS;

/** Only a hash is kept, so each start prints a new link. All of them die when the club gets an admin. */
export function setUpToken({ db }: Accounts): Promise<string | null> {
  return db.$transaction(async (tx) =>
    (await countAdmins(tx)) > 0 ? null : (await issueLink(tx, null, LINK_LIFETIME_MS)).token,
  );
}

/** The operator may have registered as a player before following the link, so their own account will do. */
export async function setUp(
  accounts: Accounts,
  visitor: Visitor,
  typed: { token: string; name: string; password: string },
): Promise<SignedIn> {
  await limitSignUps(accounts, visitor);
  if ((await findLink(accounts.db, typed.token)).userId !== null) throw deadLink();
  const existing = await findByName(accounts.db, typed.name);
  if (!existing) return enrol(accounts, visitor, await checkCredentials(accounts, typed), becomeFirstAdmin);
  if (!(await isPassword(existing.passwordHash, typed.password))) throw nameTaken();
  return editUser(accounts, existing.id, async (edit) => {
    await becomeFirstAdmin(edit);
    return signInDevice(edit, visitor);
  });
}

/** For the command line. An existing account gets the password, and loses its ban, second factor and provider. */
export async function createAdmin(
  accounts: Accounts,
  typed: { name: string; password: string },
): Promise<{ name: string; created: boolean }> {
  const existing = await findByName(accounts.db, typed.name);
  if (!existing || existing.guest) {
    return createUser(accounts, await checkCredentials(accounts, typed), async (edit) => {
      await promote(edit, null, 'admin.create');
      return { name: edit.user.name, created: true };
    });
  }
  const passwordHash = await hashNewPassword(accounts, typed.password);
  return editUser(accounts, existing.id, async (edit) => {
    await edit.update({ ...TWO_FACTOR_OFF, ...NO_BAN });
    await replacePassword(edit, passwordHash);
    await promote(edit, null, 'admin.restore');
    return { name: edit.user.name, created: false };
  });
}

async function becomeFirstAdmin(edit: UserEdit): Promise<void> {
  if ((await countAdmins(edit.tx)) > 0) throw deadLink();
  await promote(edit, edit.user, 'admin.set-up');
}

async function promote(edit: UserEdit, actor: { id: string } | null, action: string): Promise<void> {
  if (edit.user.pupil) throw notForPupils();
  await edit.update({ role: 'admin' });
  await revokeLinks(edit.tx, null);
  await audit(edit.tx, actor, { action, target: { type: 'user', id: edit.user.id } });
}

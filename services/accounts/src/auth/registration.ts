import { Problem, type SignedIn } from '@ludoteca/protocol';
import { limitRate } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { redeemInvitation } from '../club/invitations';
import { inEffect, readSwitches } from '../club/switches';
import { ensureTakesPassword } from '../sso/identities';
import { ensureDiskHasRoom } from '../upkeep/disk';
import { ensureNotBanned, ensureNotSuspended } from '../users/bans';
import { createUser, editUser, type NewMember, type UserEdit } from '../users/edit';
import { userOf } from '../users/views';
import { checkCredentials } from './credentials';
import { deviceExpiry, signInDevice } from './sign-ins';
import type { Visitor } from './visitor';

interface Registration {
  name: string;
  password: string;
  email?: string | null;
  invitation?: string;
}

export async function admitGuest(accounts: Accounts, visitor: Visitor): Promise<SignedIn> {
  await limitSignUps(accounts, visitor);
  if (!inEffect(await readSwitches(accounts.db)).guests) {
    throw new Problem(403, 'guests-off', 'This club does not take guests. Sign in or register.');
  }
  if (visitor.token) await ensureNotSuspended(accounts.db, visitor.token);
  await ensureDiskHasRoom(accounts.config);
  return createUser(accounts, null, (edit) => signInDevice(edit, visitor));
}

export async function register(accounts: Accounts, visitor: Visitor, typed: Registration): Promise<SignedIn> {
  await limitSignUps(accounts, visitor);
  const { registration } = await readSwitches(accounts.db);
  if (registration === 'closed') throw registrationClosed();
  await ensureTakesPassword(accounts.db);
  return enrol(accounts, visitor, await checkCredentials(accounts, typed), async ({ tx }) => {
    if (registration === 'invite-only') await redeemInvitation(tx, typed.invitation);
  });
}

export function registrationClosed(): Problem {
  return new Problem(403, 'registration-closed', 'This club is not taking new members. Ask its staff for an account.');
}

/** Makes a member, out of the visitor's guest if they are one. `admit` runs in the same transaction, and may refuse. */
export function enrol(
  accounts: Accounts,
  visitor: Visitor,
  credentials: NewMember,
  admit: (edit: UserEdit) => Promise<void>,
): Promise<SignedIn> {
  const { caller, token } = visitor;
  if (!caller?.guest || !token) {
    return createUser(accounts, credentials, async (edit) => {
      await admit(edit);
      return signInDevice(edit, visitor);
    });
  }
  return editUser(accounts, caller.id, async (edit) => {
    if (!edit.user.guest) throw new Problem(409, 'already-registered', 'This guest has just registered.');
    ensureNotBanned(edit.user);
    await edit.update({ ...credentials, guest: false, registeredAt: new Date() });
    await admit(edit);
    // They keep their token, since a new one would close the sockets of a match in progress.
    await edit.tx.signIn.updateMany({ where: { userId: caller.id }, data: { expiresAt: deviceExpiry(edit) } });
    return { token, user: userOf(edit.user) };
  });
}

export function limitSignUps({ kit, config }: Accounts, { address }: Visitor): Promise<void> {
  return limitRate(kit.redis, address, { max: config.LUDOTECA_SIGN_UPS_PER_MINUTE, perSeconds: 60, of: 'sign-ups' });
}

import type { Database } from '@ludoteca/db';
import { Problem, type SignedIn, type SignIn } from '@ludoteca/protocol';
import { DAY_MS, ensureLength, fromNow } from '@ludoteca/service-kit';
import { ensureNotBanned } from '../users/bans';
import type { UserEdit } from '../users/edit';
import { userOf } from '../users/views';
import { newToken } from './tokens';
import type { Visitor } from './visitor';

/** A guest has no other way back in, so their sign-in lasts as long as they do. */
export function deviceExpiry({ user, accounts }: UserEdit): Date | null {
  return user.guest ? null : fromNow(accounts.config.LUDOTECA_SIGN_IN_DAYS * DAY_MS);
}

/** Past the limit on devices, the oldest is signed out. */
export async function signInDevice(edit: UserEdit, { device }: Visitor): Promise<SignedIn> {
  const { tx, user, accounts } = edit;
  ensureNotBanned(user);
  const devices = { userId: user.id, kind: 'device' } as const;
  const surplus = await tx.signIn.findMany({
    where: devices,
    orderBy: { createdAt: 'desc' },
    skip: accounts.config.LUDOTECA_DEVICES_PER_USER - 1,
  });
  if (surplus.length > 0) await edit.endSignIns({ id: { in: surplus.map(({ id }) => id) } });
  const { token, tokenHash } = newToken();
  await tx.signIn.create({ data: { ...devices, tokenHash, label: device, expiresAt: deviceExpiry(edit) } });
  return { token, user: userOf(user) };
}

export async function createApiToken(edit: UserEdit, label: string): Promise<{ id: string; token: string }> {
  const { tx, user, accounts } = edit;
  ensureNotBanned(user);
  ensureLength('A label', label, accounts.config.LUDOTECA_TOKEN_LABEL_LENGTH);
  const tokens = { userId: user.id, kind: 'token' } as const;
  const max = accounts.config.LUDOTECA_TOKENS_PER_USER;
  if ((await tx.signIn.count({ where: tokens })) >= max) {
    throw new Problem(409, 'too-many-tokens', `An account may have ${max} API tokens. Revoke one first.`, {
      values: { limit: max },
    });
  }
  const { token, tokenHash } = newToken();
  const { id } = await tx.signIn.create({ data: { ...tokens, tokenHash, label } });
  return { id, token };
}

export async function signOutOtherDevices(edit: UserEdit, keptId: string): Promise<void> {
  await edit.endSignIns({ kind: 'device', id: { not: keptId } });
}

export async function listSignIns(db: Database, userId: string, currentId?: string): Promise<SignIn[]> {
  const rows = await db.signIn.findMany({
    where: { userId, OR: [{ expiresAt: null }, { expiresAt: { gt: new Date() } }] },
    orderBy: { createdAt: 'desc' },
  });
  return rows.map(({ id, kind, label, createdAt, expiresAt }) => ({
    id,
    kind,
    label,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt?.toISOString() ?? null,
    current: id === currentId,
  }));
}

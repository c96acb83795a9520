import { Problem } from '@ludoteca/protocol';
import { Secret, TOTP } from 'otpauth';
import { audit } from '../audit/log';
import { readBrand } from '../brand/brand';
import type { UserEdit } from '../users/edit';
import { signOutOtherDevices } from './sign-ins';

export const TWO_FACTOR_OFF = { totpSecret: null, totpStep: null };

export async function beginTwoFactor(edit: UserEdit): Promise<{ secret: string; uri: string }> {
  ensureOff(edit);
  // Authenticator apps take a colon for the end of the issuer.
  const issuer = (await readBrand(edit.tx)).name.replaceAll(':', ' ');
  const totp = new TOTP({ issuer, label: edit.user.name, secret: new Secret({ size: 20 }) });
  await edit.update({ totpSecret: totp.secret.base32 });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

export async function confirmTwoFactor(edit: UserEdit, code: string, signInId: string): Promise<void> {
  ensureOff(edit);
  await acceptCode(edit, code, 403);
  await signOutOtherDevices(edit, signInId);
  await audit(edit.tx, edit.user, { action: 'two-factor.enable', target: { type: 'user', id: edit.user.id } });
}

export async function disableTwoFactor(edit: UserEdit, code: string): Promise<void> {
  await acceptCode(edit, code, 403);
  await edit.update(TWO_FACTOR_OFF);
  await audit(edit.tx, edit.user, { action: 'two-factor.disable', target: { type: 'user', id: edit.user.id } });
}

/** Allows for a clock one step out, and takes each code once. Throws with `status` otherwise. */
export async function acceptCode(edit: UserEdit, code: string, status: number): Promise<void> {
  const { totpSecret, totpStep } = edit.user;
  const step = totpSecret === null ? null : stepOf(totpSecret, code.replace(/\s/g, ''));
  if (step === null || step <= (totpStep ?? 0)) {
    throw new Problem(status, 'wrong-code', 'This code is wrong or was used already. Wait for the next one.');
  }
  await edit.update({ totpStep: step });
}

function stepOf(secret: string, token: string): number | null {
  if (!/^\d{6}$/.test(token)) return null;
  const totp = new TOTP({ secret });
  const timestamp = Date.now();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

function ensureOff({ user }: UserEdit): void {
  if (user.totpStep !== null) throw new Problem(409, 'two-factor-on', 'Two-factor sign-in is on already.');
}

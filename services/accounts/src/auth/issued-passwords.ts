import type { User } from '@ludoteca/db';
import { hashToken } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { hashPassword, inventSpokenPassword } from './passwords';

// A password that the club makes up is kept for a while, so that a lost reply or a jammed printer costs nothing. It is
// in Redis, and so in no backup; and under its hash, so it names nobody and is not found once it has been changed.

const KEPT_SECONDS = 14 * 24 * 60 * 60;

const keyOf = (passwordHash: string | null): string => `accounts:issued:${hashToken(passwordHash ?? '')}`;

export async function issuePassword({ kit, config }: Accounts): Promise<{ password: string; passwordHash: string }> {
  const password = inventSpokenPassword(config.LUDOTECA_PASSWORD_MIN_LENGTH);
  const passwordHash = await hashPassword(password);
  await kit.redis.set(keyOf(passwordHash), password, 'EX', KEPT_SECONDS);
  return { password, passwordHash };
}

export function issuedPasswordOf({ kit }: Accounts, user: Pick<User, 'passwordHash'>): Promise<string | null> {
  return kit.redis.get(keyOf(user.passwordHash));
}

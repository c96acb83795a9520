import { Problem } from '@ludoteca/protocol';
import * as z from 'zod';
import type { Accounts } from '../accounts';
import { readSwitches } from '../club/switches';
import type { Credentials } from '../users/edit';
import { checkName, type NameRules } from '../users/names';
import { checkPassword, hashPassword } from './passwords';

const emailSchema = z.email({ pattern: /^[^\s\p{Cc}@",;:<>()[\]\\]{1,64}@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]+$/u });

export async function nameRules({ db, config }: Accounts): Promise<NameRules> {
  return { maxLength: config.LUDOTECA_NAME_MAX_LENGTH, filteredWords: (await readSwitches(db)).filteredWords };
}

/** An empty address is no address. */
export function checkEmail(typed: string | null | undefined): string | null {
  const email = typed?.trim().toLowerCase();
  if (!email) return null;
  if (!emailSchema.safeParse(email).success) {
    throw new Problem(400, 'email-invalid', 'This does not look like an email address. Correct it or leave it out.');
  }
  return email;
}

export function hashNewPassword({ config }: Accounts, password: string): Promise<string> {
  return hashPassword(checkPassword(password, config.LUDOTECA_PASSWORD_MIN_LENGTH));
}

export async function checkCredentials(
  accounts: Accounts,
  typed: { name: string; password: string; email?: string | null },
): Promise<Credentials> {
  return {
    name: checkName(typed.name, await nameRules(accounts)),
    email: checkEmail(typed.email),
    passwordHash: await hashNewPassword(accounts, typed.password),
  };
}

import { randomInt, randomUUID } from 'node:crypto';
import { Problem } from '@ludoteca/protocol';
import { hash, verify } from '@node-rs/argon2';

/** OWASP's minimum for argon2id, the library's default variant. A hash records its own costs, so these can rise. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Spelt alike in English, Spanish and Catalan. */
const SPOKEN = 'puma panda koala cobra orca kiwi mango piano radar delta coral polar solar tango samba banjo'.split(
  ' ',
);

let decoy: Promise<string> | undefined;

export function checkPassword(password: string, minLength: number): string {
  if ([...password].length < minLength) {
    throw new Problem(400, 'password-short', `A password has at least ${minLength} characters.`, {
      values: { limit: minLength },
    });
  }
  return password;
}

/** Keyboards differ in how they spell an accented letter, so the form is settled first. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COSTS);
}

/** It takes as long without a hash as with one. Stray spaces at its ends, from a sheet or a phone, are forgiven. */
export async function isPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  decoy ??= hashPassword(randomUUID());
  for (const typed of new Set([password, password.trim()])) {
    if (await verify(passwordHash ?? (await decoy), typed.normalize('NFKC'))) return Boolean(passwordHash);
  }
  return false;
}

/** Such as `puma-482-915`, for a leader to read aloud. There are 16 million, and guesses are limited. */
export function inventSpokenPassword(minLength: number): string {
  const number = (): string => String(randomInt(1000)).padStart(3, '0');
  const numbers = Array.from({ length: Math.max(2, Math.ceil((minLength - 4) / 4)) }, number);
  return [SPOKEN[randomInt(SPOKEN.length)], ...numbers].join('-');
}

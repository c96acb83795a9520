import { randomInt } from 'node:crypto';
import { Problem } from '@ludoteca/protocol';
import { hash, verify } from '@node-rs/argon2';

/** OWASP's minimum for argon2id, the library's default variant. A hash records its own costs, so these can rise. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
/** No vowels, so it spells nothing, and no characters that look alike on paper. */
const READABLE = 'bcdfghjkmnpqrstvwxz23456789';

/** Spelt alike in English, Spanish and Catalan. */
const SPOKEN = 'puma panda koala cobra orca kiwi mango piano radar delta coral polar solar tango samba banjo'.split(
  ' ',
);

let decoy: Promise<string> | undefined;

export function checkPassword(password: string, minLength: number): string {
  if ([...password].length < minLength) {
    throw new Problem(400, 'password-short', `A password has at least ${minLength} characters.`);
  }
  return password;
}

/** Keyboards differ in how they spell an accented letter, so the form is settled first. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COSTS);
}

/** It takes as long without a hash as with one. */
export async function isPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  decoy ??= hashPassword(inventPassword(32));
  return (await verify(passwordHash ?? (await decoy), password.normalize('NFKC'))) && Boolean(passwordHash);
}

/** Groups of three, such as `k7m-xq4-b9t`, for a child to copy from a slip of paper. */
export function inventPassword(minLength: number): string {
  const group = (): string => Array.from({ length: 3 }, () => READABLE[randomInt(READABLE.length)]).join('');
  return Array.from({ length: Math.max(3, Math.ceil((minLength + 1) / 4)) }, group).join('-');
}

/** Such as `puma-482-915`, for a leader to read aloud. There are 16 million, and guesses are limited. */
export function inventSpokenPassword(minLength: number): string {
  const number = (): string => String(randomInt(1000)).padStart(3, '0');
  const numbers = Array.from({ length: Math.max(2, Math.ceil((minLength - 4) / 4)) }, number);
  return [SPOKEN[randomInt(SPOKEN.length)], ...numbers].join('-');
}

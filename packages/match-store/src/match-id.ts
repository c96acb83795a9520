import { randomBytes } from 'node:crypto';

const MATCH_ID = /^[\w-]{1,64}$/;

/** 96 random bits: a private match is unlisted, and its address cannot be guessed. */
export function newMatchId(): string {
  return randomBytes(12).toString('base64url');
}

/** Only such text may become part of a key. */
export function isMatchId(text: string): boolean {
  return MATCH_ID.test(text);
}

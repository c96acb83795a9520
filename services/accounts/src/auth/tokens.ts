import { randomBytes } from 'node:crypto';
import { hashToken } from '@ludoteca/service-kit';

/** 256 random bits. Only the hash is ever stored. */
export function newToken(): { token: string; tokenHash: string } {
  const token = randomBytes(32).toString('base64url');
  return { token, tokenHash: hashToken(token) };
}

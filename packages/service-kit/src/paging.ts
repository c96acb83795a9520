import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { Problem } from '@ludoteca/protocol';
import * as z from 'zod';
import { parseJson } from './json';

export interface PageQuery {
  cursor?: string;
  limit: number;
}

export interface Page<Row> {
  rows: Row[];
  nextCursor: string | null;
}

/** A position in a list that is ordered by a BIGINT. */
export const serialPosition = z
  .string()
  .regex(/^\d{1,18}$/)
  .transform(BigInt);

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** The veil cannot look inside a cursor, so one that may name a user whom the caller cannot see is sealed with a secret. */
export interface Seal {
  close(plain: Buffer): Buffer;
  open(sealed: Buffer): Buffer;
}

export function cursorSeal(secret: string): Seal {
  const key = Buffer.from(hkdfSync('sha256', secret, '', 'cursor', 32));
  return {
    close(plain) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key, nonce);
      return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    },
    open(sealed) {
      const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
    },
  };
}

/** Where the previous page ended, or undefined on the first. */
export function readCursor<Position>(
  schema: z.ZodType<Position>,
  cursor: string | undefined,
  seal?: Seal,
): Position | undefined {
  if (!cursor) return undefined;
  try {
    const bytes = Buffer.from(cursor, 'base64url');
    return schema.parse(parseJson((seal?.open(bytes) ?? bytes).toString()));
  } catch {
    throw new Problem(400, 'invalid-request', 'This cursor is not from this list. Start again from the first page.');
  }
}

/** Fetch one row more than `limit`: it tells whether another page follows. */
export function pageOf<Row>(fetched: Row[], limit: number, positionOf: (row: Row) => unknown, seal?: Seal): Page<Row> {
  const last = fetched.length > limit ? fetched[limit - 1] : undefined;
  const rows = fetched.slice(0, limit);
  if (last === undefined) return { rows, nextCursor: null };
  const bytes = Buffer.from(JSON.stringify(positionOf(last)));
  return { rows, nextCursor: (seal?.close(bytes) ?? bytes).toString('base64url') };
}

export async function* everyRow<Row>(fetchPage: (query: PageQuery) => Promise<Page<Row>>): AsyncGenerator<Row> {
  let cursor: string | undefined;
  do {
    const page = await fetchPage({ cursor, limit: 1000 });
    yield* page.rows;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

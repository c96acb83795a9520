import { Problem } from '@ludoteca/protocol';
import { parseJson } from '@ludoteca/service-kit';
import type * as z from 'zod';

export function encodeCursor(position: unknown): string {
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

export function decodeCursor<Position>(schema: z.ZodType<Position>, cursor: string | undefined): Position | undefined {
  if (cursor === undefined) return undefined;
  try {
    return schema.parse(parseJson(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Problem(400, 'invalid-request', 'This cursor is not one that this list gave. Start again without one.');
  }
}

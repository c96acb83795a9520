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

/** Where the previous page ended, or undefined on the first. */
export function readCursor<Position>(schema: z.ZodType<Position>, cursor: string | undefined): Position | undefined {
  if (!cursor) return undefined;
  try {
    return schema.parse(parseJson(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Problem(400, 'invalid-request', 'This cursor is not from this list. Start again from the first page.');
  }
}

/** Fetch one row more than `limit`: it tells whether another page follows. */
export function pageOf<Row>(fetched: Row[], limit: number, positionOf: (row: Row) => unknown): Page<Row> {
  const last = fetched.length > limit ? fetched[limit - 1] : undefined;
  return {
    rows: fetched.slice(0, limit),
    nextCursor: last === undefined ? null : Buffer.from(JSON.stringify(positionOf(last))).toString('base64url'),
  };
}

export async function* everyRow<Row>(fetchPage: (query: PageQuery) => Promise<Page<Row>>): AsyncGenerator<Row> {
  let cursor: string | undefined;
  do {
    const page = await fetchPage({ cursor, limit: 1000 });
    yield* page.rows;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}

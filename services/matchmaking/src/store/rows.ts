import { Problem } from '@ludoteca/protocol';
import { notFound } from '@ludoteca/service-kit';

const ROW_ID = /^\d{1,18}$/;

export function rowId(text: string, thing: string): bigint {
  if (!ROW_ID.test(text)) throw notFound(thing);
  return BigInt(text);
}

interface PageQuery {
  where: { id?: { lt: bigint } };
  orderBy: { id: 'desc' };
  take: number;
}

/** One page of rows, newest first. */
export async function newestFirst<Row extends { id: bigint }>(
  { cursor, limit }: { cursor?: string; limit: number },
  find: (query: PageQuery) => Promise<Row[]>,
): Promise<{ rows: Row[]; nextCursor: string | null }> {
  if (cursor !== undefined && !ROW_ID.test(cursor)) {
    throw new Problem(400, 'invalid-request', 'cursor: use the nextCursor of the page before.');
  }
  const found = await find({
    where: cursor ? { id: { lt: BigInt(cursor) } } : {},
    orderBy: { id: 'desc' },
    take: limit + 1,
  });
  const rows = found.slice(0, limit);
  return { rows, nextCursor: found.length > limit ? String(rows.at(-1)?.id) : null };
}

import { notFound, type Page, type PageQuery, pageOf, readCursor, serialPosition } from '@ludoteca/service-kit';

export function rowId(text: string, thing: string): bigint {
  const { data } = serialPosition.safeParse(text);
  if (data === undefined) throw notFound(thing);
  return data;
}

interface RowQuery {
  where: { id: { lt: bigint | undefined } };
  orderBy: { id: 'desc' };
  take: number;
}

/** One page of rows, newest first. */
export async function newestFirst<Row extends { id: bigint }>(
  { cursor, limit }: PageQuery,
  find: (query: RowQuery) => Promise<Row[]>,
): Promise<Page<Row>> {
  const where = { id: { lt: readCursor(serialPosition, cursor) } };
  return pageOf(await find({ where, orderBy: { id: 'desc' }, take: limit + 1 }), limit, ({ id }) => String(id));
}

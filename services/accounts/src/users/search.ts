import { type Database, Prisma, type User } from '@ludoteca/db';
import { nameKey, type UserFilter } from '@ludoteca/protocol';
import { type Page, type PageQuery, pageOf, readCursor, serialPosition } from '@ludoteca/service-kit';
import * as z from 'zod';
import { isGuestName, searchForm } from './names';

export const IS_BANNED = Prisma.sql`ban_reason IS NOT NULL AND (banned_until IS NULL OR banned_until > now())`;

// Written as SQL with no parameters, so that Postgres can tell that each fits its partial index.
const FILTERS: Record<UserFilter, Prisma.Sql> = {
  all: Prisma.sql`TRUE`,
  members: Prisma.sql`NOT guest`,
  guests: Prisma.sql`guest`,
  staff: Prisma.sql`role <> 'player'`,
  bots: Prisma.sql`bot`,
  banned: IS_BANNED,
  muted: Prisma.sql`muted_until > now()`,
};

const LAST_CHARACTER = '\u{10ffff}';
const termPosition = z.tuple([z.string(), z.string()]);

export interface UserQuery extends PageQuery {
  search?: string;
  filter: UserFilter;
}

export async function findUsers(db: Database, query: UserQuery): Promise<Page<User>> {
  const { search = '' } = query;
  if (search === '') return newestFirst(db, query, FILTERS.all);
  if (z.uuid().safeParse(search).success) return newestFirst(db, query, Prisma.sql`id = ${search.toLowerCase()}`);
  if (search.includes('@')) return newestFirst(db, query, Prisma.sql`email = ${search.toLowerCase()}`);
  if (isGuestName(search)) return newestFirst(db, query, Prisma.sql`name_key = ${nameKey(search)}`);
  return findMembersByName(db, query);
}

/** A condition on `search_terms`: a word of the name starts with this text. */
export function termStartsWith(text: string): Prisma.Sql {
  const prefix = searchForm(text);
  return prefix === '' ? Prisma.sql`FALSE` : Prisma.sql`term >= ${prefix} AND term < ${prefix + LAST_CHARACTER}`;
}

/** In order of the matching word. A name with two such words is listed at the first of them. */
export async function findMembersByName(db: Database, query: UserQuery): Promise<Page<User>> {
  const { search = '', filter, cursor, limit } = query;
  const prefix = searchForm(search);
  if (prefix === '' || filter === 'guests') return { rows: [], nextCursor: null };
  // This is the scan's only lower bound: given a second, Postgres may start from the wrong one.
  const [term, id] = readCursor(termPosition, cursor) ?? [prefix, ''];
  const hits = filter === 'all' || filter === 'members' ? everyHit(prefix) : hitsAmongFew(prefix, FILTERS[filter]);
  const found = await db.$queryRaw<{ id: string; term: string }[]>`
    SELECT id, term FROM (${hits}) AS hits WHERE (term, id) > (${term}, ${id}) ORDER BY term, id LIMIT ${limit + 1}`;
  return withUsers(
    db,
    pageOf(found, limit, (row) => [row.term, row.id]),
  );
}

/** Read in the index's own order, so a page costs the same however many names match. */
function everyHit(prefix: string): Prisma.Sql {
  return Prisma.sql`
    SELECT user_id AS id, term FROM accounts.search_terms AS hit
    WHERE term < ${prefix + LAST_CHARACTER} AND NOT EXISTS (
      SELECT FROM accounts.search_terms WHERE user_id = hit.user_id AND term < hit.term AND left(term, length(${prefix})) = ${prefix})`;
}

/** Few users pass the other filters, so this starts from them rather than walk every matching name. */
function hitsAmongFew(prefix: string, filter: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT id, term FROM accounts.users, LATERAL (
      SELECT min(term) FILTER (WHERE ${termStartsWith(prefix)}) AS term FROM accounts.search_terms WHERE user_id = id
    ) AS first_match
    WHERE ${filter}`;
}

async function newestFirst(
  db: Database,
  { filter, cursor, limit }: UserQuery,
  condition: Prisma.Sql,
): Promise<Page<User>> {
  const before = readCursor(serialPosition, cursor);
  const found = await db.$queryRaw<{ id: string; number: bigint }[]>`
    SELECT id, number FROM accounts.users
    WHERE ${condition} AND ${FILTERS[filter]} ${before === undefined ? Prisma.empty : Prisma.sql`AND number < ${before}`}
    ORDER BY number DESC LIMIT ${limit + 1}`;
  return withUsers(
    db,
    pageOf(found, limit, (row) => String(row.number)),
  );
}

async function withUsers(db: Database, { rows, nextCursor }: Page<{ id: string }>): Promise<Page<User>> {
  const users = await db.user.findMany({ where: { id: { in: rows.map(({ id }) => id) } } });
  const byId = new Map(users.map((user) => [user.id, user]));
  return { rows: rows.flatMap(({ id }) => byId.get(id) ?? []), nextCursor };
}

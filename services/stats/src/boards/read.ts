import { type Participation, Prisma, type Transaction } from '@ludoteca/db';
import type { BoardPlayers, RecordPlace } from '@ludoteca/protocol';
import { ALL_TIME } from '../seasons/seasons';
import { BAND_BITS, PROGRAMS_PREFIX, SHELTERED_PREFIX } from './refresh';

// Every list and rank here uses one order, by score and then by user id, both falling, and one tie rule: equal scores
// share the rank of the first of them.

export interface Board {
  game: string;
  /** As `boardName` gives it. */
  board: string;
  season: number;
  /** Makes it the board of these users alone, sheltered pupils included. */
  among?: readonly string[];
}

export interface Place {
  score: number;
  userId: string;
}

interface Row extends Place {
  name: string;
  bot: boolean;
  provisional: boolean;
  matchId: string | null;
}

export interface RankedRow extends Row {
  rank: number;
}

/** `measure` is `rating:<mode>`, `points`, `time:<board>` or `puzzles`. */
export function boardName(players: BoardPlayers, measure: string): string {
  return players === 'programs' ? PROGRAMS_PREFIX + measure : measure;
}

export async function rankOfScore(db: Transaction, board: Board, score: number): Promise<number> {
  const band = score >> BAND_BITS;
  const [row] = board.among
    ? await db.$queryRaw<{ above: number }[]>`
    SELECT COUNT(*)::int AS above FROM stats.board_entries WHERE ${on(board)} AND score > ${score}`
    : await db.$queryRaw<{ above: number }[]>`
    SELECT (
      (SELECT COALESCE(SUM(entries), 0) FROM stats.board_bands WHERE ${on(board)} AND band > ${band}) +
      (SELECT COUNT(*) FROM stats.board_entries WHERE ${on(board)} AND score > ${score} AND score < ${(band + 1) * 2 ** BAND_BITS})
    )::int AS above`;
  return (row?.above ?? 0) + 1;
}

export async function entryOf(db: Transaction, board: Board, userId: string): Promise<RankedRow | undefined> {
  const [row] = await select(db, board, Prisma.sql`user_id = ${userId}`, 1);
  return row && { ...row, rank: await rankOfScore(db, board, row.score) };
}

export async function entriesAfter(
  db: Transaction,
  board: Board,
  after: Place | undefined,
  limit: number,
): Promise<RankedRow[]> {
  return rankRun(db, board, await select(db, board, after ? below(after) : Prisma.sql`TRUE`, limit));
}

/** As many above as below, or more below when the place is near the top. */
export async function entriesAround(db: Transaction, board: Board, own: Row, limit: number): Promise<RankedRow[]> {
  const above = await select(
    db,
    board,
    Prisma.sql`(score, user_id) > (${own.score}, ${own.userId})`,
    (limit - 1) >> 1,
    'ASC',
  );
  const under = await select(db, board, below(own), limit - 1 - above.length);
  return rankRun(db, board, [...above.toReversed(), own, ...under]);
}

/** With the ranks that they have on the whole board. */
export async function entriesOf(
  db: Transaction,
  board: Board,
  userIds: readonly string[],
  after: Place | undefined,
  limit: number,
): Promise<RankedRow[]> {
  const rows = await select(
    db,
    board,
    Prisma.sql`user_id = ANY(${userIds}) AND ${after ? below(after) : Prisma.sql`TRUE`}`,
    limit,
  );
  const ranked: RankedRow[] = [];
  for (const row of rows) ranked.push({ ...row, rank: await rankOfScore(db, board, row.score) });
  return ranked;
}

/** Where a match's times stand on the all-time boards. Only a listed player's best time is on one. */
export async function recordPlacesOf(db: Transaction, parts: readonly Participation[]): Promise<RecordPlace[]> {
  const entries = await db.boardEntry.findMany({
    where: { season: ALL_TIME, OR: parts.map(({ userId, game, matchId }) => ({ userId, game, matchId })) },
  });
  const places: RecordPlace[] = [];
  for (const { userId, seat } of parts) {
    for (const entry of entries.filter(
      (entry) => entry.userId === userId && !entry.board.startsWith(SHELTERED_PREFIX),
    )) {
      const board = entry.board.replace(/^.*?time:/, '');
      places.push({ seat, board, rank: await rankOfScore(db, entry, entry.score) });
    }
  }
  return places;
}

/** Ranks consecutive rows. They may begin in the middle of a tie, so counting can only start at the second score. */
async function rankRun(db: Transaction, board: Board, rows: readonly Row[]): Promise<RankedRow[]> {
  const [first] = rows;
  if (!first) return [];
  const firstRank = await rankOfScore(db, board, first.score);
  const secondAt = rows.findIndex(({ score }) => score !== first.score);
  const second = rows[secondAt];
  const secondRank = second ? await rankOfScore(db, board, second.score) : 0;
  return rows.map((row) => ({
    ...row,
    rank:
      row.score === first.score
        ? firstRank
        : secondRank + rows.findIndex(({ score }) => score === row.score) - secondAt,
  }));
}

function select(
  db: Transaction,
  board: Board,
  where: Prisma.Sql,
  limit: number,
  direction: 'ASC' | 'DESC' = 'DESC',
): Promise<Row[]> {
  const order = Prisma.raw(`score ${direction}, user_id ${direction}`);
  return db.$queryRaw`
    SELECT user_id AS "userId", score, provisional, match_id AS "matchId", name, bot
    FROM (SELECT * FROM stats.board_entries WHERE ${on(board)} AND ${where} ORDER BY ${order} LIMIT ${limit}) entries
    JOIN stats.players ON players.id = user_id
    ORDER BY ${order}`;
}

function on({ game, board, season, among }: Board): Prisma.Sql {
  const entries = among
    ? Prisma.sql`user_id = ANY(${among}) AND board IN (${board}, ${SHELTERED_PREFIX + board})`
    : Prisma.sql`board = ${board}`;
  return Prisma.sql`game = ${game} AND ${entries} AND season = ${season}`;
}

function below({ score, userId }: Place): Prisma.Sql {
  return Prisma.sql`(score, user_id) < (${score}, ${userId})`;
}

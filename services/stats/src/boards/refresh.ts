import { createDatabase, Prisma, type Transaction } from '@ludoteca/db';
import type { Config } from '../config';
import { SETTLING_PUZZLES } from '../puzzles/solver';
import { ALL_TIME } from '../seasons/seasons';

/** A band holds 2 to this power scores. */
export const BAND_BITS = 4;

/** Before the name of a board that lists bot accounts. */
export const PROGRAMS_PREFIX = 'programs:';

/** Sheltered pupils' entries are kept apart under this prefix, so that the club's boards neither list nor count them. */
export const SHELTERED_PREFIX = 'sheltered:';

/** Whose entries to work out again. `season` stands for itself and all-time. Without `userIds` it is a whole game. */
export type Scope =
  | { userIds: readonly string[]; game?: string; season?: number }
  | { userIds?: undefined; game: string; season?: undefined };

interface BandChange {
  game: string;
  board: string;
  season: number;
  band: number;
  entries: number;
}

/** Refreshes of a few players share this advisory lock, and a rebuild takes it alone. */
const REBUILD_LOCK = 7_001;
const REBUILD_PATIENCE_MS = 10 * 60 * 1000;

/** On a connection of its own, since in a large club one statement can take longer than the service's pool waits. */
export async function rebuildBoards(config: Config, game: string): Promise<void> {
  const db = createDatabase(config.DATABASE_URL, REBUILD_PATIENCE_MS);
  try {
    await db.$transaction((tx) => refreshBoards(tx, config, { game }));
  } finally {
    await db.$disconnect();
  }
}

/** The only writer of the boards: it derives entries from ratings, totals, records and solvers. The players must be locked. */
export async function refreshBoards(tx: Transaction, config: Config, { userIds, game, season }: Scope): Promise<void> {
  await (userIds
    ? tx.$executeRaw`SELECT pg_advisory_xact_lock_shared(${REBUILD_LOCK})`
    : tx.$executeRaw`SELECT pg_advisory_xact_lock(${REBUILD_LOCK})`);
  const whose = Prisma.join(
    [...(userIds ? [Prisma.sql`user_id = ANY(${userIds})`] : []), ...(game ? [Prisma.sql`game = ${game}`] : [])],
    ' AND ',
  );
  const when = season === undefined ? Prisma.sql`TRUE` : Prisma.sql`season IN (${ALL_TIME}, ${season})`;

  const removed = await countByBand(tx, -1, Prisma.sql`DELETE FROM stats.board_entries WHERE ${whose} AND ${when}`);
  const added = await countByBand(
    tx,
    1,
    Prisma.sql`
      INSERT INTO stats.board_entries (user_id, game, board, season, score, provisional, match_id)
      SELECT user_id, game,
        CASE WHEN players.sheltered THEN ${SHELTERED_PREFIX} ELSE '' END ||
          CASE WHEN players.bot THEN ${PROGRAMS_PREFIX} || board ELSE board END,
        season, score, provisional, match_id
      FROM (${scoresOf(whose, config.LUDOTECA_SETTLING_MATCHES)}) scores
      JOIN stats.players ON players.id = scores.user_id
      WHERE ${when} AND NOT (players.guest OR players.hidden OR players.expelled OR players.deleted)`,
  );
  // A rebuild trusts nothing that was there, the bands included.
  if (!userIds) await tx.boardBand.deleteMany({ where: { game } });
  await changeBands(tx, userIds ? [...removed, ...added] : added);
}

function scoresOf(whose: Prisma.Sql, settlingMatches: number): Prisma.Sql {
  return Prisma.sql`
    SELECT user_id, game, 'rating:' || mode AS board, season, rating AS score,
      settling_matches < ${settlingMatches} AS provisional, NULL AS match_id
    FROM stats.ratings WHERE ${whose} AND matches > 0
    UNION ALL
    SELECT user_id, game, 'points', COALESCE(season, ${ALL_TIME}), SUM(points)::int, FALSE, NULL
    FROM stats.totals WHERE ${whose}
    GROUP BY user_id, game, ROLLUP (season) HAVING SUM(points) > 0
    UNION ALL
    SELECT user_id, game, 'time:' || board, COALESCE(season, ${ALL_TIME}), -MIN(time_ms), FALSE,
      (ARRAY_AGG(match_id ORDER BY time_ms, match_id))[1]
    FROM stats.records WHERE ${whose}
    GROUP BY user_id, game, board, ROLLUP (season)
    UNION ALL
    SELECT user_id, game, 'puzzles', ${ALL_TIME}, rating, attempted < ${SETTLING_PUZZLES}, NULL
    FROM stats.solvers WHERE ${whose} AND attempted > 0`;
}

function countByBand(tx: Transaction, sign: 1 | -1, write: Prisma.Sql): Promise<BandChange[]> {
  return tx.$queryRaw`
    WITH written AS (${write} RETURNING game, board, season, score >> ${BAND_BITS}::int AS band)
    SELECT game, board, season, band, COUNT(*)::int * ${sign}::int AS entries FROM written GROUP BY game, board, season, band`;
}

/** In one sorted statement, so that two transactions cannot each hold a band that the other wants. */
async function changeBands(tx: Transaction, changes: readonly BandChange[]): Promise<void> {
  if (changes.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO stats.board_bands AS bands (game, board, season, band, entries)
    SELECT game, board, season, band, SUM(entries)
    FROM jsonb_to_recordset(${JSON.stringify(changes)}::jsonb) AS change(game text, board text, season int, band int, entries int)
    GROUP BY game, board, season, band HAVING SUM(entries) <> 0 ORDER BY game, board, season, band
    ON CONFLICT (game, board, season, band) DO UPDATE SET entries = bands.entries + EXCLUDED.entries`;
}

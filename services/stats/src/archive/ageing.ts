import { Prisma } from '@ludoteca/db';
import { internal } from '@ludoteca/protocol';
import { callService, DAY_MS, fromNow, HOUR_MS } from '@ludoteca/service-kit';
import type { Stats } from '../stats';

// A match ages out by losing its log, which is nearly all of its size. Ratings, histories, reports on classes, voiding
// and the check against a repeated request all go by its row, which stays.

const UNWANTED_DAYS = 30;
/** The furthest that the console's charts look back. After that a row goes too, unless it is in someone's history. */
const ROW_DAYS = 366;
const LOOK_EVERY_MS = 60_000;
const SWEEP_EVERY_MS = HOUR_MS;
const BATCH = 500;

/** Aborted, or with nobody in it but bots and deleted guests. */
const IS_UNWANTED = Prisma.sql`(status = 'aborted' OR NOT EXISTS (
  SELECT FROM jsonb_array_elements(facts -> 'seats') seat LEFT JOIN stats.players ON players.id = seat ->> 'userId'
  WHERE seat ->> 'type' = 'user' AND (players.guest AND players.deleted) IS NOT TRUE))`;

/** A tournament's pages and files show its matches, and someone's best time of a season is a ghost to race. */
const IS_IN_USE = Prisma.sql`(facts @> '{"origin": {"type": "tournament"}}' OR EXISTS (
  SELECT FROM stats.records own WHERE match_id = matches.id AND NOT EXISTS (
    SELECT FROM stats.records better WHERE better.time_ms < own.time_ms
      AND (better.user_id, better.game, better.board, better.season) = (own.user_id, own.game, own.board, own.season))))`;

const daysAgo = (days: number): Date => fromNow(-days * DAY_MS);

export function keepAgeing(stats: Stats): void {
  let sweptAt = Number.NEGATIVE_INFINITY;
  stats.kit.life.every(LOOK_EVERY_MS, 'age the archive', async () => {
    if (performance.now() - sweptAt < SWEEP_EVERY_MS) return;
    await ageArchive(stats);
    sweptAt = performance.now();
  });
}

export async function ageArchive(stats: Stats): Promise<void> {
  const { kit, db } = stats;
  for (let after: string | undefined = ''; after !== undefined && !kit.life.isStopping; ) {
    const ids = await nextDue(stats, after);
    if (ids.length === 0) break;
    const { matchIds: reported } = await callService(kit.config, internal.reportedMatches, {});
    await db.archivedMatch.updateMany({
      where: { id: { in: ids.filter((id) => !reported.includes(id)) }, agedOutAt: null },
      data: { log: null, agedOutAt: new Date() },
    });
    after = ids[BATCH - 1];
  }
  for (let deleted = BATCH; deleted === BATCH && !kit.life.isStopping; ) {
    deleted = await db.$executeRaw`
      DELETE FROM stats.matches WHERE id IN (
        SELECT id FROM stats.matches WHERE aged_out_at IS NOT NULL AND ended_at < ${daysAgo(ROW_DAYS)}
          AND NOT EXISTS (SELECT FROM stats.participations WHERE match_id = id) LIMIT ${BATCH})`;
  }
}

/** A club that has just been upgraded or restored opens whole: its unwanted matches get their days from then. */
async function nextDue({ kit, db }: Stats, after: string): Promise<string[]> {
  const { memberMatchDays } = await kit.switches.get();
  const longAgo = daysAgo(UNWANTED_DAYS);
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM stats.matches
    WHERE id > ${after} AND aged_out_at IS NULL AND (
        ended_at < ${memberMatchDays === null ? null : daysAgo(memberMatchDays)}::timestamptz
        OR ended_at < ${longAgo} AND ${IS_UNWANTED}
          AND (SELECT started_at FROM _prisma_migrations WHERE migration_name LIKE '%_age_out') < ${longAgo})
      AND NOT ${IS_IN_USE}
    ORDER BY id LIMIT ${BATCH}`;
  return rows.map(({ id }) => id);
}

import type { Database } from '@ludoteca/db';
import { DAY_MS } from '@ludoteca/service-kit';

interface Ended {
  finished: number;
  abandoned: number;
  aborted: number;
}

/** The matches that ended in the last so many UTC days, today included. A day with none is still listed. */
export async function activityOf(
  db: Database,
  dayCount: number,
): Promise<{ days: (Ended & { date: string })[]; games: (Ended & { game: string })[] }> {
  const dates = Array.from({ length: dayCount }, (_, index) =>
    new Date(Date.now() - (dayCount - 1 - index) * DAY_MS).toISOString().slice(0, 10),
  );
  const rows = await db.$queryRaw<(Ended & { date: string; game: string })[]>`
    SELECT (ended_at AT TIME ZONE 'UTC')::date::text AS date, game,
      COUNT(*) FILTER (WHERE status = 'finished')::int AS finished,
      COUNT(*) FILTER (WHERE was_abandoned)::int AS abandoned,
      COUNT(*) FILTER (WHERE status = 'aborted')::int AS aborted
    FROM stats.matches WHERE ended_at >= ${`${dates[0]}T00:00:00Z`}::timestamptz GROUP BY 1, 2`;
  return {
    days: dates.map((date) => ({ date, ...sum(rows.filter((row) => row.date === date)) })),
    games: [...new Set(rows.map(({ game }) => game))]
      .sort()
      .map((game) => ({ game, ...sum(rows.filter((row) => row.game === game)) })),
  };
}

function sum(rows: readonly Ended[]): Ended {
  const total = (field: keyof Ended): number => rows.reduce((sum, row) => sum + row[field], 0);
  return { finished: total('finished'), abandoned: total('abandoned'), aborted: total('aborted') };
}

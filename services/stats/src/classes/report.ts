import { Prisma, type Transaction } from '@ludoteca/db';
import type { ReportRow } from '@ludoteca/protocol';
import type { UserCard } from '@ludoteca/service-kit';

export interface Period {
  from?: string;
  to?: string;
  game?: string;
}

/** One player's matches in one mode. The ratings are null if none of them was rated. */
interface Tally {
  userId: string;
  game: string;
  mode: string | null;
  played: number;
  won: number;
  drawn: number;
  before: number | null;
  after: number | null;
}

export async function reportOn(db: Transaction, roll: readonly UserCard[], period: Period): Promise<ReportRow[]> {
  const chosen = within(roll, period);
  const [tallies, times] = await Promise.all([
    db.$queryRaw<Tally[]>`
      SELECT user_id AS "userId", game, mode, COUNT(*)::int AS played,
        COUNT(*) FILTER (WHERE result = 'won')::int AS won,
        COUNT(*) FILTER (WHERE result = 'drawn')::int AS drawn,
        (ARRAY_AGG(rating_before ORDER BY ended_at, match_id) FILTER (WHERE mu_change IS NOT NULL))[1] AS before,
        (ARRAY_AGG(rating_after ORDER BY ended_at DESC, match_id DESC) FILTER (WHERE mu_change IS NOT NULL))[1] AS after
      FROM stats.participations
      WHERE ${chosen} AND NOT EXISTS (SELECT FROM stats.matches WHERE id = match_id AND voided_at IS NOT NULL)
      GROUP BY user_id, game, mode ORDER BY game, mode`,
    db.$queryRaw<{ userId: string; timeMs: number }[]>`
      SELECT user_id AS "userId", SUM(time_ms)::float8 AS "timeMs" FROM stats.play_times WHERE ${chosen} GROUP BY user_id`,
  ]);
  return roll.map(({ id: userId, name, pupil }) => {
    const own = tallies.filter((tally) => tally.userId === userId);
    const total = (count: 'played' | 'won' | 'drawn'): number => own.reduce((sum, tally) => sum + tally[count], 0);
    const [played, won, drawn] = [total('played'), total('won'), total('drawn')];
    return {
      userId,
      name,
      realName: pupil?.realName,
      played,
      won,
      drawn,
      lost: played - won - drawn,
      timePlayedMs: times.find((time) => time.userId === userId)?.timeMs ?? 0,
      ratings: own.flatMap(({ game, mode, before, after }) =>
        mode === null || before === null || after === null ? [] : { game, mode, before, after },
      ),
    };
  });
}

function within(roll: readonly UserCard[], { from, to, game }: Period): Prisma.Sql {
  const conditions = [
    Prisma.sql`user_id = ANY(${roll.map(({ id }) => id)})`,
    ...(from ? [Prisma.sql`ended_at >= ${new Date(from)}`] : []),
    ...(to ? [Prisma.sql`ended_at < ${new Date(to)}`] : []),
    ...(game ? [Prisma.sql`game = ${game}`] : []),
  ];
  return Prisma.join(conditions, ' AND ');
}

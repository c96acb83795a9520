import type { Database } from '@ludoteca/db';

interface Day {
  day: string;
  members: number;
  guests: number;
}

/** A guest who registers counts on both days. Deleted accounts count on neither. */
export function signUpsByDay(db: Database, days: number): Promise<Day[]> {
  return db.$queryRaw<Day[]>`
    SELECT to_char(start, 'YYYY-MM-DD') AS day,
      (SELECT count(*)::int FROM accounts.users
        WHERE registered_at >= start AND registered_at < start + interval '1 day') AS members,
      (SELECT count(*)::int FROM accounts.users
        WHERE created_at >= start AND created_at < start + interval '1 day'
          AND registered_at IS DISTINCT FROM created_at) AS guests
    FROM generate_series(${days - 1}::int, 0, -1) AS ago, date_trunc('day', now() - ago * interval '1 day') AS start
    ORDER BY start`;
}

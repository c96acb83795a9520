// Dealing a rated puzzle from a large stock, to someone who has seen many: npx tsx tests/bench/puzzles.ts [puzzles]
import { withConnection } from '@ludoteca/db/sql';
import { installTables } from '../../services/stats/src/puzzles/testing';
import { startTestStats } from '../../services/stats/src/testing';

const PUZZLES = Number(process.argv[2] ?? 3_000_000);
const SEEN = 5000;
/** Under the limit for a minute. */
const DEALS = 50;
const game = 'tables';

const stats = await startTestStats();
try {
  await installTables(stats, game, []);
  const { id, client } = await stats.player();
  await withConnection(stats.kit.config.DATABASE_URL, (db) =>
    db.query(`
      INSERT INTO stats.puzzles (id, game, rating, themes, data)
      SELECT md5(n::text)::uuid, '${game}', 400 + n % 2600, '{}', rpad(format('{"n": %s, "answers": [2, 3]}', n), 120)
      FROM generate_series(1, ${PUZZLES}) n;
      INSERT INTO stats.puzzle_attempts (id, user_id, game, puzzle_id, rated, status, first)
      SELECT id, '${id}', game, id, TRUE, 'solved', 'solved' FROM stats.puzzles WHERE rating < 1100 ORDER BY id LIMIT ${SEEN};
      ANALYZE`),
  );
  await client.puzzles.daily({ game });

  const times: number[] = [];
  for (let deal = 0; deal < DEALS; deal++) {
    const start = performance.now();
    const { attempt } = await client.puzzles.next({ game });
    times.push(performance.now() - start);
    await client.puzzles.giveUp(attempt);
  }
  times.sort((a, b) => a - b);
  console.log(`${PUZZLES} puzzles: median ${times[DEALS >> 1]?.toFixed(0)} ms, slowest ${times.at(-1)?.toFixed(0)} ms`);
} finally {
  await stats.stop();
}

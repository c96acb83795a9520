// A group's board and report in a large school: npx tsx tests/bench/classes.ts
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@ludoteca/client';
import { withConnection } from '@ludoteca/db/sql';
import { signInTestUser, startTestService } from '@ludoteca/service-kit/testing';
import { TestAccounts } from '../../services/accounts/src/testing';
import { buildApp } from '../../services/stats/src/app';
import { config } from '../../services/stats/src/config';

const CLASSES = 200;
/** A leader and 24 pupils. */
const CLASS_SIZE = 25;
const MATCHES_EACH = 100;
const REQUESTS = 400;
const TARGET_MS = 100;

/** Each pupil has a year of rated matches against a neighbour, stored in the order in which they were played. */
const SEED = `
  CREATE TEMP TABLE people AS
  SELECT gen_random_uuid()::text AS id, 'class-' || class AS class, place, 'user' || class || 'x' || place AS name
  FROM generate_series(1, ${CLASSES}) class, generate_series(0, ${CLASS_SIZE - 1}) place;
  INSERT INTO accounts.groups (id, kind, name) SELECT DISTINCT class, 'class'::accounts.group_kind, class FROM people;
  INSERT INTO accounts.users (id, name, name_key, guest, password_hash, pupil, real_name)
  SELECT id, name, name, false, 'none', place > 0, CASE WHEN place > 0 THEN md5(id) END FROM people;
  INSERT INTO accounts.memberships (group_id, user_id, role)
  SELECT class, id, (CASE WHEN place = 0 THEN 'leader' ELSE 'member' END)::accounts.group_role FROM people;
  INSERT INTO accounts.stale_mirrors (user_id) SELECT id FROM people;

  INSERT INTO stats.players (id, revision, name, guest, bot, sheltered) SELECT id, 1, name, false, false, place > 0 FROM people;
  INSERT INTO stats.ratings (user_id, game, mode, season, mu, sigma, rating, matches, settling_matches)
  SELECT id, 'chess', 'rapid', 0, 25, 3, 1000 + 1000 * random(), ${MATCHES_EACH}, 20 FROM people WHERE place > 0;
  CREATE TEMP TABLE parts AS
  SELECT concat_ws('/', n, class, (place + 1) / 2) AS match_id, id, place % 2 AS seat, now() - n * interval '3.5 days' AS ended_at
  FROM generate_series(1, ${MATCHES_EACH}) n, people WHERE place > 0 ORDER BY n DESC, class, place;
  INSERT INTO stats.matches (id, game, status, facts, ended_at)
  SELECT match_id, 'chess', 'finished', '{}', ended_at FROM parts WHERE seat = 0;
  INSERT INTO stats.participations (match_id, user_id, seat, game, mode, season, against, public, result, points, tallies,
    rating_before, rating_after, mu_change, sigma_change, ended_at)
  SELECT match_id, id, seat, 'chess', 'rapid', 1, 'people', true, (ARRAY['won', 'lost'])[seat + 1], 0, '{}', 1500, 1510, 0, 0, ended_at
  FROM parts;
  INSERT INTO stats.play_times (user_id, ended_at, match_id, game, time_ms) SELECT id, ended_at, match_id, 'chess', 600000 FROM parts;
  ANALYZE`;

const accounts = await TestAccounts.start();
const { stores, kit, db } = accounts;
const stats = await startTestService('stats', config, buildApp, stores, { LUDOTECA_ACCOUNTS_URL: accounts.url });
const clientOf = async (card: object) =>
  createClient({ url: stats.url, token: (await signInTestUser(kit, card)).token });

try {
  console.error(
    `Seeding ${CLASSES * CLASS_SIZE} users in ${CLASSES} classes, with ${MATCHES_EACH} matches for each pupil`,
  );
  await withConnection(stores.databaseUrl, (sql) => sql.query(SEED));
  while ((await db.staleMirror.count()) > 0) await sleep(200);
  await (await clientOf({ role: 'admin' })).adminBoards.rebuild({ game: 'chess', reason: 'A benchmark' });
  await db.$executeRaw`VACUUM ANALYZE`;

  const led = await db.membership.findMany({ where: { role: 'leader' } });
  const cards = await kit.signIns.cards(led.map(({ userId }) => userId));
  const leaders = await Promise.all(
    led.map(async ({ groupId: id, userId }) => ({ id, client: await clientOf(cards.get(userId)) })),
  );
  const from = new Date(Date.now() - 30 * 24 * 60 * 60 * 1000).toISOString();
  const havePlayed = ({ members }) => members.filter(({ played }) => played > 0);
  const reads = {
    'A class’s board': async ({ id, client }) =>
      (await client.leaderboards.get({ game: 'chess', mode: 'rapid', group: id })).entries,
    'Its report for 30 days': async ({ id, client }) => havePlayed(await client.groups.report({ id, from })),
    'Its report for the year': async ({ id, client }) => havePlayed(await client.groups.report({ id })),
  };

  console.log('| Request | Median | 95th percentile |\n|---|---|---|');
  for (const [name, read] of Object.entries(reads)) {
    const times: number[] = [];
    while (times.length < REQUESTS) {
      const start = performance.now();
      const rows = await read(leaders[times.length % CLASSES]);
      times.push(performance.now() - start);
      if (rows.length !== CLASS_SIZE - 1) throw new Error(`${name} had ${rows.length} pupils.`);
    }
    times.sort((a, b) => a - b);
    const at = (share: number): number => times[Math.floor(REQUESTS * share)];
    console.log(`| ${name} | ${at(0.5).toFixed(0)} ms | ${at(0.95).toFixed(0)} ms |`);
    if (at(0.95) > TARGET_MS) process.exitCode = 1;
  }
  console.error(`The target is ${TARGET_MS} ms. Load average: ${loadavg()[0].toFixed(1)}`);
} finally {
  await stats.stop();
  await accounts.stop();
}

// How quickly leaderboards answer in a large club: npx tsx tests/bench/boards.ts [users]
import { createClient } from '@ludoteca/client';
import { createDatabase } from '@ludoteca/db';
import { fastRandom } from '@ludoteca/engine';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { signInTestUser, startTestService } from '@ludoteca/service-kit/testing';
import { buildApp } from '../../services/stats/src/app';
import { config } from '../../services/stats/src/config';

const USERS = Number(process.argv[2] ?? 1_000_000);
const SAMPLES = 300;
const board = { game: 'chess', mode: 'blitz' };

const stores = await startTestStores();
const db = createDatabase(stores.databaseUrl);
const service = await startTestService('stats', config, buildApp, stores);
const clientOf = async (fields: object) =>
  createClient({ url: service.url, token: (await signInTestUser(service.kit, fields)).token });

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

try {
  console.error(`Seeding ${USERS} players, each with a rating, and as many matches`);
  await db.$executeRaw`
    INSERT INTO stats.players (id, revision, name, guest, bot)
    SELECT 'user-' || n, 1, 'Player ' || n, false, false FROM generate_series(1, ${USERS}::int) n`;
  // The sum of three even draws is close to a bell curve.
  await db.$executeRaw`
    INSERT INTO stats.ratings (user_id, game, mode, season, mu, sigma, rating, matches, settling_matches)
    SELECT 'user-' || n, 'chess', 'blitz', 0, 25, 3, 750 + 500 * (random() + random() + random()), 20, 20
    FROM generate_series(1, ${USERS}::int) n`;
  await db.$executeRaw`
    INSERT INTO stats.matches (id, game, status, facts, ended_at)
    SELECT 'match-' || n, 'chess', 'finished', '{}', now() - n * interval '10 seconds' FROM generate_series(1, ${USERS}::int) n`;
  await db.$executeRaw`ANALYZE`;
  const admin = await clientOf({ role: 'admin' });
  const rebuildMs = await timed(() => admin.adminBoards.rebuild({ game: 'chess', reason: 'A benchmark' }));
  console.log(`Rebuilding the board: ${(rebuildMs / 1000).toFixed(0)} s`);
  await db.$executeRaw`VACUUM ANALYZE stats.board_entries`;

  const random = fastRandom(1);
  const reads = {
    'The top 50, with one’s own rank': { limit: 50 },
    'One’s own rank alone': { limit: 1, scope: 'around' },
    '50 around oneself': { limit: 50, scope: 'around' },
  } as const;
  for (const [name, query] of Object.entries(reads)) {
    const times: number[] = [];
    while (times.length < SAMPLES) {
      const client = await clientOf({ id: `user-${1 + random.int(USERS)}` });
      times.push(await timed(() => client.leaderboards.get({ ...board, ...query })));
    }
    times.sort((a, b) => a - b);
    const at = (share: number) => times[Math.floor(SAMPLES * share)]?.toFixed(1);
    console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
  }
} finally {
  await service.stop();
  await db.$disconnect();
  await stores.stop();
}

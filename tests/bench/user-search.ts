// The console's user search in a large club. Run with `npx tsx tests/bench/user-search.ts [users]`.
import { loadavg } from 'node:os';
import { withConnection } from '@ludoteca/db/sql';
import { USER_FILTERS } from '@ludoteca/protocol';
import { TestAccounts } from '../../services/accounts/src/testing';

const USERS = Number(process.argv[2] ?? 1_000_000);
const REQUESTS = 200;
const TARGET_MS = 50;
const SYLLABLES = 'ba ce di fo gu la me ni po ru sa te vi xo zu an el ir on us'.split(' ');

/** A fifth are guests, and the rest have names like `Lameni Ruba1234`. One in a thousand is banned, muted or a bot. */
const SEED = `
  SET session_replication_role = replica;
  SET maintenance_work_mem = '256MB';
  INSERT INTO accounts.users (id, name, name_key, guest, password_hash, email, ban_reason, muted_until, bot)
  SELECT id, initcap(key), key, guest, CASE WHEN NOT guest THEN 'none' END,
    CASE WHEN n % 10 = 1 THEN n || '@example.org' END, CASE WHEN n % 1000 = 1 THEN 'Seeded' END,
    CASE WHEN n % 1000 = 2 THEN now() + interval '1 day' END, n % 1000 = 3
  FROM generate_series(1, ${USERS}) AS n, string_to_array('${SYLLABLES}', ',') AS s,
    LATERAL (SELECT gen_random_uuid()::text AS id, n % 5 = 0 AS guest, abs(hashint4(n)::bigint) AS h) AS facts,
    LATERAL (SELECT CASE WHEN guest THEN 'guest ' || n ELSE s[1 + h % 20] || s[1 + h / 20 % 20] || s[1 + h / 400 % 20]
      || ' ' || s[1 + h / 8000 % 20] || s[1 + h / 160000 % 20] || n END AS key) AS named;
  INSERT INTO accounts.search_terms (term, user_id)
  SELECT unnest(ARRAY[name_key, split_part(name_key, ' ', 2)]), id FROM accounts.users WHERE password_hash = 'none'`;

function seed(url: string): Promise<void> {
  return withConnection(url, async (sql) => {
    // Building an index afterwards is much quicker than keeping it up row by row.
    const { rows } = await sql.query(`
      SELECT indexname, indexdef FROM pg_indexes
      WHERE schemaname = 'accounts' AND tablename IN ('users', 'search_terms') AND indexname NOT LIKE '%pkey'`);
    for (const { indexname } of rows) await sql.query(`DROP INDEX accounts.${indexname}`);
    await sql.query(SEED);
    for (const { indexdef } of rows) await sql.query(indexdef);
    await sql.query('ANALYZE accounts.users, accounts.search_terms');
  });
}

const syllable = (n: number): string => SYLLABLES[n % SYLLABLES.length];
const someUser = (n: number): number => Math.floor((n * USERS) / REQUESTS / 10) * 10;
const filter = (n: number) => USER_FILTERS[n % USER_FILTERS.length];

const searches = {
  'one letter': (n) => ({ search: syllable(n)[0] }),
  'the start of a word': (n) => ({ search: syllable(n) + syllable(Math.floor(n / 20)) }),
  'no match': (n) => ({ search: `qq${n}` }),
  'an address': (n) => ({ search: `${someUser(n) + 1}@example.org` }),
  'a guest': (n) => ({ search: `Guest ${someUser(n) + 5}` }),
  'a filter': (n) => ({ filter: filter(n) }),
  'one letter and a filter': (n) => ({ search: syllable(n)[0], filter: filter(n) }),
  'a word and a filter': (n) => ({ search: syllable(n) + syllable(Math.floor(n / 20)), filter: filter(n) }),
};

const club = await TestAccounts.start();
try {
  const { client } = await club.admin();
  await seed(club.stores.databaseUrl);
  console.log(`${await club.db.user.count()} users, load average ${loadavg()[0].toFixed(1)}`);
  for (const [name, queryOf] of Object.entries(searches)) {
    const times = [];
    let found = 0;
    for (let n = 0; n < REQUESTS; n++) {
      const start = performance.now();
      found += (await client.adminUsers.list(queryOf(n))).users.length;
      times.push(performance.now() - start);
    }
    times.sort((a, b) => a - b);
    const [median, p95] = [0.5, 0.95].map((share) => times[Math.ceil(share * REQUESTS) - 1]);
    console.log(
      `${name}: median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms, ${(found / REQUESTS).toFixed(0)} rows`,
    );
    if (p95 > TARGET_MS) process.exitCode = 1;
  }
} finally {
  await club.stop();
}

import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDatabase } from '@ludoteca/db';
import { migrate, withConnection } from '@ludoteca/db/sql';
import { freePort, launch } from '@ludoteca/local-stores';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { program } from './programs';

const stores = await startTestStores();
afterAll(() => stores.stop());

const { hostname, port, username, password, pathname } = new URL(stores.databaseUrl);
const query = (url, text) => withConnection(url, async (client) => (await client.query(text)).rows);
await query(stores.databaseUrl, `ALTER DATABASE ${pathname.slice(1)} SET timezone = 'Europe/Madrid'`);

async function expectTrueTimes(url) {
  const db = createDatabase(url);
  onTestFinished(() => db.$disconnect());
  const noon = new Date('2026-07-01T12:00:00Z');
  const read = () => db.$queryRaw`
    SELECT '2026-07-01 12:00Z'::timestamptz AS read, extract(epoch FROM ${noon}::timestamptz)::float8 AS sent`;
  for (const rows of await Promise.all(Array.from({ length: 20 }, read)))
    expect(rows).toEqual([{ read: noon, sent: noon.getTime() / 1000 }]);
}

/** Pools by transaction, and hands out its server connections in turn. */
async function startPgBouncer() {
  const folder = mkdtempSync(join(tmpdir(), 'ludoteca-pgbouncer-'));
  chmodSync(folder, 0o755);
  const url = Object.assign(new URL(stores.databaseUrl), { hostname: '127.0.0.1', port: await freePort() });
  const settings = [
    '[databases]',
    `* = host=${hostname} port=${port} user=${username} password=${password}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${url.port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'server_round_robin = 1',
    process.getuid() === 0 ? 'user = nobody' : '',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const command = await program('pgbouncer');
  const child = launch({ command, args: ['pgbouncer.ini'], cwd: folder });
  onTestFinished(async () => {
    await child.stop();
    rmSync(folder, { recursive: true });
  });
  await expect.poll(() => query(url.href, 'SELECT 1')).toHaveLength(1);
  return url.href;
}

test('times are true whatever options the address has', async () => {
  await expectTrueTimes(`${stores.databaseUrl}?options=-c%20statement_timeout%3D60000`);
});

test('behind PgBouncer times are true, and migrating leaves no lock behind', async () => {
  const url = await startPgBouncer();
  await expectTrueTimes(url);
  await Promise.all([migrate(url), migrate(url)]);
  const locks = `SELECT FROM pg_locks JOIN pg_database ON database = oid WHERE locktype = 'advisory' AND datname = current_database()`;
  await expect.poll(() => query(stores.databaseUrl, locks)).toEqual([]);
});

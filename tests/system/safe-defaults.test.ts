import { existsSync, mkdirSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isUpToDate, migrate, readMigrations, withConnection } from '@ludoteca/db/sql';
import { freePort, launch } from '@ludoteca/local-stores';
import { startScratchPostgres, startScratchRedis } from '@ludoteca/local-stores/testing';
import { TEST_INTERNAL_KEY } from '@ludoteca/service-kit/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readBackupFile, writeBackupFile } from '../../apps/cli/src/backup/file';
import { checkBackup } from '../../apps/cli/src/backup/restore';
import { readTables } from '../../apps/cli/src/backup/tables';
import { CLI, environmentWith, ludoteca, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { PASSWORD } from '../support/club-access';

const folder = temporaryFolder();
const [postgres, redis] = await Promise.all([startScratchPostgres(), startScratchRedis()]);
afterAll(async () => {
  await Promise.all([postgres.stop(), redis.stop()]);
  rmSync(folder, { recursive: true });
});

const outside = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
const sql = (text) => withConnection(postgres.url, async (client) => (await client.query(text)).rows);
const refusal = (message) => ({ code: 1, stderr: expect.stringMatching(message) });

test('`admin create` and `backup` make no club where there is none', async () => {
  const [wrong, storeless, file] = ['wrong', 'storeless', 'empty.ludoteca'].map((name) => join(folder, name));
  mkdirSync(storeless);
  writeFileSync(join(storeless, 'ludoteca.json'), '{"version": 1}');
  const env = { LUDOTECA_ADMIN_PASSWORD: PASSWORD };
  expect(await ludoteca(['admin', 'create', 'Keeper', '--data', wrong], { env })).toMatchObject(refusal(/no club in/));
  expect(await ludoteca(['backup', file, '--data', storeless])).toMatchObject(refusal(/DATABASE_URL/));
  expect(await ludoteca(['backup', file, '--data', wrong], { env: outside })).toMatchObject(refusal(/no club in/));
  expect([existsSync(wrong), existsSync(file), readdirSync(storeless)]).toEqual([false, false, ['ludoteca.json']]);
  expect(await sql("SELECT FROM pg_tables WHERE tablename = '_prisma_migrations'")).toEqual([]);
});

test('a backup that cannot be read back is not kept', async () => {
  const path = join(folder, 'unreadable.ludoteca');
  await expect(writeBackupFile(path, [{ type: 'rows', table: 7 }])).rejects.toThrow(/could not be read back/);
  expect(readdirSync(folder).filter((name) => name.startsWith('unreadable'))).toEqual([]);
});

test('with no settings, an older club is backed up before it is migrated, and then daily', async () => {
  const older = readMigrations().filter(({ name }) => name < '20261229150000');
  await migrate(postgres.url, older);
  await sql(
    "UPDATE _prisma_migrations SET started_at = now() - interval '2 days'; CREATE TABLE stats.kept AS SELECT 1",
  );
  const isUnchanged = async () => (await sql('SELECT FROM _prisma_migrations')).length === older.length;

  expect(await ludoteca(['backup', join(folder, 'by-hand')], { env: outside })).toMatchObject({ code: 0 });
  const nowhere = { ...outside, LUDOTECA_BACKUP_DIR: join(folder, 'by-hand', 'backups') };
  await expect(startClub({ env: nowhere, data: join(folder, 'failed'), doubled: false })).rejects.toThrow(
    /nothing was changed/,
  );
  expect(await isUnchanged()).toBe(true);

  const club = await startClub({ env: outside, doubled: false });
  onTestFinished(() => club.stop());
  const backups = () => readdirSync(join(club.data, 'backups')).sort();
  await expect
    .poll(backups)
    .toEqual([/^before-upgrade-.*ludoteca$/, /^scheduled-.*ludoteca$/].map((name) => expect.stringMatching(name)));
  const [before, daily] = await Promise.all(backups().map((name) => checkBackup(join(club.data, 'backups', name))));
  expect(before).toMatchObject({ migrations: older, rows: 1 });
  expect(daily.migrations).toEqual(readMigrations());
});

test('under `serve`, a service without a disk waits while `serve backups` backs up and migrates', async () => {
  const database = new URL('/apart', postgres.url).href;
  await sql('CREATE DATABASE apart');
  await migrate(database, readMigrations().slice(0, -1));
  await withConnection(database, (client) =>
    client.query(
      "UPDATE _prisma_migrations SET started_at = now() - interval '2 days'; CREATE TABLE stats.kept AS SELECT 1",
    ),
  );
  const [data, port] = [join(folder, 'apart'), await freePort()];
  const settings = { DATABASE_URL: database, REDIS_URL: `${redis.url}/1`, LUDOTECA_INTERNAL_KEY: TEST_INTERNAL_KEY };
  function serve(...args) {
    const env = environmentWith({ ...settings, LUDOTECA_PORT: `${port}` });
    const child = launch({ command: process.execPath, args: [CLI, 'serve', ...args], env, cwd: data });
    onTestFinished(() => child.stop());
    return child;
  }

  const stats = serve('stats', '--no-backups');
  await expect.poll(() => stats.lastLines.join()).toMatch(/Waiting for/);
  expect([await isUpToDate(database), readdirSync(data)]).toEqual([false, []]);
  const backups = serve('backups');
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).status).toBe(200);
  await expect
    .poll(() => readdirSync(join(data, 'data', 'backups')).sort())
    .toEqual([/^before-upgrade-.*ludoteca$/, /^scheduled-.*ludoteca$/].map((name) => expect.stringMatching(name)));
  await backups.stop();
  expect(await backups.ended).toBe('exit code 0');
});

test('a backup is read no faster than it is taken, and its wide rows travel alone', async () => {
  await sql(`CREATE SCHEMA IF NOT EXISTS stats;
    CREATE TABLE stats.wide AS SELECT n, repeat('é', CASE WHEN n % 100 = 0 THEN 9000 WHEN n < 21 THEN 900 ELSE 9 END) AS log
    FROM generate_series(1, 300) n`);
  const batches = await withConnection(postgres.url, async (client) => {
    await client.query('BEGIN');
    const sizes = [];
    for await (const { table, rows } of readTables(client)) if (table === 'stats.wide') sizes.push(rows.length);
    return sizes;
  });
  expect(batches).toEqual([200, 77, 16, 4, 1, 1, 1]);

  // Whatever has not been read by the time the file is cut is missed.
  const path = join(folder, 'long.ludoteca');
  const line = (record) => `${JSON.stringify(record)}\n`;
  const rows = line({ type: 'rows', table: 'stats.wide', columns: ['log'], rows: [['x'.repeat(20_000)]] });
  writeFileSync(path, line({ type: 'head', format: 'ludoteca-backup', version: 1 }) + rows.repeat(500));
  const reader = readBackupFile(path, 'rows');
  for (let taken = 0; taken < 50; taken++) await Promise.all([reader.next(), sql('SELECT 1')]);
  truncateSync(path);
  let readAhead = 0;
  await expect(async () => {
    for await (const _ of reader) readAhead++;
  }).rejects.toThrow(/cut short/);
  expect(readAhead).toBeLessThan(20);
});

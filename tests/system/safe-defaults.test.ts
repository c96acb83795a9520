import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrate, readMigrations, withConnection } from '@ludoteca/db/sql';
import { startScratchPostgres, startScratchRedis } from '@ludoteca/local-stores/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { writeBackupFile } from '../../apps/cli/src/backup/file';
import { checkBackup } from '../../apps/cli/src/backup/restore';
import { ludoteca, temporaryFolder } from '../support/cli';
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

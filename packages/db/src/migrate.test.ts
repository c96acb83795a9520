import { startTestStores } from '@ludoteca/local-stores/testing';
import { afterAll, expect, test } from 'vitest';
import { createDatabase } from './database';
import { migrate, readMigrations } from './migrate';

const stores = await startTestStores();
const db = createDatabase(stores.databaseUrl);
afterAll(async () => {
  await db.$disconnect();
  await stores.stop();
});

const released = readMigrations();

test('a migrated database needs nothing more', async () => {
  expect(await migrate(stores.databaseUrl)).toEqual([]);
});

test('queries work again after the server drops every connection', async () => {
  await db.statsOutbox.create({ data: { name: 'example', payload: {} } });
  await expect(
    db.$queryRaw`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()`,
  ).rejects.toThrow();
  await expect.poll(() => db.statsOutbox.count()).toBe(1);
});

test('an edited migration is refused', async () => {
  const edited = released.map((migration) => ({ ...migration, sql: `${migration.sql} ` }));
  await expect(migrate(stores.databaseUrl, edited)).rejects.toThrow(/was edited/);
});

test('a migration that fails leaves nothing behind', async () => {
  const broken = { name: '99990101000000_broken', sql: 'CREATE TABLE half (id int); SELECT 1 / 0' };
  await expect(migrate(stores.databaseUrl, [...released, broken])).rejects.toThrow(/failed and was undone/);
  expect(await db.$queryRaw`SELECT to_regclass('half')::text AS found`).toEqual([{ found: null }]);
});

test('two runners apply a migration once, and the older version then refuses the data', async () => {
  const newer = [...released, { name: '99990101000000_future', sql: 'CREATE TABLE future (id int)' }];
  const applied = await Promise.all([migrate(stores.databaseUrl, newer), migrate(stores.databaseUrl, newer)]);
  expect(applied.flat()).toEqual(['99990101000000_future']);
  await expect(migrate(stores.databaseUrl)).rejects.toThrow(/newer version of Ludoteca/);
});

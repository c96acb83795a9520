import { randomUUID } from 'node:crypto';
import { createClient } from '@ludoteca/client';
import { migrate, readMigrations, withConnection } from '@ludoteca/db/sql';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { nameKey, SERVICES } from '@ludoteca/protocol';
import { startTestService } from '@ludoteca/service-kit/testing';
import { afterAll, expect, test } from 'vitest';
import { buildApp } from '../app';
import { hashPassword } from '../auth/passwords';
import { config } from '../config';
import { PASSWORD, verdict } from '../testing';

const RELEASE_1_MIGRATIONS = 5;

const stores = await startTestStores();
const query = (text, values = []) => withConnection(stores.databaseUrl, (client) => client.query(text, values));
await query(`DROP SCHEMA IF EXISTS ${SERVICES.join(', ')} CASCADE`);
await query('DROP TABLE _prisma_migrations');
await migrate(stores.databaseUrl, readMigrations().slice(0, RELEASE_1_MIGRATIONS));

const passwordHash = await hashPassword(PASSWORD);
/** The rows that release 1 wrote. */
async function account(name, { role = 'player', importedBy = null, on = '2026-12-01' } = {}) {
  const id = randomUUID();
  await query(
    'INSERT INTO accounts.users (id, name, name_key, guest, role, password_hash) VALUES ($1, $2, $3, FALSE, $4, $5)',
    [id, name, nameKey(name), role, passwordHash],
  );
  if (importedBy) {
    await query(
      `INSERT INTO accounts.audit_log (id, at, actor_id, action, target_type, target_id, details)
       VALUES ($1, $2, $3, 'user.import', 'user', $4, '{}')`,
      [randomUUID(), `${on}T09:00Z`, importedBy, id],
    );
  }
  return id;
}
const importedBy = await account('Keeper', { role: 'admin' });
await account('Ana García', { importedBy });
await account('Pau Vila', { importedBy });
await account('Eva Roig', { importedBy, on: '2026-12-02' });
await account('Helper', { importedBy, role: 'moderator' });
await account('Walk-in');
await account('Wаlk-in'); // With a Cyrillic а.

await migrate(stores.databaseUrl);
const service = await startTestService('accounts', config, buildApp, stores);
afterAll(async () => {
  await service.stop();
  await stores.stop();
});

async function login(name) {
  const client = createClient({ url: service.url });
  return { ...(await client.auth.login({ name, password: PASSWORD })).user, client };
}
const register = (name) => verdict(createClient({ url: service.url }).auth.register({ name, password: PASSWORD }));

test('imported accounts become pupils with made-up names, and sign in as before', async () => {
  await expect.poll(async () => (await query("SELECT FROM accounts.users WHERE look_keys = '{}'")).rowCount).toBe(0);
  const ana = await login('ana garcía');
  expect(ana.name).toMatch(/^[A-Za-z]+\d{3}$/);
  expect((await ana.client.me.account()).pupil).toEqual({ realName: 'Ana García', signInName: 'Ana García' });
  expect(await register('Ana García')).toBe('409 name-taken');

  const [{ id, name }] = (await ana.client.groups.own()).groups;
  expect(name).toBe('Import 2026-12-01');
  const { members } = await (await login('Keeper')).client.groups.members({ id });
  expect(members.map((member) => [member.realName ?? member.name, member.role])).toEqual([
    ['Keeper', 'leader'],
    ['Ana García', 'member'],
    ['Pau Vila', 'member'],
  ]);
  const { client } = await login('Walk-in');
  for (const search of ['Ana Garc', ana.name]) expect((await client.friends.search({ search })).users).toEqual([]);
});

test('staff and those who registered stay as they were, look-alikes too, and their names are guarded', async () => {
  for (const name of ['Helper', 'Walk-in', 'Wаlk-in']) expect((await login(name)).name).toBe(name);
  expect(await register('Hеlper')).toBe('409 name-taken');
});

test('a class of adults gets its names back in one step', async () => {
  const { adminGroups } = (await login('Keeper')).client;
  const [{ id }] = (await adminGroups.list({ userId: (await login('Pau Vila')).id })).groups;
  await adminGroups.release({ id, reason: 'They are adults' });
  const { name, client } = await login('Pau Vila');
  expect([name, (await client.me.account()).pupil]).toEqual(['Pau Vila', null]);
  expect((await client.friends.search({ search: 'garcia' })).users).toMatchObject([{ name: 'Ana García' }]);
  expect((await login('Eva Roig')).name).not.toBe('Eva Roig');
});

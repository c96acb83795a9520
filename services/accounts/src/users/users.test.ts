import { hashToken } from '@ludoteca/service-kit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PASSWORD, TestAccounts, verdict } from '../testing';

let club: TestAccounts;
let admin;
beforeAll(async () => {
  club = await TestAccounts.start();
  admin = await club.admin();
});
afterAll(() => club.stop());

async function newsOf(id) {
  const jobs = await club.kit.jobs.queue('stats').getJobs(['waiting']);
  return jobs
    .map((job) => job.data.data)
    .filter((user) => user.id === id)
    .sort((a, b) => a.revision - b.revision);
}

test('other services hear of each change in order, and not of sign-ins', async () => {
  const { id, client } = await club.guest();
  await client.auth.register({ name: 'Before', password: PASSWORD });
  await club.login('Before');
  await client.me.rename({ name: 'After' });
  await client.me.becomeBot({ password: PASSWORD });
  await admin.client.adminUsers.ban({ id, reason: 'Rude' });
  await admin.client.adminUsers.delete({ id, reason: 'Asked' });
  await expect
    .poll(() => newsOf(id))
    .toMatchObject([
      { revision: 1, guest: true },
      { revision: 2, guest: false, name: 'Before' },
      { revision: 3, name: 'After' },
      { revision: 4, bot: true, ban: null },
      { revision: 5, ban: { until: null }, deleted: false },
      { revision: 6, name: 'Anonymous', deleted: true },
    ]);
});

describe('the mirror', () => {
  test('an emptied Redis gets back sign-ins, names and switches, but no ended sign-in', async () => {
    const [kept, banned, gone] = [await club.guest(), await club.guest(), await club.guest()];
    await admin.client.adminUsers.ban({ id: banned.id, reason: 'Rude' });
    await gone.client.auth.logout();
    await admin.client.adminClub.changeSwitches({ chat: 'off' });
    await club.kit.redis.flushall();
    expect(await verdict(kept.client.me.get())).not.toBe('401 not-signed-in');
    await expect.poll(() => club.kit.signIns.isComplete()).toBe(true);
    const verdicts = [kept, banned, gone].map(({ token }) => verdict(club.visitor(token).me.get()));
    expect(await Promise.all(verdicts)).toEqual(['ok', '401 not-signed-in', '401 not-signed-in']);
    expect((await club.kit.signIns.cards([banned.id])).get(banned.id).name).toBe(banned.name);
    expect(JSON.parse(await club.kit.redis.get('club:switches')).chat).toBe('off');
  });

  test('when Redis is lost just after a commit, a ban holds at once and the rest catches up', async () => {
    const [banned, demoted] = [await club.guest(), await club.staff('moderator', admin)];
    const { signIns } = club.kit;
    signIns.putCard = () => Promise.reject(new Error('Connection is closed.'));
    await admin.client.adminUsers.ban({ id: banned.id, reason: 'Rude' });
    await admin.client.adminUsers.changeRole({ id: demoted.id, role: 'player', reason: 'Left' });
    expect(await signIns.caller(hashToken(banned.token))).toBeNull();
    expect((await demoted.client.me.get()).role).toBe('moderator');
    await club.restart();
    await expect.poll(async () => (await demoted.client.me.get()).role).toBe('player');
  });
});

test('idle guests go, but not members, a guest who has just come back, or one whom a ban keeps away', async () => {
  const [idle, back, member] = [await club.guest(), await club.guest(), await club.register()];
  const banned = await club.guest();
  const ban = { banReason: 'Rude', bannedUntil: new Date('2999-01-01') };
  await club.db.user.update({ where: { id: banned.id }, data: ban });
  const where = { id: { in: [idle.id, back.id, member.id, banned.id] } };
  await club.db.user.updateMany({ where, data: { lastSeenAt: new Date('2020-01-01') } });
  await back.client.me.get();
  await club.restart();
  await expect.poll(() => club.db.user.findUnique({ where: { id: idle.id } })).toBeNull();
  await club.restart();
  expect(await club.db.user.count({ where })).toBe(3);
  expect(await verdict(idle.client.me.get())).toBe('401 not-signed-in');
});

test('settings follow the account', async () => {
  const here = await club.register();
  expect(await here.client.me.settings()).toEqual({ settings: null });
  const chosen = { language: 'es', theme: 'dark', music: false, controls: { dots: { up: ['KeyW'] } } };
  await here.client.me.putSettings(chosen);
  expect(await verdict(here.client.me.putSettings({ theme: 'pink' }))).toBe('400 invalid-request');
  const there = await club.login(here.name);
  expect((await there.client.me.settings()).settings).toEqual({ ...chosen, version: 1, effects: true, games: {} });
});

test('changes of settings from two devices at once all stand', async () => {
  const here = await club.register();
  const there = await club.login(here.name);
  await here.client.me.putSettings({ music: false, controls: { dots: { up: ['KeyW'], left: ['KeyA'] } } });
  await Promise.all([
    here.client.me.changeSettings({ language: 'ca', controls: { dots: { down: ['KeyS'] } } }),
    there.client.me.changeSettings({ theme: 'dark', controls: { dots: { left: null } } }),
    here.client.me.changeSettings({ games: { dots: { size: 3 } } }),
    there.client.me.changeSettings({ games: { dots: { hints: false } } }),
  ]);
  expect(await verdict(here.client.me.changeSettings({ theme: 'pink' }))).toBe('400 invalid-request');
  expect((await there.client.me.changeSettings({})).settings).toEqual({
    version: 1,
    language: 'ca',
    theme: 'dark',
    music: false,
    effects: true,
    controls: { dots: { up: ['KeyW'], down: ['KeyS'] } },
    games: { dots: { size: 3, hints: false } },
  });
});

test('settings cannot be grown without end', async () => {
  const { client } = await club.guest();
  const grow = (key) => verdict(client.me.changeSettings({ games: { dots: { [key]: 'x'.repeat(50_000) } } }));
  for (const key of 'abcde') expect(await grow(key)).toBe('ok');
  expect(await grow('f')).toBe('413 too-large');
});

test('a download fails rather than leave out another service’s part', async () => {
  expect(await verdict(admin.client.me.data())).toBe('503 unavailable');
});

test('deleting an account needs the password, leaves no trace of the name, and frees it', async () => {
  const { id, client } = await club.register('Firstname', 'leaver@example.org');
  await client.saves.put({ game: 'trio', slot: 'a', data: 1 });
  await admin.client.adminUsers.rename({ id, name: 'Leaver', reason: 'Asked' });
  expect(await verdict(client.me.delete())).toBe('403 wrong-password');
  await client.me.delete({ password: PASSWORD });

  expect(await verdict(client.me.get())).toBe('401 not-signed-in');
  expect((await club.kit.signIns.cards([id])).size).toBe(0);
  const tables = await club.db
    .$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'accounts' AND tablename <> 'outbox'`;
  for (const { tablename } of tables) {
    const rows = await club.db.$queryRawUnsafe(`SELECT t::text AS row FROM accounts.${tablename} t`);
    expect(JSON.stringify(rows)).not.toMatch(/leaver|firstname/i);
  }
  expect(await verdict(club.register('Leaver'))).toBe('ok');
});

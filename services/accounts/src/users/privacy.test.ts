import { afterAll, expect, test } from 'vitest';
import { PASSWORD, TestAccounts, verdict } from '../testing';

const club = await TestAccounts.start();
afterAll(() => club.stop());
const admin = await club.admin('keeper');

test.each([
  ['kеeper', '409 name-taken'], // Cyrillic е
  ['КЕЕРЕR', '409 name-taken'], // Cyrillic but for the R
  ['𝐤eeper', '409 name-taken'],
  ['Аnonymous', '400 name-refused'],
  ['Guеst 12', '400 name-refused'],
  ['keepér', 'ok'],
  ['Мария', 'ok'],
])('beside keeper, the name %s is %s', async (name, expected) => {
  expect(await verdict(club.register(name))).toBe(expected);
});

test('of two look-alikes chosen at once one is taken, and renaming is no way round', async () => {
  const verdicts = await Promise.all(['Ivo', 'lvo'].map((name) => verdict(club.register(name))));
  expect(verdicts.sort()).toEqual(['409 name-taken', 'ok']);
  const { me } = (await club.register('Alia')).client;
  expect(await verdict(club.register('Aila'))).toBe('ok');
  expect([await verdict(me.rename({ name: 'kеeper' })), await verdict(me.rename({ name: 'ALIA' }))]).toEqual([
    '409 name-taken',
    'ok',
  ]);
});

test('a pupil cannot rename or delete themselves, give an address, or become a bot or staff', async () => {
  const player = await club.register('Pau Vila');
  await admin.client.adminUsers.protect({ id: player.id, reason: 'He is nine' });
  const { me } = player.client;
  const password = PASSWORD;
  const attempts = [
    me.rename({ name: 'Pau' }),
    me.delete({ password }),
    me.changeEmail({ password, email: 'pau@example.org' }),
    me.becomeBot({ password }),
  ];
  expect(new Set(await Promise.all(attempts.map(verdict)))).toEqual(new Set(['403 ask-your-leader']));
  const promotion = admin.client.adminUsers.changeRole({ id: player.id, role: 'moderator', reason: 'By mistake' });
  expect(await verdict(promotion)).toBe('409 is-pupil');
});

test('a search never finds a pupil by their real name, but the console does', async () => {
  const { id, leader, pupils } = await club.classOf(admin, ['Zoe Xirau', 'Eva Roig']);
  const [zoe, eva] = pupils;
  const outsider = await club.register();
  const found = async ({ client }, search) => (await client.friends.search({ search })).users.map((user) => user.id);
  expect([await found(eva, zoe.name), await found(leader, zoe.name)]).toEqual([[zoe.id], [zoe.id]]);
  expect([await found(outsider, zoe.name), await found(zoe, outsider.name)]).toEqual([[], []]);

  await leader.client.groups.change({ id, settings: { meet: 'club' } });
  expect([await found(outsider, zoe.name), await found(zoe, outsider.name)]).toEqual([[zoe.id], [outsider.id]]);
  expect([await found(outsider, 'Xirau'), await found(eva, 'Xirau')]).toEqual([[], []]);
  expect((await admin.client.adminUsers.list({ search: 'xirau' })).users).toMatchObject([{ id: zoe.id }]);
  expect(await verdict(found(await club.guest(), 'keeper'))).toBe('403 members-only');
});

test('a guest who is shut out is kept, and comes in with an invitation', async () => {
  const guest = await club.guest();
  const { adminClub } = admin.client;
  await adminClub.changeSwitches({ registration: 'invite-only' });
  await club.db.user.update({ where: { id: guest.id }, data: { lastSeenAt: new Date(0) } });
  await club.kit.redis.del('users:last-request');
  await club.restart();
  expect(await verdict(guest.client.me.get())).toBe('403 club-closed');
  const { code: invitation } = await adminClub.invite();
  expect((await guest.client.auth.register({ name: 'Late', password: PASSWORD, invitation })).user.id).toBe(guest.id);
});

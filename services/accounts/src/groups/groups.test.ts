import { internal } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import { afterAll, expect, test } from 'vitest';
import { TestAccounts, verdict } from '../testing';

const accounts = await TestAccounts.start();
afterAll(() => accounts.stop());

const admin = await accounts.admin();
const cardOf = async ({ id }) => (await accounts.kit.signIns.cards([id])).get(id);

test('a pupil has a made-up name, and only they, their leaders and staff see the real one', async () => {
  const { id, leader, pupils } = await accounts.classOf(admin, ['Ana  García', 'Ana García']);
  expect(pupils[0].name).toMatch(/^[A-Z][a-z]+[A-Z][a-z]+\d{3}$/);
  expect(pupils[0].name).not.toBe(pupils[1].name);
  const realNamesFor = async ({ client }) =>
    (await client.groups.members({ id })).members.flatMap(({ userId, realName }) => (realName ? [userId] : [])).sort();
  const both = pupils.map((pupil) => pupil.id).sort();
  expect(await realNamesFor(leader)).toEqual(both);
  expect(await realNamesFor(admin)).toEqual(both);
  expect(await realNamesFor(pupils[0])).toEqual([pupils[0].id]);
  expect((await pupils[0].client.me.account()).pupil).toEqual({ realName: 'Ana García', signInName: pupils[0].name });
});

test('a leader runs her own class and nobody else’s', async () => {
  const { id, pupils } = await accounts.classOf(admin, ['Pau Vila']);
  const other = await accounts.classOf(admin, ['Eva Roig']);
  const userId = pupils[0].id;
  const attempts = ({ client: { groups } }) =>
    Promise.all(
      [
        groups.change({ id, settings: { meet: 'club' } }),
        groups.addPupils({ id, pupils: [{ realName: 'Intruder' }] }),
        groups.changePupil({ id, userId, realName: 'Changed' }),
        groups.newPassword({ id, userId }),
        groups.setMember({ id, userId, role: 'member' }),
        groups.removeMember({ id, userId }),
      ].map(verdict),
    );
  expect(new Set(await attempts(other.leader))).toEqual(new Set(['404 not-found']));
  expect(new Set(await attempts(pupils[0]))).toEqual(new Set(['403 leaders-only']));

  const { groups } = other.leader.client;
  expect(await verdict(groups.members({ id }))).toBe('404 not-found');
  expect(await verdict(groups.newPassword({ id: other.id, userId }))).toBe('404 not-found');
  expect(await verdict(groups.setMember({ id: other.id, userId, role: 'member' }))).toBe('404 not-found');
  expect(await verdict(groups.setMember({ id: other.id, userId: admin.id, role: 'member' }))).toBe('403 cannot-add');
  expect(await verdict(groups.removeMember({ id: other.id, userId: other.leader.id }))).toBe('409 last-leader');
});

test('a new password ends a pupil’s sign-ins, and an ordinary member of the class cannot be given one', async () => {
  const { id, leader, pupils } = await accounts.classOf(admin, ['Pau Vila']);
  const { password } = await leader.client.groups.newPassword({ id, userId: pupils[0].id });
  expect(password).toMatch(/^[a-z]{4,5}-\d{3}-\d{3}$/);
  expect(await verdict(pupils[0].client.me.get())).toBe('401 not-signed-in');
  expect((await accounts.login(pupils[0].name, password)).id).toBe(pupils[0].id);

  const adult = await accounts.register();
  await admin.client.groups.setMember({ id, userId: adult.id, role: 'member' });
  expect(await verdict(leader.client.groups.newPassword({ id, userId: adult.id }))).toBe('404 not-found');
  const { entries } = await admin.client.adminClub.audit({ targetId: pupils[0].id });
  expect(entries.map(({ action }) => action)).toEqual(['pupil.password', 'pupil.create']);
});

test('a pupil’s card has the strictest settings of their classes', async () => {
  const { id, leader, pupils } = await accounts.classOf(admin, ['Pau Vila']);
  const [pupil] = pupils;
  const defaults = { meet: 'class', talk: 'phrases', playStopped: false, notices: false };
  const wide = { meet: 'club', talk: 'text', playStopped: false, notices: true };
  expect((await cardOf(pupil)).pupil).toEqual({ ...defaults, realName: 'Pau Vila' });

  await leader.client.groups.change({ id, settings: { meet: 'club', talk: 'text' } });
  expect((await leader.client.groups.change({ id, settings: { notices: true } })).settings).toEqual(wide);
  expect((await cardOf(pupil)).pupil).toMatchObject(wide);

  const second = await admin.client.adminGroups.create({ name: 'Chess 100%', kind: 'class' });
  await admin.client.groups.setMember({ id: second.id, userId: leader.id, role: 'leader' });
  await leader.client.groups.setMember({ id: second.id, userId: pupil.id, role: 'member' });
  expect((await cardOf(pupil)).pupil).toMatchObject(defaults);
  expect((await pupil.client.groups.own()).groups.map(({ memberCount }) => memberCount)).toEqual([2, 2]);
  expect((await admin.client.adminGroups.list({ search: '%' })).groups).toMatchObject([{ id: second.id }]);

  await leader.client.groups.removeMember({ id: second.id, userId: pupil.id });
  expect(await cardOf(pupil)).toMatchObject({ pupil: wide, groups: [{ id, kind: 'class', role: 'member' }] });
  const { members } = await callService(accounts.addresses, internal.group, { id: second.id });
  expect(members).toEqual([{ userId: leader.id, role: 'leader' }]);
});

test('neither a guest nor a pupil can lead', async () => {
  const { id, pupils } = await accounts.classOf(admin, ['Pau Vila']);
  const promote = (user) => verdict(admin.client.groups.setMember({ id, userId: user.id, role: 'leader' }));
  expect(await promote(await accounts.guest())).toBe('409 is-guest');
  expect(await promote(pupils[0])).toBe('409 is-pupil');
});

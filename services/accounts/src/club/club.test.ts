import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { PASSWORD, TestAccounts, verdict } from '../testing';

let club: TestAccounts;
let staff;
beforeAll(async () => {
  club = await TestAccounts.start();
  staff = (await club.admin()).client.adminClub;
});
afterEach(() => staff.changeSwitches({ registration: 'open', guests: true }));
afterAll(() => club.stop());

const lastDeedOn = async (targetId) => (await staff.audit({ targetId })).entries[0];

test('sign-ups are counted by day, a guest who registers in both columns', async () => {
  await (await club.guest()).client.auth.register({ name: 'Convert', password: PASSWORD });
  const { days } = await staff.signUps({ days: 3 });
  const total = (column) => days.reduce((sum, day) => sum + day[column], 0);
  expect([days.length, total('members'), total('guests')]).toEqual([3, 2, 1]);
});

test('switches changed at once all hold, reach the other services, and keep the word list private', async () => {
  await Promise.all([{ maintenance: true }, { guests: false }, { filteredWords: ['darn'] }].map(staff.changeSwitches));
  expect(await club.kit.switches.get()).toMatchObject({ maintenance: true, guests: false, filteredWords: ['darn'] });
  expect(JSON.stringify(await club.visitor().club.get())).not.toContain('darn');
  expect(await verdict(club.guest())).toBe('403 guests-off');
  expect(await verdict(club.register('D4rn It'))).toBe('400 name-refused');
  expect(await verdict(staff.changeSwitches({ guest: true }))).toBe('400 invalid-request');
});

test('a closed club registers nobody, and lets members in', async () => {
  const { name } = await club.register();
  await staff.changeSwitches({ registration: 'closed' });
  expect([await verdict(club.register()), await verdict(club.login(name))]).toEqual(['403 registration-closed', 'ok']);
});

test('an invitation admits as many as it was made for', async () => {
  await club.register('Taken');
  await staff.changeSwitches({ registration: 'invite-only' });
  const { code } = await staff.invite({ maxUses: 2 });
  const join = (name, invitation) => verdict(club.visitor().auth.register({ name, password: PASSWORD, invitation }));
  expect(await verdict(club.guest())).toBe('403 guests-off');
  expect(await join('Uninvited')).toBe('403 invitation-required');
  expect(await join('Taken', code)).toBe('409 name-taken');
  const verdicts = await Promise.all(['One', 'Two', 'Three'].map((name) => join(name, ` ${code.toUpperCase()}`)));
  expect(verdicts.sort()).toEqual(['403 invitation-invalid', 'ok', 'ok']);

  const revoked = await staff.invite();
  await staff.revokeInvitation({ id: revoked.id, reason: 'Posted in public' });
  expect(await join('Late', revoked.code)).toBe('403 invitation-invalid');
  expect(await lastDeedOn(revoked.id)).toMatchObject({ action: 'invitation.revoke', reason: 'Posted in public' });
});

test('announcements show until they end or are removed', async () => {
  const shown = async () => (await club.visitor().club.get()).announcements.map(({ title }) => title);
  const { id } = await staff.announce({ title: 'Cup', text: 'On Friday' });
  await staff.announce({ title: 'Over', text: '', until: '2020-01-01T00:00:00Z' });
  await staff.editAnnouncement({ id, title: 'Spring cup', text: 'On Friday' });
  expect(await shown()).toEqual(['Spring cup']);
  await staff.removeAnnouncement({ id, reason: 'Called off' });
  expect(await lastDeedOn(id)).toMatchObject({ action: 'announcement.remove', reason: 'Called off' });
  expect(await shown()).toEqual([]);
  expect(await verdict(staff.removeAnnouncement({ id, reason: 'Again' }))).toBe('404 not-found');
});

test('two who edit a list at once both have their way, and a stale page replaces nothing', async () => {
  await staff.changeSwitches({ filteredWords: ['turnip', 'swede'], chatRetentionDays: 365 });
  const edits = [{ add: { filteredWords: ['kale'] } }, { remove: { filteredWords: ['swede'] } }];
  await Promise.all(edits.map(staff.changeSwitches));
  const shorter = staff.changeSwitches({ chatRetentionDays: 60, expected: { chatRetentionDays: 30 } });
  expect(await verdict(shorter)).toBe('409 changed-meanwhile');
  const flood = Array.from({ length: 2000 }, (_, at) => `word${at}`);
  expect(await verdict(staff.changeSwitches({ add: { filteredWords: flood } }))).toBe('400 invalid-request');
  expect(await staff.switches()).toMatchObject({ filteredWords: ['turnip', 'kale'], chatRetentionDays: 365 });

  const expected = await staff.announce({ title: 'Cup', text: 'On Friday', until: '2999-01-01T00:00:00Z' });
  const move = (text) => verdict(staff.editAnnouncement({ id: expected.id, title: 'Cup', text, expected }));
  expect((await Promise.all(['On Monday', 'On Sunday'].map(move))).sort()).toEqual(['409 changed-meanwhile', 'ok']);
});

import { codesFor } from '@ludoteca/protocol';
import { auditRecord, CALLER_CHANGED } from '@ludoteca/service-kit';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PASSWORD, TestAccounts, verdict } from '../testing';

let club: TestAccounts;
let admin;
let moderator;
const reason = 'For a test';
const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();

beforeAll(async () => {
  club = await TestAccounts.start();
  admin = await club.admin('Head');
  moderator = await club.staff('moderator', admin);
});
afterAll(() => club.stop());

describe('roles', () => {
  test('the last admin cannot be demoted, banned or deleted', async () => {
    const { adminUsers, me } = admin.client;
    const { id } = admin;
    const attempts = [
      adminUsers.changeRole({ id, role: 'moderator', reason }),
      adminUsers.ban({ id, reason }),
      adminUsers.delete({ id, reason }),
      me.delete({ password: PASSWORD }),
    ];
    expect(await Promise.all(attempts.map(verdict))).toEqual(Array(4).fill('409 last-admin'));
  });

  test('of two admins who step down at once, one stays', async () => {
    const both = [admin, await club.staff('admin', admin)];
    const stepDown = ({ id, client }) => verdict(client.adminUsers.changeRole({ id, role: 'player', reason }));
    expect((await Promise.all(both.map(stepDown))).sort()).toEqual(['409 last-admin', 'ok']);
    admin = await club.admin('Head');
  });

  test('a moderator cannot touch staff or read addresses, and a guest cannot be staff', async () => {
    expect(await verdict(moderator.client.adminUsers.ban({ id: admin.id, reason }))).toBe('403 outranked');
    const { id } = await club.register(undefined, 'home@example.org');
    expect((await moderator.client.adminUsers.get({ id })).email).toBeNull();
    expect((await admin.client.adminUsers.get({ id })).email).toBe('home@example.org');
    expect(
      await verdict(admin.client.adminUsers.changeRole({ id: (await club.guest()).id, role: 'admin', reason })),
    ).toBe('409 is-guest');
  });
});

describe('moderation', () => {
  test('a ban ends every token, even those of sign-ins made at that moment, and runs out', async () => {
    const { id, name, token, client } = await club.register();
    const script = await client.signIns.createToken({ label: 'script', password: PASSWORD });
    const racing = Array.from({ length: 4 }, () => club.login(name).catch(() => null));
    await Promise.race(racing);
    await moderator.client.adminUsers.ban({ id, reason, until: inAnHour() });
    for (const each of [{ token }, script, ...(await Promise.all(racing)).filter(Boolean)]) {
      expect(await verdict(club.visitor(each.token).me.get())).toBe('401 not-signed-in');
    }
    expect(await verdict(club.login(name))).toBe('403 banned');
    await club.db.user.update({ where: { id }, data: { bannedUntil: new Date() } });
    expect(await verdict(club.login(name))).toBe('ok');
  });

  test('a token that a ban ended is told the reason and the end, and so is a sign-in', async () => {
    const { id, name, client } = await club.register();
    const values = { reason, until: inAnHour() };
    await moderator.client.adminUsers.ban({ id, ...values });
    await expect(client.me.get()).rejects.toMatchObject({ status: 401, reason: 'banned', values });
    await expect(club.login(name)).rejects.toMatchObject({ code: 'banned', values });
    await moderator.client.adminUsers.unban({ id, reason });
    await expect(client.me.get()).rejects.toMatchObject({ status: 401, reason: undefined });
  });

  test('a guest, who has no password, gets their token back when a ban runs out or is lifted', async () => {
    const { id, client } = await club.guest();
    const { ban, unban, mute } = moderator.client.adminUsers;
    await ban({ id, reason, until: inAnHour() });
    // Any change to a user mirrors their sign-ins again.
    await mute({ id, reason, until: inAnHour() });
    expect(await verdict(client.me.get())).toBe('401 not-signed-in');
    await expect(client.auth.guest()).rejects.toMatchObject({
      code: 'banned',
      detail: expect.stringContaining(reason),
    });
    await club.db.user.update({ where: { id }, data: { bannedUntil: new Date() } });
    await club.kit.broadcasts.publish(CALLER_CHANGED, { userId: id });
    await expect.poll(() => verdict(client.me.get())).toBe('ok');

    await ban({ id, reason });
    expect(await verdict(client.me.get())).toBe('401 not-signed-in');
    await unban({ id, reason });
    expect(await client.me.get()).toMatchObject({ id });
  });

  test('a ban needs a user and a time in the future, and can be lifted', async () => {
    const { id, name } = await club.register();
    const { ban, unban } = moderator.client.adminUsers;
    expect(await verdict(ban({ id: 'nobody', reason }))).toBe('404 not-found');
    expect(await verdict(ban({ id, reason, until: '2020-01-01T00:00:00Z' }))).toBe('400 time-past');
    await ban({ id, reason });
    await unban({ id, reason });
    expect(await verdict(club.login(name))).toBe('ok');
  });

  test('a mute reaches the card that chat reads', async () => {
    const { id } = await club.guest();
    const until = inAnHour();
    const mutedUntil = async () => (await club.kit.signIns.cards([id])).get(id).mutedUntil;
    await moderator.client.adminUsers.mute({ id, reason, until });
    expect(await mutedUntil()).toBe(Date.parse(until));
    await moderator.client.adminUsers.unmute({ id, reason });
    expect(await mutedUntil()).toBeUndefined();
  });

  test.each([
    ['mute', ({ mutedUntil }) => mutedUntil],
    ['ban', ({ ban }) => ban.until],
  ])('a %s is lengthened at will, but shortened only on purpose', async (penalty, endOf) => {
    const { id } = await club.register();
    const { adminUsers } = moderator.client;
    const [hour, month] = [inAnHour(), new Date(Date.now() + 30 * 86_400_000).toISOString()];
    for (const until of [hour, month]) await adminUsers[penalty]({ id, reason, until });
    expect(await verdict(adminUsers[penalty]({ id, reason, until: hour }))).toBe('409 longer-penalty');
    expect(endOf(await adminUsers.get({ id }))).toBe(month);
    await adminUsers[penalty]({ id, reason, until: hour, shorten: true });
    expect(endOf(await adminUsers.get({ id }))).toBe(hour);
  });

  test('a stale page undoes no ban for good, longer mute, role or name that it has not shown', async () => {
    const { id } = await club.register();
    const { adminUsers: api } = admin.client;
    await api.mute({ id, reason, until: inAnHour() });
    await api.ban({ id, reason, until: inAnHour() });
    const { name, role, mutedUntil, ban } = await api.get({ id });
    await api.mute({ id, reason, until: '2999-01-01T00:00:00Z' });
    await api.ban({ id, reason });
    await api.changeRole({ id, reason, role: 'moderator', expected: { role } });
    await api.rename({ id, reason, name: 'Newer', expected: { name } });
    expect(await verdict(api.ban({ id, reason, until: inAnHour() }))).toBe('409 longer-penalty');
    const stale = [
      api.unmute({ id, reason, expected: { mutedUntil } }),
      api.unban({ id, reason, expected: { ban } }),
      api.changeRole({ id, reason, role, expected: { role } }),
      api.rename({ id, reason, name: 'Older', expected: { name } }),
    ];
    expect(await Promise.all(stale.map(verdict))).toEqual(Array(4).fill('409 changed-meanwhile'));
    expect(await verdict(api.unban({ id, reason, expected: { ban: (await api.get({ id })).ban } }))).toBe('ok');
  });

  test('points are adjusted, but never below zero, and only what was done is audited', async () => {
    const { id } = await club.guest();
    const adjust = (amount) => admin.client.adminUsers.adjustPoints({ id, amount, reason });
    expect(await adjust(20)).toEqual({ spendable: 20, lifetime: 20 });
    expect(await verdict(adjust(-21))).toBe('409 not-enough-points');
    expect((await admin.client.adminClub.audit({ targetId: id })).entries).toMatchObject([
      { action: 'user.points', actor: { name: 'Head' }, reason, details: { amount: 20 } },
    ]);
  });
});

describe('finding users', () => {
  const found = async (query) => (await admin.client.adminUsers.list(query)).users.map(({ name }) => name);

  test('by any word without its accents, by id, by address and by filter', async () => {
    const ana = await club.register('Ana García', 'ana@example.org');
    await club.register('Gara Garí');
    await club.register('Edgar');
    const guest = await club.guest();
    await admin.client.adminUsers.ban({ id: ana.id, reason });
    expect(await found({ search: 'GAR' })).toEqual(['Gara Garí', 'Ana García']);
    for (const search of ['ana garc', ana.id, 'Ana@Example.org'])
      expect(await found({ search })).toEqual(['Ana García']);
    expect(await found({ search: 'gar', filter: 'banned' })).toEqual(['Ana García']);
    expect(await found({ search: guest.name.toLowerCase() })).toEqual([guest.name]);
    expect(await found({ search: '%' })).toEqual([]);
    expect(
      (await (await club.register()).client.friends.search({ search: 'gar' })).users.map(({ name }) => name),
    ).toEqual(['Gara Garí']);
  });

  test.each([undefined, 'gar'])('pages of the search %s hold each user once', async (search) => {
    const names = [];
    let cursor;
    do {
      const page = await admin.client.adminUsers.list({ search, cursor, limit: 1 });
      names.push(...page.users.map(({ name }) => name));
      cursor = page.nextCursor;
    } while (cursor);
    expect(names).toEqual(await found({ search }));
    expect(await verdict(found({ search, cursor: 'junk' }))).toBe('400 invalid-request');
  });
});

test('exports keep text from turning into formulas', async () => {
  const { id } = await club.register('Formula', '=1+1@example.org');
  await admin.client.adminUsers.ban({ id, reason: '@SUM(A1);=2' });
  const rowsOf = async (file) => parse(await file.text(), { columns: true });
  expect(await rowsOf(await admin.client.adminUsers.exportList({ search: 'formula' }))).toMatchObject([
    { name: 'Formula', email: "'=1+1@example.org", 'ban.reason': "'@SUM(A1);=2", guest: 'no' },
  ]);
  expect(await rowsOf(await admin.client.adminClub.exportAudit({ targetId: id }))).toMatchObject([
    { 'actor.name': 'Head', reason: "'@SUM(A1);=2" },
  ]);
});

test('the audit log names the users and groups in an entry, and is searched by them and by what a page calls its codes', async () => {
  const player = await club.register();
  const group = await admin.client.adminGroups.create({ name: 'Blue Herons', kind: 'team' });
  const details = { game: 'rummi', userIds: [player.id], groupId: group.id, title: 'Winter cup' };
  const record = auditRecord(moderator, { action: 'match.void', target: { type: 'match', id: 'm0' }, reason, details });
  await club.kit.jobs.publish('audit.recorded', record);
  const found = async (query) => (await admin.client.adminClub.audit(query)).entries;
  await expect
    .poll(() => found({ targetId: 'm0' }))
    .toMatchObject([
      {
        mentions: [
          { type: 'user', id: player.id, name: player.name },
          { type: 'group', id: group.id, name: 'Blue Herons' },
        ],
      },
    ]);
  expect(await found({ search: 'herons' })).toMatchObject([{ id: record.id }, { target: { name: 'Blue Herons' } }]);
  const names = {
    'match.void': 'Anuló una partida',
    'user.ban': 'Expulsó',
    rummi: 'Fichas',
    commandLine: 'Línea de órdenes',
    deleted: 'una cuenta borrada',
    deletedGroup: 'un grupo borrado',
  };
  const finds = async (search) =>
    (await found({ search, codes: codesFor(search, names) })).some(({ id }) => id === record.id);
  for (const search of [
    player.name,
    player.id,
    'WÍNTER',
    'title: Winter',
    'anulo',
    `${player.name} fichas`,
    'Anuló una partida · Fichas herons cup',
  ]) {
    expect(await finds(search), search).toBe(true);
  }
  for (const search of [
    'anuló summer',
    'expulsó fichas',
    'línea de órdenes',
    'cuenta borrada',
    'grupo borrado',
    player.id.slice(0, 8),
  ]) {
    expect(await finds(search), search).toBe(false);
  }
  await admin.client.adminUsers.delete({ id: player.id, reason });
  expect(await finds('fichas cuenta borrada')).toBe(true);
});

test('the audit log takes other services’ records once, and is searched by deed, reason, name and time', async () => {
  const record = auditRecord(moderator, {
    action: 'match.abort',
    target: { type: 'match', id: 'm1' },
    reason: 'Stuck 100%',
  });
  await Promise.all([1, 2].map(() => club.kit.jobs.publish('audit.recorded', record)));
  const ids = async (query) => (await admin.client.adminClub.audit(query)).entries.map(({ id }) => id);
  await expect.poll(() => ids({ search: 'abort' })).toEqual([record.id]);
  for (const query of [
    { search: 'stuck' },
    { search: '%' },
    { search: 'm1' },
    { from: record.at },
    { search: moderator.name, limit: 1 },
  ]) {
    expect(await ids(query)).toEqual([record.id]);
  }
  const { nextCursor } = await admin.client.adminClub.audit({ limit: 2 });
  expect(await ids({ cursor: nextCursor })).toEqual((await ids({})).slice(2));
});

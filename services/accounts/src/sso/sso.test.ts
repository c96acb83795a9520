import { randomUUID } from 'node:crypto';
import { API_PREFIX, api, Problem, requestFor } from '@ludoteca/protocol';
import { TOTP } from 'otpauth';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { CLIENT, startOpenIdProvider } from '../../../../tests/support/openid-provider';
import { PASSWORD, TestAccounts, verdict } from '../testing';

const club = await TestAccounts.start();
const school = await startOpenIdProvider(club.url);
afterAll(async () => {
  school.stop();
  await club.stop();
});
const admin = await club.admin();
const SETTINGS = { name: 'School', issuer: school.issuer, clientId: CLIENT.clientId };
const configure = (changes = {}, { client } = admin) => client.adminSso.put({ settings: { ...SETTINGS, ...changes } });
const reason = 'A test';

beforeEach(async () => {
  school.isDown = false;
  await admin.client.adminSso.put({ settings: SETTINGS, clientSecret: CLIENT.clientSecret });
  await admin.client.adminClub.changeSwitches({ registration: 'open' });
});

function person(claims = {}) {
  const subject = randomUUID();
  school.people.set(subject, { name: 'Núria Soler', email: 'nuria@school.example', email_verified: true, ...claims });
  return subject;
}

/** Keeps cookies, as a browser does. */
class Browser {
  constructor(player) {
    this.cookies = new Map(player ? [['ludoteca', player.token]] : []);
  }

  async call(route, input) {
    const { method, path, json } = requestFor(route.endpoint, input);
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { cookie, 'content-type': 'application/json' };
    const response = await fetch(club.url + API_PREFIX + path, { method, headers, body: JSON.stringify(json) });
    for (const line of response.headers.getSetCookie()) this.cookies.set(...line.split(';')[0].split('='));
    if (!response.ok) throw await Problem.fromResponse(response);
    return response.json();
  }

  async leave(who, start = {}) {
    return school.signIn((await this.call(api.sso.begin, start)).url, who);
  }

  comeBack(query) {
    return this.call(api.sso.return, { query });
  }

  async trip(who, start) {
    return this.comeBack(await this.leave(who, start));
  }

  async join(who, typed = {}) {
    const { ticket } = await this.trip(who);
    const { user, token } = await this.call(api.sso.join, { ticket, name: `P${randomUUID().slice(0, 8)}`, ...typed });
    return { ...user, token, client: club.visitor(token) };
  }
}

const signIn = (who) => new Browser().trip(who);
const join = (who, typed) => new Browser().join(who, typed);
const link = (player, who) => new Browser(player).trip(who, { intent: 'link', password: PASSWORD });

describe('the round trip', () => {
  test('a guest keeps their progress, chooses their own name, and comes back on another device', async () => {
    const [guest, who] = [await club.guest(), person()];
    await guest.client.saves.put({ game: 'chess', slot: 'notes', data: 7 });
    const browser = new Browser(guest);
    const outcome = await browser.trip(who, { next: '/lobby?new=chess' });
    expect(outcome).toEqual({
      step: 'newcomer',
      door: 'open',
      pupil: false,
      next: '/lobby?new=chess',
      ticket: expect.any(String),
    });
    const { ticket } = outcome;
    expect(await verdict(browser.call(api.sso.join, { ticket, name: admin.name }))).toBe('409 name-taken');
    expect(await verdict(new Browser().call(api.sso.join, { ticket, name: 'Thief' }))).toBe('410 sso-expired');
    await browser.call(api.sso.join, { ticket, name: 'Rook' });
    expect(await verdict(browser.call(api.sso.join, { ticket, name: 'Twin' }))).toBe('410 sso-expired');

    const { user, token } = await signIn(who);
    expect(user).toMatchObject({ id: guest.id, name: 'Rook', guest: false });
    expect((await club.visitor(token).saves.get({ game: 'chess', slot: 'notes' })).data).toBe(7);
    expect(
      JSON.stringify(await club.db.user.findUnique({ where: { id: user.id }, omit: { number: true } })),
    ).not.toMatch(/n[uú]ria/i);
    expect(await verdict(club.login('Rook', ''))).toBe('401 wrong-credentials');
  });

  test('a wrong state, another browser, a second use and a code from another attempt are refused', async () => {
    const [browser, victim, who] = [new Browser(), new Browser(), person()];
    await join(who);
    const withField = (query, name, value) =>
      new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), [name]: value }).toString();
    const codeOf = (query) => new URLSearchParams(query).get('code');
    const [first, second, third] = [await browser.leave(who), await browser.leave(who), await browser.leave(who)];
    const stolen = await victim.leave(who);

    expect(await verdict(browser.comeBack(withField(first, 'state', 'guessed')))).toBe('410 sso-expired');
    expect(await verdict(victim.comeBack(first))).toBe('410 sso-expired');
    const twice = await Promise.all([first, first].map((query) => verdict(browser.comeBack(query))));
    expect(twice.sort()).toEqual(['410 sso-expired', 'ok']);
    expect(await verdict(browser.comeBack(withField(second, 'code', codeOf(first))))).toBe('400 sso-failed');
    expect(await verdict(browser.comeBack(withField(third, 'code', codeOf(stolen))))).toBe('400 sso-failed');
  });

  test('an ID token with another nonce is refused, and a refusal at the provider is told apart', async () => {
    const browser = new Browser();
    const url = new URL((await browser.call(api.sso.begin)).url);
    url.searchParams.set('nonce', 'replayed');
    expect(await verdict(browser.comeBack(await school.signIn(url.href, person())))).toBe('400 sso-failed');
    expect(await verdict(signIn('nobody'))).toBe('403 sso-denied');
  });

  test('while the provider is down, both legs say so, and passwords and the console still work', async () => {
    const browser = new Browser();
    const query = await browser.leave(person());
    school.isDown = true;
    expect(await verdict(browser.comeBack(query))).toBe('502 provider-down');
    expect(await verdict(browser.call(api.sso.begin))).toBe('502 provider-down');
    expect([await verdict(club.login(admin.name)), await verdict(configure({ name: 'Away' }))]).toEqual(['ok', 'ok']);
  });

  test.each(['//evil.example', '/\\evil.example', 'https://evil.example', '/\t/evil.example', '@evil.example'])(
    'nobody is sent on to %j',
    async (next) => expect((await new Browser().trip(person(), { next })).next).toBe('/'),
  );
});

describe('who comes in', () => {
  test('only a verified address in an allowed domain, at every sign-in', async () => {
    const who = person();
    await join(who);
    await configure({ domains: ['School.example'] });
    expect(await verdict(signIn(who))).toBe('ok');
    expect(await verdict(signIn(person({ email_verified: false })))).toBe('403 email-unverified');
    school.people.get(who).email = 'nuria@notschool.example';
    expect(await verdict(signIn(who))).toBe('403 domain-refused');
  });

  test('registration holds, unless the admin lets a whole domain in', async () => {
    const { adminClub } = admin.client;
    await adminClub.changeSwitches({ registration: 'invite-only' });
    expect((await signIn(person())).door).toBe('invite-only');
    expect(await verdict(join(person()))).toBe('403 invitation-required');
    const { code: invitation } = await adminClub.invite();
    const browser = new Browser();
    const { ticket } = await browser.trip(person(), { invitation });
    expect(await verdict(browser.call(api.sso.join, { ticket, name: 'Invited' }))).toBe('ok');
    expect(await verdict(join(person(), { invitation }))).toBe('403 invitation-invalid');

    await adminClub.changeSwitches({ registration: 'closed' });
    expect(await verdict(join(person()))).toBe('403 registration-closed');
    expect(await verdict(configure({ newcomers: 'domains' }))).toBe('400 domains-required');
    await configure({ newcomers: 'domains', domains: ['school.example'] });
    expect(await verdict(join(person()))).toBe('ok');
  });

  test('a ban holds through a reset, and a deleted account leaves nothing behind', async () => {
    const who = person();
    const { id } = await join(who);
    const { adminUsers } = admin.client;
    await adminUsers.ban({ id, reason });
    const { url } = await adminUsers.resetLink({ id, reason });
    await club.visitor().auth.reset({ token: url.split('#')[1], password: PASSWORD });
    expect(await verdict(signIn(who))).toBe('403 banned');
    await adminUsers.delete({ id, reason });
    expect(await club.db.identity.count({ where: { subject: who } })).toBe(0);
    expect((await signIn(who)).step).toBe('newcomer');
  });

  test('a second factor is still asked for', async () => {
    const [staff, who, browser] = [await club.staff('moderator', admin), person(), new Browser()];
    await link(staff, who);
    const totp = new TOTP({ secret: (await staff.client.twoFactor.begin({ password: PASSWORD })).secret });
    await staff.client.twoFactor.confirm({ code: totp.generate() });
    const { step, ticket } = await browser.trip(who);
    expect([step, browser.cookies.has('ludoteca')]).toEqual(['needs-code', false]);
    expect(await verdict(browser.call(api.sso.join, { ticket, name: 'Second' }))).toBe('409 identity-taken');
    expect(await verdict(browser.call(api.sso.sendCode, { ticket, code: 'wrong' }))).toBe('401 wrong-code');
    const code = totp.generate({ timestamp: Date.now() + 30_000 });
    expect((await browser.call(api.sso.sendCode, { ticket, code })).user.id).toBe(staff.id);
  });
});

describe('an existing account', () => {
  test('is linked by its owner, and never by its address', async () => {
    const [owner, who] = [await club.register(undefined, 'nuria@school.example'), person()];
    expect((await signIn(who)).step).toBe('newcomer');
    expect(await verdict(new Browser(owner).trip(who, { intent: 'link' }))).toBe('403 wrong-password');
    expect((await link(owner, who)).step).toBe('linked');
    expect((await signIn(who)).user.id).toBe(owner.id);
    expect(await verdict(link(await club.register(), who))).toBe('409 identity-taken');
    expect(await verdict(link(owner, person()))).toBe('409 already-linked');
    await owner.client.sso.unlink({ password: PASSWORD });
    expect((await signIn(who)).step).toBe('newcomer');
  });

  test('is not linked if someone else has signed in at that browser meanwhile', async () => {
    const browser = new Browser(await club.register());
    const query = await browser.leave(person(), { intent: 'link', password: PASSWORD });
    browser.cookies.set('ludoteca', admin.token);
    expect(await verdict(browser.comeBack(query))).toBe('410 sso-expired');
  });

  test('a pupil’s new password shuts out a classmate who linked their card, and a sheet of cards unlinks nobody', async () => {
    const { id, leader, pupils } = await club.classOf(admin, ['Pau Vila']);
    const [{ name, password }] = (await leader.client.rosters.cards({ id })).cards;
    const [browser, who] = [new Browser(), person()];
    await browser.call(api.sso.claim, { ticket: (await browser.trip(who)).ticket, name, password });
    expect((await leader.client.rosters.cards({ id, renew: true })).cards).toEqual([]);
    expect((await signIn(who)).user.id).toBe(pupils[0].id);
    await leader.client.groups.newPassword({ id, userId: pupils[0].id });
    expect((await signIn(who)).step).toBe('newcomer');
  });
});

test('a sensitive edit takes a fresh sign-in: of the same person, on this device', async () => {
  const who = person();
  const member = await join(who);
  const elsewhere = club.visitor((await signIn(who)).token);
  const browser = new Browser(member);
  const makeToken = (client) => verdict(client.signIns.createToken({ label: 'Bot' }));
  expect(await makeToken(member.client)).toBe('403 sign-in-again');
  expect(await verdict(browser.trip(person(), { intent: 'confirm' }))).toBe('403 other-identity');

  // A stranger at the computer strikes out the demand, to use a session that the provider still has.
  const url = new URL((await browser.call(api.sso.begin, { intent: 'confirm' })).url);
  for (const name of ['prompt', 'max_age']) url.searchParams.delete(name);
  expect(await verdict(browser.comeBack(await school.signIn(url.href, who)))).toBe('400 sso-failed');

  await browser.trip(who, { intent: 'confirm' });
  expect([await makeToken(member.client), await makeToken(elsewhere)]).toEqual(['ok', '403 sign-in-again']);
  expect(await verdict(member.client.sso.unlink())).toBe('409 only-way-in');
  await member.client.me.changePassword({ newPassword: PASSWORD });
  expect(await verdict(club.login(member.name))).toBe('ok');
});

test('a claim puts people in groups, makes a class’s newcomers pupils, and takes out those who have moved', async () => {
  const make = async (kind) =>
    (await admin.client.adminGroups.create({ name: `G${randomUUID().slice(0, 8)}`, kind })).id;
  const [fifth, sixth, team] = [await make('class'), await make('class'), await make('team')];
  const groups = [
    { value: '5', groupId: fifth, role: 'member' },
    { value: '6', groupId: sixth, role: 'member' },
    { value: 'staff', groupId: fifth, role: 'leader' },
    { value: 'chess', groupId: team, role: 'member' },
    { value: '5', groupId: 'deleted', role: 'member' },
  ];
  await configure({ groups, newcomers: 'groups' });
  await admin.client.adminClub.changeSwitches({ registration: 'closed' });
  const rolesOf = async ({ id: userId }) =>
    Object.fromEntries(
      (await club.db.membership.findMany({ where: { userId } })).map((row) => [row.groupId, row.role]),
    );

  const child = person({ groups: ['5', 'chess'] });
  const pupil = await join(child, { name: 'Núria Soler' });
  expect(pupil.name).toMatch(/^[A-Za-z]+\d{3}$/);
  expect((await pupil.client.me.account()).pupil.realName).toBe('Núria Soler');
  expect(await rolesOf(pupil)).toEqual({ [fifth]: 'member', [team]: 'member' });
  const teacher = await join(person({ groups: ['5', 'staff'] }), { name: 'Teacher' });
  expect([teacher.name, await rolesOf(teacher)]).toEqual(['Teacher', { [fifth]: 'leader' }]);
  expect(await verdict(join(person({ groups: ['other'] })))).toBe('403 registration-closed');

  await admin.client.groups.removeMember({ id: team, userId: pupil.id });
  school.people.get(child).groups = ['6', 'chess'];
  await signIn(child);
  expect(await rolesOf(pupil)).toEqual({ [sixth]: 'member' });
  school.people.get(child).groups = ['staff'];
  await signIn(child);
  expect(await rolesOf(pupil)).toEqual({});

  await admin.client.rosters.archive({ id: sixth, archived: true });
  const latecomer = person({ groups: ['6', 'chess'] });
  const late = await join(latecomer);
  expect((await late.client.me.account()).pupil).toBeTruthy();
  expect(await rolesOf(late)).toEqual({ [team]: 'member' });
  await admin.client.rosters.archive({ id: sixth, archived: false });
  await signIn(latecomer);
  expect(await rolesOf(late)).toEqual({ [sixth]: 'member', [team]: 'member' });
});

test('passwords go off without locking out an admin, a pupil with a card or a member who has not linked', async () => {
  const [keeper, member, who] = [await club.admin(), await club.register(), person()];
  const { id, leader } = await club.classOf(admin, ['Eva Roig']);
  const [card] = (await leader.client.groups.addPupils({ id, pupils: [{ realName: 'Ona Wu' }] })).pupils;
  expect(await verdict(configure({ passwords: false }, keeper))).toBe('409 link-first');
  await link(keeper, person());
  await configure({ passwords: false }, keeper);

  expect((await club.visitor().club.get()).sso).toEqual({ name: 'School', passwords: false });
  const attempts = [club.login(keeper.name), club.login(member.name), club.register()];
  expect(new Set(await Promise.all(attempts.map(verdict)))).toEqual(new Set(['403 passwords-off']));
  expect(await verdict(keeper.client.sso.unlink({ password: PASSWORD }))).toBe('409 only-way-in');
  expect(await verdict(club.login(card.name, card.password))).toBe('ok');
  expect(await verdict(member.client.signIns.createToken({ label: 'Bot', password: PASSWORD }))).toBe('ok');

  const browser = new Browser();
  const claim = { ticket: (await browser.trip(who)).ticket, name: member.name };
  expect(await verdict(browser.call(api.sso.claim, { ...claim, password: 'guess' }))).toBe('401 wrong-credentials');
  await browser.call(api.sso.claim, { ...claim, password: PASSWORD });
  expect((await signIn(who)).user.id).toBe(member.id);

  school.isDown = true;
  await configure({}, await club.admin(keeper.name));
  expect(await verdict(club.login(member.name))).toBe('ok');
});

describe('the settings', () => {
  test('never give the secret away, nor send it to a new issuer', async () => {
    const { adminSso, adminClub } = admin.client;
    const replies = [await configure(), await adminSso.get(), await adminClub.audit(), await admin.client.club.get()];
    expect(JSON.stringify(replies)).not.toContain(CLIENT.clientSecret);
    expect(await verdict(configure({ issuer: club.url }))).toBe('400 secret-required');
  });

  test('take only an issuer that answers, and nothing from a stale page', async () => {
    const put = (issuer, more) =>
      admin.client.adminSso.put({ settings: { ...SETTINGS, issuer }, clientSecret: 'wrong', ...more });
    expect(await verdict(put(club.url))).toBe('400 issuer-unknown');
    expect(await verdict(put('file:///issuer'))).toBe('400 issuer-insecure');
    expect(await verdict(put(school.issuer, { expected: null }))).toBe('409 changed-meanwhile');
    expect((await put(`${school.issuer}/.well-known/openid-configuration`)).settings.issuer).toBe(school.issuer);
    await expect(signIn(person())).rejects.toMatchObject({ detail: expect.stringContaining('invalid_client') });
  });

  test('cannot be removed by an admin who has no other way in, and links outlast a removal', async () => {
    const who = person();
    const member = await join(who);
    await admin.client.adminUsers.changeRole({ id: member.id, role: 'admin', reason });
    expect(await verdict(member.client.adminSso.put({ settings: null }))).toBe('409 password-first');
    await admin.client.adminSso.put({ settings: null });
    expect(await verdict(signIn(who))).toBe('409 sso-off');
    await admin.client.adminSso.put({ settings: SETTINGS, clientSecret: CLIENT.clientSecret });
    expect((await signIn(who)).user.id).toBe(member.id);
  });
});

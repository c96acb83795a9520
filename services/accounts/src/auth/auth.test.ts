import { internal } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import { TOTP } from 'otpauth';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { PASSWORD, TestAccounts, verdict } from '../testing';

let club: TestAccounts;
const inbox = [];
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  async onData(stream, session, done) {
    const raw = Buffer.concat(await stream.toArray()).toString();
    inbox.push({ to: session.envelope.rcptTo[0].address, text: raw.replaceAll('=\r\n', '') });
    done();
  },
});

beforeAll(async () => {
  await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
  club = await TestAccounts.start({
    LUDOTECA_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
    LUDOTECA_PUBLIC_URL: 'https://club.example',
    LUDOTECA_PASSWORD_ATTEMPTS: '4',
    LUDOTECA_DEVICES_PER_USER: '3',
    LUDOTECA_TOKENS_PER_USER: '1',
    LUDOTECA_SIGN_UPS_PER_MINUTE: '100',
  });
});
afterAll(async () => {
  await club.stop();
  smtp.close();
});

const post = (path, headers = {}, json = undefined) =>
  fetch(`${club.url}/api/v1${path}`, {
    method: 'POST',
    headers: { ...headers, ...(json && { 'content-type': 'application/json' }) },
    body: json && JSON.stringify(json),
  });

test('the set-up link makes one admin, even when followed twice at once', async () => {
  const { token } = await callService(club.addresses, internal.setUpToken, {});
  const operator = await club.register('Operator');
  const setUp = (name, password = PASSWORD, key = token) =>
    verdict(club.visitor().auth.setUp({ token: key, name, password }));
  expect(await setUp('Chancer', PASSWORD, 'guess')).toBe('410 link-expired');
  expect(await setUp(operator.name, 'not their password')).toBe('409 name-taken');
  expect((await Promise.all([setUp(operator.name), setUp('Second')])).sort()).toEqual(['410 link-expired', 'ok']);
  expect(await club.db.user.count({ where: { role: 'admin' } })).toBe(1);
  expect(await callService(club.addresses, internal.setUpToken, {})).toEqual({ token: null });
});

describe('registering', () => {
  test('a guest keeps their id, token and saves', async () => {
    const guest = await club.guest();
    await guest.client.saves.put({ game: 'trio', slot: 'a', data: [1] });
    const { user, token } = await guest.client.auth.register({ name: 'Núria', password: PASSWORD });
    expect(user).toEqual({ id: guest.id, name: 'Núria', guest: false, role: 'player', bot: false });
    expect(await club.visitor(token).me.get()).toEqual(user);
    const elsewhere = await club.login(' NU\u0301RIA ');
    expect((await elsewhere.client.saves.get({ game: 'trio', slot: 'a' })).data).toEqual([1]);
  });

  test('of several who want one name at once, one gets it', async () => {
    const verdicts = await Promise.all(
      ['Straße', 'STRASSE', ' strasse', 'ｓｔｒａｓｓｅ'].map((name) => verdict(club.register(name))),
    );
    expect(verdicts.sort()).toEqual(['409 name-taken', '409 name-taken', '409 name-taken', 'ok']);
  });

  test('a refused guest stays a guest', async () => {
    const { name } = await club.register();
    const { client } = await club.guest();
    expect(await verdict(client.auth.register({ name, password: PASSWORD }))).toBe('409 name-taken');
    expect(await verdict(client.auth.register({ name: 'Pau', password: 'short' }))).toBe('400 password-short');
    expect(await verdict(client.auth.register({ name: 'Pau', password: PASSWORD, email: 'pau' }))).toBe(
      '400 email-invalid',
    );
    expect((await client.me.account()).guest).toBe(true);
  });

  test('neither a password nor a token is stored', async () => {
    const { id, token } = await club.register();
    const row = await club.db.user.findUnique({ where: { id }, include: { signIns: true }, omit: { number: true } });
    expect(row.passwordHash).toMatch(/^\$argon2id\$/);
    expect(JSON.stringify(row)).not.toContain(token);
    expect(await club.kit.redis.keys(`*${token}*`)).toEqual([]);
  });

  test('each address has its own allowance', async () => {
    const from = (address) => post('/auth/register', { 'x-forwarded-for': address }, { name: '', password: '' });
    const replies = await Promise.all(Array.from({ length: 101 }, () => from('192.0.2.1')));
    expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);
    expect((await from('192.0.2.2')).status).toBe(400);
  });
});

describe('signing in', () => {
  test('the cookie is HttpOnly, and Secure only over HTTPS', async () => {
    const plain = (await post('/auth/guest')).headers.get('set-cookie');
    expect(plain).toMatch(/^ludoteca=[\w-]{43}; .*HttpOnly; SameSite=Lax$/);
    expect((await post('/auth/guest', { 'x-forwarded-proto': 'https' })).headers.get('set-cookie')).toContain('Secure');

    const cookie = plain.split(';')[0];
    const me = () => fetch(`${club.url}/api/v1/me`, { headers: { cookie } });
    expect((await post('/auth/logout', { cookie, origin: 'http://elsewhere.example' })).status).toBe(403);
    expect((await me()).status).toBe(200);
    expect((await post('/auth/logout', { cookie })).headers.get('set-cookie')).toContain('Max-Age=0');
    expect((await me()).status).toBe(401);
  });

  test('a wrong password, an unknown name and a guest’s name get one answer', async () => {
    for (const name of [(await club.register()).name, 'Nobody', (await club.guest()).name]) {
      expect(await verdict(club.login(name, 'wrong password'))).toBe('401 wrong-credentials');
    }
  });

  test('guesses sent at once are limited, and lock out neither classmates nor another address', async () => {
    const [victim, classmate] = [await club.register(), await club.register()];
    const verdicts = await Promise.all(
      Array.from({ length: 8 }, (_, n) => verdict(club.login(victim.name, `guess ${n}`))),
    );
    expect(verdicts.filter((text) => text === '401 wrong-credentials')).toHaveLength(4);
    expect(await verdict(club.login(victim.name))).toBe('429 rate-limited');
    await expect(club.login(victim.name)).rejects.toMatchObject({ reason: 'locked-out' });
    expect(await verdict(club.login(classmate.name))).toBe('ok');
    const atHome = await post(
      '/auth/login',
      { 'x-forwarded-for': '192.0.2.9' },
      { name: victim.name, password: PASSWORD },
    );
    expect(atHome.status).toBe(200);
  });

  test('devices are listed and ended, and the oldest gives way', async () => {
    const first = await club.register();
    const [second, third, fourth] = [
      await club.login(first.name),
      await club.login(first.name),
      await club.login(first.name),
    ];
    expect(await verdict(first.client.me.get())).toBe('401 not-signed-in');
    const { signIns } = await fourth.client.signIns.list();
    expect(signIns.map(({ current }) => current)).toEqual([true, false, false]);
    expect(await verdict((await club.guest()).client.signIns.end({ id: signIns[1].id }))).toBe('404 not-found');
    await fourth.client.signIns.end({ id: signIns[1].id });
    expect([await verdict(second.client.me.get()), await verdict(third.client.me.get())]).toEqual([
      'ok',
      '401 not-signed-in',
    ]);
  });

  test('a new password signs other devices out, and spares API tokens', async () => {
    const here = await club.register();
    const there = await club.login(here.name);
    const createToken = () => here.client.signIns.createToken({ label: 'script', password: PASSWORD });
    const { token } = await createToken();
    expect(await verdict(createToken())).toBe('409 too-many-tokens');
    const change = (password) =>
      verdict(here.client.me.changePassword({ password, newPassword: 'contrasen\u0303a nueva' }));
    expect(await change('wrong')).toBe('403 wrong-password');
    expect(await change(PASSWORD)).toBe('ok');
    const stillIn = [here.client, there.client, club.visitor(token)].map((client) => verdict(client.me.get()));
    expect(await Promise.all(stillIn)).toEqual(['ok', '401 not-signed-in', 'ok']);
    expect(await verdict(club.login(here.name, 'contraseña nueva'))).toBe('ok');
  });
});

describe('resetting a password', () => {
  test('by email: the link points at the public address, works once and ends every sign-in', async () => {
    const player = await club.register('Forgetful', 'Parent@Example.org');
    await player.client.me.putSettings({ language: 'ca' });
    await club.visitor().auth.requestReset({ nameOrEmail: 'nobody@example.org' });
    await club.visitor().auth.requestReset({ nameOrEmail: ' parent@example.ORG' });
    await expect.poll(() => inbox.map(({ to }) => to)).toEqual(['parent@example.org']);
    expect(inbox[0].text).toContain('Subject: Tria una contrasenya nova');
    const [, token] = inbox[0].text.match(/https:\/\/club\.example\/reset#([\w-]+)/);

    const reset = (password) => verdict(club.visitor().auth.reset({ token, password }));
    expect(await reset('short')).toBe('400 password-short');
    expect((await Promise.all([reset('a fresh start'), reset('a fresh start')])).sort()).toEqual([
      '410 link-expired',
      'ok',
    ]);
    expect(await verdict(player.client.me.get())).toBe('401 not-signed-in');
    expect(await verdict(club.login('Forgetful', 'a fresh start'))).toBe('ok');
  });

  test('a new address needs the password, takes over the emails, and kills the links sent to the old', async () => {
    const { name, client } = await club.register(undefined, 'old@example.org');
    async function emailedTo(address) {
      await club.visitor().auth.requestReset({ nameOrEmail: name });
      await expect.poll(() => inbox.at(-1)?.to).toBe(address);
      return inbox.at(-1).text.match(/reset#([\w-]+)/)[1];
    }
    const change = (email, password = PASSWORD) => verdict(client.me.changeEmail({ email, password }));
    const token = await emailedTo('old@example.org');
    expect(await change('new@example.org', 'wrong')).toBe('403 wrong-password');
    expect(await change('nowhere')).toBe('400 email-invalid');
    expect(await change(' New@Example.org')).toBe('ok');
    expect(await verdict(club.visitor().auth.reset({ token, password: 'a fresh start' }))).toBe('410 link-expired');
    await emailedTo('new@example.org');
    expect(await change(null)).toBe('ok');
    expect((await client.me.account()).email).toBeNull();
  });

  test('an admin’s link expires', async () => {
    const [admin, { id }] = [await club.admin(), await club.register()];
    const { url } = await admin.client.adminUsers.resetLink({ id, reason: 'Forgot' });
    await club.db.oneTimeLink.updateMany({ where: { userId: id }, data: { expiresAt: new Date() } });
    expect(await verdict(club.visitor().auth.reset({ token: url.split('#')[1], password: PASSWORD }))).toBe(
      '410 link-expired',
    );
  });
});

test('two-factor sign-in takes each code once, and the command line lets a locked-out admin back in', async () => {
  const admin = await club.admin();
  const totp = new TOTP({ secret: (await admin.client.twoFactor.begin({ password: PASSWORD })).secret });
  const [now, next] = [0, 30_000].map((ahead) => totp.generate({ timestamp: Date.now() + ahead }));
  const login = (code) => verdict(club.visitor().auth.login({ name: admin.name, password: PASSWORD, code }));
  expect(await login()).toBe('ok');
  expect(await verdict(admin.client.twoFactor.confirm({ code: 'éééééé' }))).toBe('403 wrong-code');
  await admin.client.twoFactor.confirm({ code: now });

  expect(await login()).toBe('401 code-required');
  expect(await login(now)).toBe('401 wrong-code');
  expect(await login(next.replace(/.../, '$& '))).toBe('ok');
  for (let guess = 0; guess < 4; guess++) expect(await login(next)).toBe('401 wrong-code');
  expect(await login(next)).toBe('429 rate-limited');
  expect((await club.admin(admin.name)).id).toBe(admin.id);
});

test('two-factor sign-in is turned off by its owner, with password and code, or by an admin', async () => {
  const admin = await club.admin();
  async function guarded() {
    const { id, name, client } = await club.staff('moderator', admin);
    const totp = new TOTP({ secret: (await client.twoFactor.begin({ password: PASSWORD })).secret });
    const [used, next] = [0, 30_000].map((ahead) => totp.generate({ timestamp: Date.now() + ahead }));
    await client.twoFactor.confirm({ code: used });
    expect(await verdict(club.login(name))).toBe('401 code-required');
    return { id, name, used, next, disable: (password, code) => verdict(client.twoFactor.disable({ password, code })) };
  }
  const [owner, careless] = [await guarded(), await guarded()];
  expect(await owner.disable('wrong', owner.next)).toBe('403 wrong-password');
  expect(await owner.disable(PASSWORD, owner.used)).toBe('403 wrong-code');
  expect(await owner.disable(PASSWORD, owner.next)).toBe('ok');
  await admin.client.adminUsers.removeTwoFactor({ id: careless.id, reason: 'Lost their phone' });

  for (const { name } of [owner, careless]) expect(await verdict(club.login(name))).toBe('ok');
  const { entries } = await admin.client.adminClub.audit({ search: 'two-factor', targetId: careless.id });
  expect(entries[0]).toMatchObject({ action: 'two-factor.remove', reason: 'Lost their phone' });
});

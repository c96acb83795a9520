import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { isPublic } from '../errands/addresses';
import { wakeCouriers } from '../errands/errands';
import { handle, Receiver, runErrands } from '../notices/testing';
import { TestAccounts, verdict } from '../testing';

// The push service of these tests is on loopback, where the club would never go.
vi.mock('../errands/addresses', { spy: true });

const [service, lobby] = [await Receiver.start(), await Receiver.start()];
const club = await TestAccounts.start({ LUDOTECA_MATCHMAKING_URL: lobby.url });
const [admin, rival] = [await club.admin(), await club.register('Rival')];
afterAll(async () => {
  await club.stop();
  service.stop();
  lobby.stop();
});
beforeEach(() => {
  isPublic.mockImplementation((address) => address === '127.0.0.1');
  service.answer = () => ({ status: 201 });
  lobby.answer = () => ({ status: 200, json: { blocked: false } });
});

const [browser, auth] = [createECDH('prime256v1'), randomBytes(16)];
const keys = { p256dh: browser.generateKeys('base64url'), auth: auth.toString('base64url') };

/** As a browser does, by RFC 8291. */
function decrypt(body) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), browser.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(sender), auth, info, 32));
  const derive = (name, bytes) => Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, bytes));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  return JSON.parse(Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]).subarray(0, -1));
}

/** Gives a function for the messages that this device has been sent. */
async function subscribe(player, reader = {}) {
  const path = `/${randomUUID()}`;
  const endpoint = `https://push.invalid${path}`;
  await player.client.notices.startPush({ endpoint, keys, ...reader });
  await club.db.pushSubscription.update({ where: { endpoint }, data: { endpoint: service.url + path } });
  return () => service.at(path).map(({ body }) => decrypt(body));
}

const notify = ({ id }, news = {}, subject = randomUUID()) =>
  handle(club, 'notice.sent', {
    userIds: [id],
    subject,
    news: { type: 'challenge', otherId: rival.id, ...news },
    at: 1,
  });

test('each device gets a notice once, encrypted and signed, in the user’s language and time', async () => {
  const phone = await club.register();
  const devices = [
    await subscribe(phone),
    await subscribe(await club.login(phone.name), { language: 'ca', timeZone: 'Europe/Madrid' }),
  ];
  for (const _ of [1, 2]) await notify(phone, { game: 'chess', dueAt: '2099-01-05T17:00:00Z' }, 'challenge:1');
  await club.restart();
  expect(await runErrands(club, 'push')).toBe(0);
  const message = { title: 'Rival et repta', body: expect.stringMatching(/^Escacs · Termini: .*18:00/), path: '/' };
  expect(devices.map((messages) => messages())).toMatchObject([[message], [message]]);
  expect(service.received[0].headers.authorization).toContain((await phone.client.notices.settings()).push.key);
});

test.each([
  [
    'has read it',
    async ({ client }) => client.notices.read({ ids: [(await client.notices.list()).notifications[0].id] }),
  ],
  [
    'turned it off',
    ({ client }) => client.notices.changeSettings({ choice: { channel: 'push', topic: 'invitations', on: false } }),
  ],
  ['signed out there', ({ client }) => client.auth.logout()],
  ['is banned', ({ id }) => admin.client.adminUsers.ban({ id, reason: 'Cheating' })],
  ['blocked its sender', () => Object.assign(lobby, { answer: () => ({ status: 200, json: { blocked: true } }) })],
])('nothing is pushed to someone who %s meanwhile', async (_, change) => {
  const player = await club.register();
  const messages = await subscribe(player);
  await notify(player);
  expect(await club.db.errand.count({ where: { userId: player.id } })).toBe(1);
  await change(player);
  expect([await runErrands(club, 'push'), messages()]).toEqual([0, []]);
});

test('a pupil gets push only while their leader allows it', async () => {
  const { id, leader, pupils } = await club.classOf(admin, ['Ana García']);
  const allow = (notices) => leader.client.groups.change({ id, settings: { notices } });
  expect(await verdict(subscribe(pupils[0]))).toBe('403 notices-off');
  await allow(true);
  const messages = await subscribe(pupils[0]);
  for (const isAllowed of [true, false]) {
    await notify(pupils[0], { type: 'your-turn' });
    await allow(isAllowed);
    await runErrands(club, 'push');
  }
  expect(messages().map(({ title }) => title)).toEqual(['Your turn']);
});

test('a refusal is retried until the offer lapses, and a subscription that is gone is dropped', async () => {
  const player = await club.register();
  const messages = await subscribe(player);
  await notify(player, { dueAt: new Date().toISOString() });
  await notify(player);
  service.answer = () => ({ status: 503 });
  expect(await runErrands(club, 'push')).toBe(1);
  service.answer = () => ({ status: 410 });
  expect([await runErrands(club, 'push'), messages().length]).toEqual([0, 2]);
  expect((await player.client.notices.settings()).push.endpoint).toBeNull();
});

test('a push service that hangs holds up nobody else', async () => {
  const [unlucky, lucky] = [await club.register(), await club.register()];
  const [stuck, through] = [await subscribe(unlucky), await subscribe(lucky)];
  for (const [player, messages, answer] of [
    [unlucky, stuck, 'hang'],
    [lucky, through, { status: 201 }],
  ]) {
    service.answer = () => answer;
    await notify(player);
    await club.db.errand.updateMany({ where: { userId: player.id }, data: { dueAt: new Date() } });
    wakeCouriers(club.kit, ['push']);
    await expect.poll(messages).toHaveLength(1);
  }
  await expect.poll(() => club.db.errand.findMany()).toMatchObject([{ userId: unlucky.id, failures: 0 }]);
  service.hangUp();
  await expect.poll(() => club.db.errand.count({ where: { failures: 0 } })).toBe(0);
  expect([await runErrands(club, 'push'), stuck().length]).toEqual([0, 2]);
});

test('an inward address is refused when it is given, and again when it is connected to', async () => {
  const player = await club.register();
  const messages = await subscribe(player);
  isPublic.mockRestore();
  const start = (endpoint, given = keys) => verdict(player.client.notices.startPush({ endpoint, keys: given }));
  for (const endpoint of [
    'https://127.0.0.1/',
    'https://[::1]/',
    'http://push.invalid/',
    'https://push.invalid:8443/',
  ]) {
    expect(await start(endpoint), endpoint).toBe('422 push-address-refused');
  }
  expect(await start('https://push.invalid/', { ...keys, p256dh: 'AAAA' })).toBe('400 invalid-request');
  await notify(player);
  expect([await runErrands(club, 'push'), messages()]).toEqual([1, []]);
});

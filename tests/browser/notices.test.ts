import { createECDH, randomBytes } from 'node:crypto';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, test } from 'vitest';
import { Receiver } from '../../services/accounts/src/notices/testing';
import { faultsIn, overflowOf } from '../support/accessibility';
import { openPage, PHONE, screenshot } from '../support/browser';
import { startClub } from '../support/club';
import { eventually, meetAtTable, playMoves } from '../support/matches';

const mails = [];
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  async onData(stream, _, done) {
    const raw = Buffer.concat(await stream.toArray()).toString();
    mails.push(raw.replaceAll('=\r\n', ''));
    done();
  },
});
await new Promise((resolve) => smtp.listen(0, '127.0.0.1', resolve));
const chat = await Receiver.start();
const env = {
  LUDOTECA_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  LUDOTECA_PUBLIC_URL: 'https://club.example',
};
const club = await startClub({ site: true, anyLayout: true, env });
const admin = await club.admin();
afterAll(async () => {
  await club.stop();
  smtp.close();
  chat.stop();
});

const inbox = async ({ client }) => (await client.notices.list()).notifications;
const unread = async (player) => (await inbox(player)).filter(({ readAt }) => !readAt).map(({ type }) => type);

test('news reaches the bell on any page, and is read where it is seen', async () => {
  const [ana, pau] = [await club.register(), await club.register()];
  const page = await openPage(club, ana, PHONE);
  const bell = (name) => page.getByRole('link', { name, exact: true });
  await page.goto('/leaderboards');
  await bell('Notices').waitFor();

  await pau.client.friends.add({ userId: ana.id });
  await bell('Notices: 1 new').waitFor();
  await page.goto('about:blank');

  const blitz = await meetAtTable([pau, ana], 'chess', { clock: { initial: 300, increment: 0 } });
  await playMoves(blitz, [pau, ana], 'f2f3 e7e5 g2g4 d8h4');
  await eventually(() => pau.client.rematches.agree({ id: blitz }).catch(() => undefined));
  const slow = await meetAtTable([pau, ana], 'chess', { clock: { initial: 86_400, increment: 0 } });
  await playMoves(slow, [pau, ana], 'e2e4');
  await expect.poll(() => unread(ana)).toEqual(['your-turn', 'rematch', 'friend-request']);

  await page.goto('/friends');
  await bell('Notices: 2 new').waitFor();
  await expect.poll(() => unread(ana)).toHaveLength(2);
  await screenshot(page, 'notices-bell');
  await bell('Notices: 2 new').click();
  await page.getByText(`${pau.name} offered a rematch`).waitFor();
  await expect.poll(() => unread(ana)).toEqual([]);
  expect(await page.getByText('New', { exact: true }).count()).toBe(2);
  expect([await faultsIn(page), await overflowOf(page)]).toEqual([[], []]);
  await screenshot(page, 'notices-inbox');
  await page.getByText(`Your turn against ${pau.name}`).click();
  await page.waitForURL(`/matches/${slow}`);
});

test('the site installs, shows a push, and says why push cannot work', async () => {
  const player = await club.register();
  const page = await openPage(club, player, { permissions: ['notifications'] });
  // The browser's own push service is on the internet.
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await page.addInitScript((keys) => {
    let held = null;
    const unsubscribe = async () => (held = null);
    PushManager.prototype.getSubscription = async () => held;
    PushManager.prototype.subscribe = async () => {
      held = { endpoint: 'https://push.invalid/1', toJSON: () => ({ keys }), unsubscribe };
      return held;
    };
  }, keys);
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await devTools.send('ServiceWorker.enable');
  await page.goto('/settings#notices');
  await page.evaluate(() => navigator.serviceWorker.ready);

  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  for (const { src } of JSON.parse(data).icons) expect((await fetch(club.url + src)).status).toBe(200);

  const push = page.getByRole('switch', { name: 'Push to this device' });
  for (const endpoint of ['https://push.invalid/1', null]) {
    await push.click();
    await expect.poll(async () => (await player.client.notices.settings()).push.endpoint).toBe(endpoint);
  }
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin: club.url,
    registrationId: (await registered).registrationId,
    data: JSON.stringify({ id: '1', tag: 'a', title: 'Your turn', body: 'Chess', path: '/', language: 'en' }),
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
  await expect.poll(shown).toEqual(['Your turn']);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);

  await page.addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
  await page.reload();
  await page.getByText('browsers allow push only over HTTPS').waitFor();
  expect(await push.isDisabled()).toBe(true);
});

test('a member confirms their address and chooses what it gets', async () => {
  const { token } = await club
    .visitor()
    .auth.register({ name: 'Núria', password: 'a long walk', email: 'n@example.org' });
  const page = await openPage(club, { token }, { ...PHONE, locale: 'ca-ES' });
  await page.goto('/settings#notices');
  await page.getByRole('button', { name: 'Confirma l’adreça' }).click();
  await expect.poll(() => mails).toEqual([expect.stringContaining('Confirma el teu correu')]);

  const elsewhere = await openPage(club, null);
  await elsewhere.goto(mails[0].match(/\/email\/confirm#[\w-]+/)[0]);
  await elsewhere.getByRole('button', { name: 'Confirm' }).click();
  await elsewhere.getByText('Your address is confirmed.').waitFor();

  await page.reload();
  await page.getByRole('radio', { name: 'Cada dia' }).click();
  await page.getByRole('checkbox', { name: 'Resultats: Correu' }).click();
  const email = async () => (await (await page.request.get('/api/v1/me/notification-settings')).json()).email;
  await expect.poll(email).toMatchObject({ digest: 'daily', topics: expect.not.arrayContaining(['results']) });
  expect([await faultsIn(page), await overflowOf(page)]).toEqual([[], []]);
  await screenshot(page, 'notices-settings', { fullPage: true });
  // The narrowest window whose header has every link beside the bell.
  await page.setViewportSize({ width: 1024, height: 700 });
  expect(await overflowOf(page)).toEqual([]);
});

test('an admin adds a webhook, and a tournament reaches it and the calendar', async () => {
  const page = await openPage(club, admin);
  await page.goto('/admin/webhooks');
  await page.getByRole('button', { name: 'New webhook' }).click();
  await page.getByLabel('Address').fill(`${chat.url}/hook`);
  await page.getByLabel('Format').selectOption('Discord');
  await screenshot(page, 'webhooks-form');
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByText(/^whsec_/).waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Send a test' }).click();
  await page.getByText('Delivered').waitFor();
  expect(await faultsIn(page)).toEqual([]);
  await screenshot(page, 'webhooks');

  const terms = { game: 'chess', mode: 'blitz', format: 'knockout', startsAt: '2099-01-05T17:00:00Z' };
  const group = await admin.client.adminGroups.create({ name: 'Year 5', kind: 'class' });
  await admin.client.adminTournaments.create({ ...terms, name: 'Class Cup', groupId: group.id });
  const { id } = await admin.client.adminTournaments.create({ ...terms, name: 'Winter Cup; open' });
  const [{ client }, rival] = [await club.register(), await club.register()];
  const feed = club.url + new URL((await client.calendar.link()).url).pathname;
  const calendar = await (await fetch(feed)).text();
  expect(calendar).toMatch(/DTSTART:20990105T170000Z.*SUMMARY:Winter Cup\\; open/s);
  expect(calendar).not.toContain('Class Cup');

  for (const entrant of [client, rival.client]) await entrant.tournaments.enter({ id });
  await admin.client.adminTournaments.start({ id });
  await expect.poll(() => unread(rival)).toContain('tournament-starting');
  await admin.client.adminTournaments.finish({ id });
  const posts = () => chat.received.map(({ body }) => JSON.parse(body).content.split(/ · |\n/)[0]).sort();
  await expect
    .poll(posts)
    .toEqual([
      'New tournament: “Winter Cup; open”',
      'This is a test from Ludoteca.',
      '“Winter Cup; open” has finished',
      '“Winter Cup; open” is about to start',
    ]);
  await client.calendar.renewLink();
  expect((await fetch(feed)).status).toBe(403);
});

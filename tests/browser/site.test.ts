import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { PASSWORD } from '../support/club-access';
import { meetAtTable, playMoves } from '../support/matches';

const club = sharedClub();

test('the home page loads under 200 KB of compressed JavaScript, and no game’s code', async () => {
  const page = await openPage(club, await club.register());
  const scripts = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.text()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Play a bot' }).first().waitFor();
  const loaded = await Promise.all(scripts);
  const sizes = loaded.map((script) => gzipSync(script).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  console.info(`The home page loads ${kilobytes.toFixed(1)} KB of JavaScript, gzipped.`);
  expect(kilobytes, `scripts of ${sizes.join(', ')} bytes`).toBeLessThan(200);

  const marks = { rules: /rewards: ?\{ ?won/, board: /cg-board/ };
  const found = (texts) => Object.keys(marks).filter((mark) => texts.some((text) => marks[mark].test(text)));
  expect(found(loaded)).toEqual([]);
  // The marks do show in code that a game brings.
  const [player, rival] = [await club.guest(), await club.guest()];
  const id = await meetAtTable([player, rival], 'chess');
  await playMoves(id, [player, rival], 'f2f3 e7e5 g2g4 d8h4');
  await page.goto(`/replays/${id}`);
  await page.locator('cg-board').waitFor();
  expect(found(await Promise.all(scripts))).toEqual(['rules', 'board']);
});

test('the language follows the browser, then the player’s choice, and goes with the account', async () => {
  const player = await club.register();
  const page = await openPage(club, player, { locale: 'es-ES' });
  await page.goto('/watch');
  await page.getByRole('button', { name: 'Tu cuenta' }).click();
  await page.getByRole('radio', { name: 'Oscuro' }).check();
  await page.getByRole('radio', { name: 'Català' }).click();
  await page.getByRole('heading', { name: 'En directe' }).waitFor();
  await expect
    .poll(async () => (await player.client.me.settings()).settings)
    .toMatchObject({ language: 'ca', theme: 'dark' });

  const elsewhere = await openPage(club, player);
  await elsewhere.goto('/no-such-page');
  await elsewhere.getByRole('heading', { name: 'Aquesta peça ha caigut de la taula' }).waitFor();
  expect(await (await elsewhere.reload()).text()).toContain('<html lang="ca" data-theme="dark"');
});

test.each([
  ['en-GB', /· \d+ \p{L}+ \d{4}/u],
  ['en-US', /· \p{L}+ \d+, \d{4}/u],
])('a browser set to %s gets dates as they are written there', async (locale, date) => {
  const players = [await club.guest(), await club.guest()];
  const id = await meetAtTable(players, 'chess');
  await playMoves(id, players, 'f2f3 e7e5 g2g4 d8h4');
  const page = await openPage(club, players[0], { locale });
  await page.goto(`/replays/${id}`);
  await page.locator('cg-board').waitFor();
  expect(await page.getByText(date).count()).toBe(1);
});

test('a question that cannot load while offline is dropped, and the page lives to ask it again', async () => {
  const player = await club.register();
  await player.client.signIns.createToken({ label: 'My bot', password: PASSWORD });
  const page = await openPage(club, player, PHONE);
  await page.goto('/settings#sign-ins', { waitUntil: 'networkidle' });
  const revoke = page.getByRole('button', { name: 'Revoke' });
  await revoke.waitFor();

  await page.context().setOffline(true);
  await revoke.click();
  await page.getByText('Part of this page did not load').waitFor();
  await screenshot(page, 'not-loaded');
  await page.context().setOffline(false);
  await revoke.click();
  await page.getByRole('dialog').getByText('Revoke “My bot”?').waitFor();
});

test('a challenge whose code cannot be fetched leaves the page standing, and shows once it can', async () => {
  const [player, rival] = [await club.register(), await club.register()];
  const page = await openPage(club, player);
  await Promise.all([page.waitForEvent('websocket'), page.goto('/', { waitUntil: 'networkidle' })]);
  await page.route('**/_next/static/**', (route) => route.fulfill({ status: 404 }));
  await rival.client.challenges.create({ userId: player.id, game: 'chess' });
  await page.getByText('Part of this page did not load').waitFor();
  await page.getByRole('button', { name: 'Play a bot' }).first().waitFor();

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Accept' }).waitFor();
});

test('a player who walks away from a live match is told that it goes on, and one who only watched is not', async () => {
  const seated = [await club.register(), await club.register()];
  const id = await meetAtTable(seated, 'chess', { clock: { initial: 600, increment: 0 } });
  await playMoves(id, seated, 'e2e4 e7e5');
  const warningsAfterLeaving = async (user) => {
    const page = await openPage(club, user, PHONE);
    await page.goto(`/matches/${id}`);
    await page.locator('#game-bar h1 a').click();
    await page.waitForURL('/games/chess');
    await page.locator('#game-bar').waitFor({ state: 'detached' });
    return page.getByText('Your match is still on').count();
  };
  expect([await warningsAfterLeaving(seated[0]), await warningsAfterLeaving(await club.register())]).toEqual([1, 0]);
});

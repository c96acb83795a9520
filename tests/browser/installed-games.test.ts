import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { openPage, PHONE, screenshot } from '../support/browser';
import { temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { writeStones } from '../support/games';
import { act, meetInQueue } from '../support/matches';

// A club of its own, since other tests count the games.
const club = await startClub({ site: true, anyLayout: true });
const folder = temporaryFolder();
afterAll(async () => {
  await club.stop();
  rmSync(folder, { recursive: true });
});

test('the site shows an added game, keeps a match on its own screen through an update, and outlives a removal', async () => {
  expect(await club.run('game', 'add', writeStones(folder))).toMatchObject({ code: 0 });
  const { id, seated } = await meetInQueue([await club.register(), await club.register()], 'stones', 'standard');
  await act(seated[0], id, { take: 2 });
  const page = await openPage(club, seated[1], PHONE);
  await page.goto(`/matches/${id}`);
  await page.getByRole('button', { name: 'Take two of 2' }).waitFor();

  expect(await club.run('game', 'add', writeStones(folder, { pile: 6, label: 'Grab' }))).toMatchObject({ code: 0 });
  await page.reload();
  await page.getByRole('button', { name: 'Take two of 2' }).click();
  await expect.poll(async () => (await seated[1].client.matches.get({ id })).status).toBe('finished');

  await page.goto('/');
  const box = page.getByRole('group', { name: 'Stones' });
  await box.getByText('Take the last one').waitFor();
  await screenshot(page, 'installed-home', { fullPage: true });
  await box.getByRole('button', { name: 'Play a bot' }).click();
  await page.getByRole('button', { name: /^Grab two of/ }).waitFor();
  await page.goto('/games/stones');
  await page.getByRole('button', { name: 'Start the match' }).waitFor();
  await expect.poll(() => page.title()).toMatch(/^Stones/);

  expect(await club.run('game', 'remove', 'stones')).toMatchObject({ code: 0 });
  await page.goto(`/players/${seated[1].name}`);
  await page.getByRole('group', { name: 'Stones' }).waitFor();
  await screenshot(page, 'installed-profile', { fullPage: true });
  await page.goto(`/replays/${id}`);
  await page.getByRole('button', { name: /^Take two of/ }).waitFor();
  await page.goto('/games/never-added');
  await page.getByRole('heading', { name: 'This piece rolled off the table' }).waitFor();
});

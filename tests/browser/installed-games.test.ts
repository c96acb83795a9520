import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildGame, openBuild } from '@ludoteca/catalog/build';
import { puzzleRowOf } from '@ludoteca/catalog/puzzle-row';
import { solutionFrom } from '@ludoteca/engine';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openPage, PHONE, screenshot, slowFrames } from '../support/browser';
import { ROOT, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { writeStones } from '../support/games';
import { act, eventually, meetAtTable, meetInQueue, playMoves } from '../support/matches';
import { misfitsIn, PHONE_SIZES } from '../support/phone';

// A club of its own, since other tests count the games. It has room for one real-time match, and little patience.
const env = { LUDOTECA_MAX_REALTIME_MATCHES_PER_NODE: '1', LUDOTECA_IDLE_SECONDS: '1', LUDOTECA_ABSENCE_SECONDS: '3' };
const club = await startClub({ site: true, anyLayout: true, env });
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
  await page.getByRole('link', { name: 'Solve today’s' }).click();
  await page
    .locator('[data-puzzle]')
    .getByRole('button', { name: /^Grab two of/ })
    .click();
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  expect((await seated[1].client.puzzles.standing({ game: 'stones' })).daily).toMatch(/solved|failed/);

  expect(await club.run('game', 'remove', 'stones')).toMatchObject({ code: 0 });
  await page.goto(`/players/${seated[1].name}`);
  await page.getByRole('group', { name: 'Stones' }).waitFor();
  await screenshot(page, 'installed-profile', { fullPage: true });
  await page.goto(`/replays/${id}`);
  await page.getByRole('button', { name: /^Take two of/ }).waitFor();
  expect((await page.request.get('/games/stones')).status()).toBe(200);
  expect((await page.goto('/games/never-added')).status()).toBe(404);
  await page.getByRole('heading', { name: 'This piece rolled off the table' }).waitFor();
});

test('a result says when the opponent has gone, until they come back', async () => {
  const players = [await club.guest(), await club.guest()];
  const [stayer, leaver] = players.map(({ client }) => client.joinLobby());
  onTestFinished(() => stayer.close());
  const id = await meetAtTable(players, 'chess');
  await playMoves(id, players, 'f2f3 e7e5 g2g4 d8h4');
  leaver.close();
  const page = await openPage(club, players[0], PHONE);
  await page.goto(`/matches/${id}`);
  const gone = page.getByText('An opponent has gone away, and may not answer.');
  await gone.waitFor();
  const back = players[1].client.joinLobby();
  onTestFinished(() => back.close());
  await gone.waitFor({ state: 'detached' });
});

test('a match says that it waits for room, opens by itself when there is some, and tells of maintenance', async () => {
  const [me, other, admin] = [await club.guest(), await club.guest(), await club.admin()];
  const trial = { game: 'submarine', options: { course: 'harbour' }, seats: [{ type: 'me' }] };
  const page = await openPage(club, me, PHONE);
  await slowFrames(page);
  const { id } = await me.client.matches.create(trial);
  // The second is refused until the first, with nobody there, has left memory.
  const rival = other.client.joinMatch((await eventually(() => other.client.matches.create(trial))).id);
  onTestFinished(() => rival.close());
  await rival.until();
  await page.goto(`/matches/${id}`);
  await page.getByText('this match is waiting its turn').waitFor();
  await screenshot(page, 'waiting-for-room');

  await admin.client.adminClub.changeSwitches({ maintenance: true, reason: 'An upgrade' });
  onTestFinished(() => admin.client.adminClub.changeSwitches({ maintenance: false, reason: 'It is done' }));
  await page.reload();
  await page.getByText('The club is closing for mainte').waitFor();
  await rival.command('abort');
  await page.locator('[data-stage]').getByText('The club is closing for mainte').waitFor();
  await expect.poll(() => misfitsIn(page, ['canvas'])).toEqual([]);
  await screenshot(page, 'maintenance-in-match');
});

test('a simple game’s daily puzzle is solved on its own board, on a phone', async () => {
  const game = 'four-in-a-row';
  const source = join(ROOT, 'examples', game);
  expect(await club.run('game', 'add', source)).toMatchObject({ code: 0 });
  const { puzzles } = openBuild(await buildGame(source, { screen: false })).server;
  const { id } = await club.visitor().puzzles.daily({ game });
  const { data } = puzzles.list().find((puzzle) => puzzleRowOf(game, puzzles, puzzle).id === id);

  const page = await openPage(club, await club.register(), PHONE);
  await page.goto(`/puzzles/${game}/daily`);
  await page.getByText(/^You play: (Red|Yellow)$/).waitFor();
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    await expect.poll(() => misfitsIn(page, ['.four', '[aria-label=Puzzle]'])).toEqual([]);
  }
  for (const { action } of solutionFrom(puzzles, puzzles.start(data))) {
    const column = page.getByRole('button', { name: `Column ${action.column + 1}:` });
    const before = await column.getAttribute('aria-label');
    await column.click();
    await expect.poll(() => column.getAttribute('aria-label')).not.toBe(before);
  }
  await page.getByRole('heading', { name: 'Solved!' }).waitFor();
  await screenshot(page, 'installed-puzzle');
});

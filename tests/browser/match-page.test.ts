import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { expectPosition } from '../support/chess-board';
import { ludoteca } from '../support/cli';
import { act, meetAtTable, playMoves } from '../support/matches';

const club = sharedClub();
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const AFTER_TWO_MOVES = 'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w';
const LONG_CLOCK = { clock: { initial: 1800, increment: 0 } };

async function command(page, name) {
  await press(page, 'Match menu');
  await page.getByRole('menuitem', { name }).click();
}

test('a stranger finds a match, watches it end, steps through its replay and takes the file', async () => {
  const players = [await club.register(), await club.register()];
  const id = await meetAtTable(players, 'chess', LONG_CLOCK, 'public');
  for (const { client } of players) {
    const connection = client.joinMatch(id);
    onTestFinished(() => connection.close());
  }
  await playMoves(id, players, 'f2f3 e7e5');
  const page = await openPage(club);
  await page.goto(`/replays/${id}`);
  await page.getByRole('heading', { name: 'This match is still being played' }).waitFor();

  await page.getByRole('link', { name: 'Watch', exact: true }).click();
  await page.getByRole('link', { name: players[0].name }).click();
  await page.getByText('Watching', { exact: true }).waitFor();
  await expectPosition(page, AFTER_TWO_MOVES);
  expect(await page.getByRole('button', { name: /Resign|Match menu/ }).count()).toBe(0);
  await playMoves(id, players, 'g2g4 d8h4');
  await page.getByRole('heading', { name: `${players[1].name} won` }).waitFor();

  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('slider', { name: 'Position' }).waitFor();
  await expectPosition(page, 'pppppppp/8/8/8/8/PPPPPPPP');
  await page.getByRole('slider', { name: 'Position' }).fill('3');
  await press(page.getByRole('region', { name: 'Replay controls' }), 'Step back');
  await expectPosition(page, AFTER_TWO_MOVES);
  await page.getByLabel('Point of view').selectOption(`As ${players[1].name} saw it`);
  await page.locator('.orientation-black').waitFor();
  await page.getByRole('radio', { name: '4×' }).check();
  await press(page, 'Play');
  await page.getByRole('region', { name: 'Result' }).waitFor();
  await expectPosition(page, '6Pq');
  await screenshot(page, 'replay');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download', exact: true }).click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).header.id).toBe(id);
  expect(await ludoteca(['replay', 'verify', await download.path()])).toMatchObject({ code: 0 });
});

test('an absent opponent’s grace period counts down, and ends when they return; leaving loses', async () => {
  const [stayer, wanderer] = [await club.guest(), await club.guest()];
  const id = await meetAtTable([stayer, wanderer], 'chess', LONG_CLOCK);
  let connection = wanderer.client.joinMatch(id);
  await connection.until();
  await playMoves(id, [stayer, wanderer], 'f2f3 e7e5');
  const page = await openPage(club, stayer, PHONE);
  await page.goto(`/matches/${id}`);
  await expectPosition(page, AFTER_TWO_MOVES);

  connection.close();
  const notice = page.getByText(`${wanderer.name} has lost the connection.`);
  const secondsLeft = async () => Number((await notice.getByRole('timer').innerText()).match(/\d+/)[0]);
  const first = await secondsLeft();
  expect(first).toBeLessThanOrEqual(60);
  await expect.poll(secondsLeft).toBeLessThan(first);
  await screenshot(page, 'grace-phone', { fullPage: true });
  connection = wanderer.client.joinMatch(id);
  await notice.waitFor({ state: 'hidden' });

  await connection.command('leave');
  connection.close();
  await page.getByRole('heading', { name: 'You won!' }).waitFor();
  await page.getByText('A player left the match.').waitFor();
});

test('with three at the table, a pause needs everyone, and a bot keeps a leaver’s seat warm', async () => {
  const [me, ...others] = [await club.guest(), await club.guest(), await club.guest()];
  const id = await meetAtTable([me, ...others], 'rummi');
  const connections = others.map(({ client }) => client.joinMatch(id));
  const { toAct } = await connections[0].until();
  await act([me, ...others][toAct[0]], id, { type: 'draw' });
  const page = await openPage(club, me);
  await page.goto(`/matches/${id}`);

  await connections[0].command('pause');
  await press(page, 'Agree');
  await page.getByText('Waiting for the others to agree').waitFor();
  await connections[1].command('pause');
  await page.getByText('The match is paused.').first().waitFor();
  await command(page, 'Play on');
  await connections[0].until(({ paused }) => !paused);

  await command(page, 'Leave the match');
  await press(page.getByRole('dialog'), 'Leave the match');
  await connections[0].until(({ standIns }) => standIns[0] !== null);
  await press(page, 'Take my seat back');
  await connections[0].until(({ standIns }) => standIns[0] === null);
  for (const connection of connections) connection.close();
});

test('a newcomer sets the options, plays a bot as a guest, and aborts', async () => {
  const page = await openPage(club, null, PHONE);
  await page.goto('/games/chess');
  await page.getByLabel('Opponent').selectOption('Beginner');
  await page.getByLabel('Your seat').selectOption('White');
  await page.getByText('Options', { exact: true }).click();
  await page.getByLabel('Variant').selectOption('Chess960');
  await press(page, 'Start the match');
  await page.waitForURL('**/matches/*');
  const stored = async () => (await page.request.get(`/api/v1${new URL(page.url()).pathname}`)).json();
  expect(await stored()).toMatchObject({
    seat: 0,
    options: { variant: 'chess960' },
    seats: [{ guest: true }, { bot: 'beginner' }],
  });

  await command(page, 'Abort the match');
  await press(page.getByRole('dialog'), 'Abort the match');
  await page.getByRole('heading', { name: 'Match aborted' }).waitFor();
  expect((await stored()).status).toBe('aborted');
});

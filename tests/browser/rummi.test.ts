import server from '@ludoteca/rummi/server';
import { expect, onTestFinished, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { startClub } from '../support/club';
import { button } from '../support/controls';
import { meetAtTable } from '../support/matches';
import { RummiBoard } from '../support/rummi-board';

const faces = (text) => (text ? text.split(' | ').map((set) => set.split(' ')) : []);

/** A match against a bot that can lay nothing, from a prepared deal. */
async function prepare({
  table,
  rack,
  opened = true,
  turnSeconds = null,
  paused = false,
  club = sharedClub(),
  device,
}) {
  const player = await club.guest();
  const page = await openPage(club, player, device);
  const { id } = await player.client.matches.create({
    game: 'rummi',
    options: { turnSeconds, prepared: { table: faces(table), racks: faces(`${rack} | g13`), opened } },
    seats: [{ type: 'me' }, { type: 'bot', bot: 'closer' }],
    visibility: 'public',
  });
  if (paused) await player.client.matches.command({ matchId: id, id: 'pause', command: 'pause' });
  const match = () => player.client.matches.get({ id });
  const stored = async () => (await match()).view.table.map((set) => set.join(' ')).sort();
  return { id, page, match, stored, board: await RummiBoard.open(page, id) };
}

const resumeButton = (page) => page.getByRole('region', { name: 'Paused' }).getByRole('button', { name: 'Resume' });
const invalidSets = (page) => page.getByRole('img', { name: 'Not a valid set' }).count();

test('a player opens with 30 by dragging, while a spectator sees the tiles face down', async () => {
  const { id, page, board, stored } = await prepare({ rack: 'r8 r9 r10 k1 b1 g1 b12', opened: false });
  const watching = await RummiBoard.open(await openPage(sharedClub()), id);

  await board.drag('r8a', await board.felt(0.3, 0.3));
  expect(await invalidSets(page)).toBe(1);
  await board.drag('r10a', await board.at('r8a', 2));
  await board.drag('r9a', await board.at('r8a', 1));
  await page.getByText('27 of 30 points').waitFor();
  await expect.poll(() => watching.page.getByRole('img', { name: 'face-down tile' }).count()).toBe(3);
  expect(await watching.tile('r8a').count()).toBe(0);

  for (const tile of ['k1a', 'b1a', 'g1a']) await board.tile(tile).click();
  await board.drag('b1a', await board.felt(0.6, 0.6));
  await page.getByText('30 points: ready to open').waitFor();
  await screenshot(page, 'rummi-opening');
  await button(page, 'Play').click();
  await expect.poll(stored).toEqual(['k1a b1a g1a', 'r8a r9a r10a']);
  await watching.tile('r8a').waitFor();
});

test('on a phone, a finger splits a run and frees a joker', async () => {
  const table = 'r4 r5 r6 r7 r8 | k3 b3 J';
  const { page, board, stored } = await prepare({ table, rack: 'r6 g3 b11 b12 k9', device: PHONE });

  await board.drag('r7a', await board.felt(0.5, 0.5), 'r8a');
  expect(await invalidSets(page)).toBe(1);
  await board.drag('r6b', await board.at('r7a', -1));
  expect(await invalidSets(page)).toBe(0);

  await board.drag('g3a', await board.at('b3a', 0.4));
  await board.drag('Ja', await board.at('k9a', 2));
  await page.getByText('Table tiles must stay on the table.').waitFor();
  await board.drag('b11a', await board.felt(0.3, 0.8), 'b12a');
  await board.drag('Ja', await board.at('b12a', 1));
  await screenshot(page, 'rummi-phone');
  await button(page, 'Play').tap();
  await expect.poll(stored).toEqual(['b11a b12a Ja', 'k3a b3a g3a', 'r4a r5a r6a', 'r6b r7a r8a']);
});

test('on a phone, a tap brings a crowded table up to a finger’s size, where it slides and takes a tile', async () => {
  const run = (colour, last) => Array.from({ length: last }, (_, at) => `${colour}${at + 1}`).join(' ');
  const table = [run('r', 13), run('k', 13), run('b', 12), 'g1 g2 g3', 'g9 g10 g11'].join(' | ');
  const { page, board, stored } = await prepare({ table, rack: 'g4 k9', device: PHONE });
  const widthOf = async (id) => Math.round((await board.tile(id).boundingBox()).width);
  const tap = async (id, tilesRight) => {
    const { x, y } = await board.at(id, tilesRight);
    await page.touchscreen.tap(x, y);
  };
  await expect.poll(() => widthOf('r1a')).toBeLessThan(30);
  await tap('r1a');
  await expect.poll(() => widthOf('r1a')).toBe(44);
  expect(await page.locator('[data-pose=raised]').count()).toBe(0);
  await screenshot(page, 'rummi-close-up');

  const [before, gap] = [await board.at('r7a'), await board.at('g3a', 1)];
  await board.pointer.down(gap);
  await board.pointer.move({ ...gap, x: gap.x - 100 });
  await board.pointer.up();
  await expect.poll(async () => (await board.at('r7a')).x).toBeCloseTo(before.x - 100, 0);
  await button(page, 'See the whole table').tap();
  await expect.poll(() => widthOf('r1a')).toBeLessThan(30);

  await tap('g4a');
  await tap('g3a', 1);
  await expect.poll(() => widthOf('g3a')).toBe(44);
  await tap('g3a', 1);
  await expect.poll(() => widthOf('g3a')).toBeLessThan(30);
  await button(page, 'Play').tap();
  await expect.poll(stored).toContain('g1a g2a g3a g4a');
});

test('tiles make room for one dropped between them, and passing that way costs three', async () => {
  const { page, board, stored } = await prepare({ table: 'r4 r5 r6', rack: 'k9 b2' });
  const [r5, r6] = [await board.at('r5a'), await board.at('r6a')];
  await board.carry('k9a', await board.at('r5a', 0.5));
  await expect
    .poll(async () => (await board.at('r6a')).x - (await board.at('r5a')).x)
    .toBeCloseTo(2 * (r6.x - r5.x), 0);
  await board.pointer.up();

  await page.keyboard.press('s');
  await button(page, 'Draw three').click();
  await expect.poll(() => board.count('rack')).toBe(5);
  expect(await stored()).toEqual(['r4a r5a r6a']);
  expect(await board.at('r6a')).toEqual(r6);
});

test('the keyboard moves tiles and undoes, and a hint lays out the best turn', async () => {
  const { page, board, stored } = await prepare({ table: 'b8 b9 b10', rack: 'k8 b11 g8 r1' });
  for (const key of ['ArrowLeft', 'Space', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await page.locator('[data-piece=k8a][data-zone=table]').waitFor();
  await page.keyboard.press('Control+z');
  await expect.poll(() => board.count('rack')).toBe(4);

  await page.keyboard.press('h');
  await page.getByText('These 3 fit').waitFor();
  for (const key of 'hs') await page.keyboard.press(key);
  await expect.poll(stored).toEqual(['b9a b10a b11a', 'k8a b8a g8a']);
});

test('as time runs out a finished play is sent, and an invalid table is warned of and costs three', async () => {
  // Paused at first, so that loading the pages uses up none of the turn.
  const deal = { table: 'r4 r5 r6', rack: 'r7 k9', turnSeconds: 15, paused: true };
  const [finished, invalid] = [await prepare(deal), await prepare(deal)];
  for (const [{ page, board }, tile] of [
    [finished, 'r7a'],
    [invalid, 'k9a'],
  ]) {
    await resumeButton(page).click();
    await page.getByText('Your turn: lay tiles').waitFor();
    await board.drag(tile, await board.at('r5a'));
  }
  await invalid.page.getByText('or you draw three!').waitFor();
  await expect.poll(finished.stored).toEqual(['r4a r5a r6a r7a']);
  await expect
    .poll(async () => (await invalid.match()).view.players[0].lastMove)
    .toMatchObject({ count: 3, timedOut: true });
});

test('a screen that is cut off holds its clock, and sends no turn by itself', async () => {
  const deal = { table: 'r4 r5 r6', rack: 'r7 k9', turnSeconds: 60, paused: true };
  const { page, board, stored } = await prepare(deal);
  const sent = [];
  let open;
  let isCut = false;
  await page.clock.install();
  // Playwright makes a socket that it does not route throw, if the page gives it up before it has been let through.
  await page.routeWebSocket(/./, (socket) => socket.connectToServer());
  await page.routeWebSocket(/matches/, (socket) => {
    open = socket;
    if (isCut) return;
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      sent.push(JSON.parse(message).type);
      server.send(message);
    });
  });
  await page.reload();
  await resumeButton(page).click();
  await page.getByText('Your turn: lay tiles').waitFor();
  await board.drag('r7a', await board.at('r6a', 1));

  isCut = true;
  await open.close();
  const reconnecting = page.getByText('Reconnecting…').first();
  await reconnecting.waitFor();
  const clock = page.getByRole('timer');
  const shown = await clock.innerText();
  await page.clock.runFor(61_000);
  expect(await clock.innerText()).toBe(shown);

  isCut = false;
  await open.close();
  await reconnecting.waitFor({ state: 'detached' });
  await expect.poll(() => clock.innerText()).not.toBe(shown);
  expect(sent).not.toContain('action');
  await button(page, 'Play').click();
  await expect.poll(stored).toEqual(['r4a r5a r6a r7a']);
});

test('a paused match comes back after a restart, with its clock and half a turn as they were', async () => {
  const club = await startClub({ site: true, anyLayout: true });
  onTestFinished(() => club.stop());
  const { page, board, match, stored } = await prepare({ club, table: 'r4 r5 r6', rack: 'r7 k9', turnSeconds: 600 });
  await board.drag('r7a', await board.at('r6a', 1));
  await page.keyboard.press('p');
  const resume = resumeButton(page);
  await resume.waitFor();
  const { time, view } = await match();

  await club.restart();
  await page.reload();
  await resume.waitFor();
  expect(await match()).toMatchObject({ paused: true, time, view: { deadline: view.deadline } });
  await resume.click();
  await button(page, 'Play').click();
  await expect.poll(stored).toEqual(['r4a r5a r6a r7a']);
});

test('two people online take turns, and pause only when both agree', async () => {
  const club = sharedClub();
  const players = [await club.guest(), await club.guest()];
  const pages = [await openPage(club, players[0]), await openPage(club, players[1], PHONE)];
  const id = await meetAtTable(players, 'rummi', { turnSeconds: 600 });
  const boards = await Promise.all(pages.map((page) => RummiBoard.open(page, id)));
  const match = () => players[0].client.matches.get({ id });
  const [first] = (await match()).toAct;
  await button(pages[first], 'Draw').click();
  await expect.poll(() => boards[first].count('rack')).toBe(15);

  await pages[0].keyboard.press('p');
  await pages[0].getByText('Waiting for the others to agree').waitFor();
  expect((await match()).paused).toBe(false);
  await button(pages[1], 'Agree').first().tap();
  await Promise.all(pages.map((page) => resumeButton(page).waitFor()));
  expect((await match()).paused).toBe(true);
  await screenshot(pages[1], 'rummi-paused-phone');

  await resumeButton(pages[1]).tap();
  await button(pages[1 - first], 'Draw').click();
  await expect.poll(() => boards[1 - first].count('rack')).toBe(15);
  await pages[first].getByText('Your turn').waitFor();
});

test('two local players finish a contest on one device, and it counts for their profiles', async () => {
  const player = await sharedClub().guest();
  const page = await openPage(sharedClub(), player, { reducedMotion: 'reduce' });
  await page.goto('/games/rummi/local');
  for (const name of ['North', '<b>South</b>']) {
    await page.getByLabel('New player’s name').fill(name);
    await button(page, 'Add').click();
    await page.getByRole('button', { name, pressed: true }).waitFor();
  }
  await button(page, 'Start the contest').click();
  const handover = page.getByRole('heading', { name: /^Pass the device to (North|<b>South<\/b>)$/ });
  await handover.waitFor();
  const rack = page.locator('[data-zone=rack]');
  expect(await rack.count()).toBe(0);
  await button(page, 'Show my tiles').click();
  await expect.poll(() => rack.count()).toBe(14);
  await button(page, 'Draw').click();
  await handover.waitFor();
  expect(await rack.count()).toBe(0);

  // The solver plays the long middle of each round, from another client of the same account.
  const connection = player.client.joinMatch(page.url().split('/').at(-1));
  onTestFinished(() => connection.close());
  async function playRound(round) {
    for (let seq = 0; ; ) {
      const { view, seat } = await connection.until((match) => match.seq >= seq && match.view.round === round);
      if (view.toPlay === null) return view.players.map(({ total }) => total);
      seq = await connection.act(server.bots.expert.choose({ view, seat, persona: 0 }));
    }
  }
  await playRound(1);
  await page.getByRole('table', { name: 'Scores' }).waitFor();
  await button(page, 'On to round 2').click();
  const [north] = await playRound(2);
  await page.getByRole('heading', { name: /(wins|share) the contest/ }).waitFor();
  await button(page, 'Close').click();
  await button(page, 'Scores').click();
  const best = page.getByRole('table', { name: 'Scores' }).getByRole('row').nth(1);
  await best.getByRole('img', { name: 'Winner' }).waitFor();
  await screenshot(page, 'rummi-contest');

  await page.goto('/games/rummi/local');
  const profile = page.getByRole('group', { name: 'North' });
  await profile.getByText('100%').waitFor();
  expect(await profile.getByTitle('Total points').innerText()).toBe(
    north > 0 ? `+${north}` : `${north}`.replace('-', '−'),
  );
  await profile.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await profile.waitFor({ state: 'detached' });
});

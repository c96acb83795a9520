import { puzzleRowOf } from '@ludoteca/catalog/puzzle-row';
import chess from '@ludoteca/chess/server';
import { withConnection } from '@ludoteca/db/sql';
import rummi from '@ludoteca/rummi/server';
import { expect, test } from 'vitest';
import { addPuzzles } from '../../apps/cli/src/games/add-puzzles';
import { faultsIn } from '../support/accessibility';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { expectPosition, tapMove, typeMove } from '../support/chess-board';
import { classOf } from '../support/classes';
import { button, confirmed } from '../support/controls';
import { misfitsIn, PHONE_SIZES } from '../support/phone';
import { fingerOf } from '../support/pointer';
import { RummiBoard } from '../support/rummi-board';

const club = sharedClub();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const panel = (page) => page.getByRole('region', { name: 'Puzzle', exact: true });
const shownId = (page) => page.locator('[data-puzzle]').getAttribute('data-puzzle');
const STILL = { reducedMotion: 'reduce' };

/** By id, each of chess's own puzzles. Its moves start with the opponent's. */
const LINES = new Map(chess.puzzles.list().map((each) => [puzzleRowOf('chess', chess.puzzles, each).id, each.data]));

/** Waits until the board takes a move, after so many of the line. */
async function reach(page, { fen, moves }, count) {
  await expectPosition(page, chess.puzzles.view({ fen, moves: moves.slice(0, count) }).fen);
  await page.locator('[data-puzzle][data-busy=false]').waitFor();
}

async function solveChess(page, beforeEachMove = () => {}) {
  const line = LINES.get(await shownId(page));
  for (let at = 1; at < line.moves.length; at += 2) {
    await reach(page, line, at);
    await beforeEachMove(line.moves, at);
    await typeMove(page, line.moves[at]);
  }
  await heading(page, 'Solved!').waitFor();
  return line;
}

async function giveUp(page, warning) {
  await button(panel(page), 'Give up').click();
  await page.getByRole('dialog').getByText(warning).waitFor();
  await button(page.getByRole('dialog'), 'Give up').click();
  await heading(page, 'Not solved').waitFor();
}

async function goOn(page) {
  const last = await shownId(page);
  await panel(page).getByText('Next').click();
  await expect.poll(() => shownId(page)).not.toBe(last);
}

/** A pupil's phone, on homework of this one puzzle. It is rated too high to be dealt to anyone else. */
async function homeworkOf(game, server, data) {
  const puzzle = { data, rating: 4000 };
  await addPuzzles(club.data, { game: { id: game }, server }, [puzzle]);
  const { id, leader, pupils } = await classOf(club, await club.admin(), ['Pau Roca']);
  const homework = await leader.client.homework.set({
    ...{ id, game, title: 'For Friday', dueAt: new Date(Date.now() + 86_400_000).toISOString() },
    puzzles: [puzzleRowOf(game, server.puzzles, puzzle).id],
  });
  const page = await openPage(club, pupils[0], { ...PHONE, ...STILL, viewport: PHONE_SIZES[0] });
  await page.goto(`/homework/${homework.id}?puzzle=1`);
  return { page, pupil: pupils[0] };
}

/** Checks each size of phone, and gives the board's place on each. */
async function fitsPhones(page, name, essentials) {
  const places = [];
  for (const size of PHONE_SIZES.toReversed()) {
    await page.setViewportSize(size);
    const inView = ['[data-board]', '[aria-label=Puzzle]', ...essentials];
    await expect.poll(() => misfitsIn(page, inView), { message: `${name} at ${size.width}` }).toEqual([]);
    places.push(await page.locator('[data-board]').boundingBox());
  }
  return places;
}

test('a visitor comes in to solve the daily puzzle, and is sent no move of it before its time', async () => {
  const page = await openPage(club);
  await page.addInitScript(() => {
    window.pitches = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      window.pitches.push(Math.round(value));
      return setValueAtTime.call(this, value, time);
    };
  });
  const finished = [];
  page.on('requestfinished', (request) => finished.push(request));
  async function received(path) {
    const replies = finished.filter((request) => request.url().includes(path)).map((request) => request.response());
    return (await Promise.all(replies.map(async (reply) => (await reply).text().catch(String)))).join('\n');
  }

  await page.goto('/');
  await link(page.getByRole('group', { name: 'Chess' }), 'Daily puzzle').click();
  await expectPosition(page, (await club.visitor().puzzles.daily({ game: 'chess' })).view.fen);
  await button(page, 'Come in as a guest').click();

  const { moves } = await solveChess(page, async (moves, at) => {
    const secrets = moves.slice(at).filter((uci) => !moves.slice(0, at).includes(uci));
    const fromApi = await received('/api/');
    expect(fromApi).toContain(`"${moves[at - 1]}"`);
    expect(secrets.filter((uci) => fromApi.includes(`"${uci}"`))).toEqual([]);
    // The game's code names moves of its own, so there only the whole line would be a leak.
    expect((await received('/')).includes(moves.join(' '))).toBe(false);
  });
  await expect.poll(() => received('/api/')).toContain(`"${moves.at(-1)}"`);
  const TOP_OF_THE_FANFARE_HZ = 1047;
  expect(await page.evaluate(() => window.pitches)).toContain(TOP_OF_THE_FANFARE_HZ);

  await page.reload();
  await heading(page, 'Solved!').waitFor();
  await link(page.locator('#game-bar'), 'Puzzles').click();
  const card = page.getByRole('region', { name: 'Chess' });
  await link(card, 'See today’s').waitFor();
  expect(await card.locator('dl').textContent()).toContain('Day streak1Best: 1');
  await page.getByText('Register to keep your rating').waitFor();
});

test('rated puzzles follow one another, move the rating both ways, and put a member on the board', async () => {
  const player = await club.register();
  const rating = async () => (await player.client.puzzles.standing({ game: 'chess' })).standing.rating;
  const change = () => panel(page).getByTitle('Rating').textContent();
  const page = await openPage(club, player, STILL);
  const start = await rating();
  await page.goto('/games/chess');
  await link(page, 'Rated puzzles').click();

  await solveChess(page);
  const risen = await rating();
  expect(await change()).toBe(`${risen} +${risen - start}`);
  await screenshot(page, 'puzzle-solved');
  await goOn(page);
  await panel(page).getByText('1 in a row').waitFor();

  const dealt = await shownId(page);
  await page.reload();
  expect(await shownId(page)).toBe(dealt);
  // No question has been asked on this page yet.
  await page.context().setOffline(true);
  await confirmed(page, 'Give up');
  await page.getByText('The club cannot be reached').waitFor();
  await page.context().setOffline(false);
  await button(panel(page), 'Give up').click();
  await button(page, 'Cancel').click();
  expect(await rating()).toBe(risen);
  await giveUp(page, 'your rating goes down');
  const fallen = await rating();
  expect(await change()).toBe(`${fallen} -${risen - fallen}`);

  const line = LINES.get(dealt);
  await reach(page, line, line.moves.length);
  await page.keyboard.press('Home');
  await reach(page, line, 1);
  await button(page, 'Step forward').click();
  await reach(page, line, 2);
  expect(await faultsIn(page)).toEqual([]);

  await page.goto('/puzzles');
  await link(page.getByRole('region', { name: 'Chess' }), 'Puzzle leaderboard').click();
  await heading(page, 'Leaderboards').waitFor();
  await page.getByRole('row', { name: player.name }).getByText(String(fallen)).waitFor();
});

test('a puzzle on screen outlasts midnight, and follows a club that was restored to an earlier moment', async () => {
  const player = await club.register();
  const page = await openPage(club, player, STILL);
  const rewind = (change) =>
    withConnection(club.stores.databaseUrl, (db) => db.query(`${change} WHERE user_id = $1`, [player.id]));
  const begun = [];
  page.on('request', (request) => request.url().endsWith('/daily/attempt') && begun.push(request));
  await page.goto('/puzzles/chess/daily');
  await page.getByText('The next one comes').waitFor();

  const tomorrows = { ...(await player.client.puzzles.daily({ game: 'chess' })), day: '2101-01-01' };
  await page.route('**/api/**/puzzles/daily', (route) => route.fulfill({ json: tomorrows }));
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await page.getByText('The next one comes').waitFor({ state: 'detached' });
  await giveUp(page, 'Your rating stays');
  await button(page, 'Next').waitFor();
  expect(begun).toHaveLength(1);

  await button(page, 'Try again').click();
  await page.locator('[data-turn="2"]').waitFor();
  await rewind('UPDATE stats.puzzle_attempts SET turn = 0');
  await confirmed(page, 'Give up');
  await page.locator('[data-turn="0"]').waitFor();
  await giveUp(page, 'Your rating stays');

  await rewind('DELETE FROM stats.puzzle_attempts');
  await button(page, 'Try again').click();
  await heading(page, 'Your turn').waitFor();
  expect(begun).toHaveLength(2);
});

test('a teacher sets homework, a pupil works through it, and the grid shows who solved what', async () => {
  const { id, leader, pupils } = await classOf(club, await club.admin(), ['Núria Soler', 'Pau Roca']);
  const desk = await openPage(club, leader, STILL);
  await desk.goto(`/groups/${id}?tab=homework`);
  await link(desk, 'Set homework').click();
  await desk.getByLabel('Title').fill('Forks <b>& pins');
  await desk.getByLabel('How many').selectOption('3');
  let draw;
  await desk.route('**/puzzles/chess?*', async (route) => {
    draw ??= await (await route.fetch()).json();
    await route.fulfill({ json: draw });
  });
  await button(desk, 'Add puzzles').click();
  await button(desk, 'Take out puzzle 1').click();
  await link(desk, 'Try it').first().click();
  const tried = await shownId(desk);
  await giveUp(desk, 'Your rating stays');
  await link(panel(desk), 'Back').click();
  // The same three are drawn again, and the one taken out stays out.
  await button(desk, 'Add puzzles').click();
  await desk.getByText('There are no more puzzles').waitFor();
  await button(desk, 'Set 2 puzzles').click();
  await desk.getByText('Finished by 0 of 2').waitFor();

  const page = await openPage(club, pupils[0], STILL);
  await page.goto('/');
  await page.getByText('0 of 2 done').waitFor();
  await page.goto('/notices');
  await page.getByRole('link', { name: 'Homework: Forks <b>& pins' }).click();
  await link(page, 'Start').click();
  expect(await shownId(page)).toBe(tried);
  await solveChess(page);
  await goOn(page);
  await giveUp(page, 'marked as not solved');
  await link(page, 'Finish').click();
  await page.getByText('You solved 1 of 2 at the first try.').waitFor();
  expect(await faultsIn(page)).toEqual([]);

  await button(desk, 'Edit').click();
  await desk.getByLabel('Due').fill('2001-01-01T09:00');
  await button(desk, 'Save').click();
  await desk.getByText('That date has passed').waitFor();
  await desk.getByLabel('Due').fill('2101-01-07T09:00');
  await button(desk, 'Save').click();
  await desk.getByText(/Due Fri,? 7 Jan.* 0?9:00/).waitFor();
  const marksOf = (name) =>
    desk
      .getByRole('row', { name })
      .getByRole('img')
      .evaluateAll((marks) => marks.map((mark) => mark.ariaLabel));
  await expect.poll(() => marksOf('Núria Soler')).toEqual(['Solved at the first try', 'Not solved']);
  expect(await marksOf('Pau Roca')).toEqual(['Not tried', 'Not tried']);
  await screenshot(desk, 'homework-results', { fullPage: true });

  await pupils[1].client.puzzles.giveUp((await pupils[1].client.puzzles.next({ game: 'chess' })).attempt);
  await desk.goto(`/groups/${id}?tab=boards&game=chess&board=puzzles`);
  await desk.getByRole('row', { name: 'Pau Roca' }).waitFor();
  await desk.getByRole('tab', { name: 'Homework' }).click();
  await desk.getByText('Finished by 1 of 2').waitFor();
  await link(desk, 'Forks <b>& pins').click();
  await confirmed(desk, 'Remove');
  await desk.getByText('No homework yet').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await page.getByText('That is not here any more').waitFor();
});

test('a chess puzzle fills a phone, keeps its board still, and follows a second device', async () => {
  const line = { fen: '3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1', moves: ['d8c8', 'e2e8', 'c8e8', 'e1e8'] };
  const { page, pupil } = await homeworkOf('chess', chess, line);
  await reach(page, line, 1);
  const places = await fitsPhones(page, 'open', ['cg-board']);
  await tapMove(page, 'h2', 'h3');
  await heading(page, 'That’s not it').waitFor();
  expect(await fitsPhones(page, 'wrong', ['cg-board'])).toEqual(places);
  await button(page, 'Solution').tap();
  expect(await fitsPhones(page, 'solution', ['[aria-label=Solution]'])).toEqual(places);
  await button(page, 'Try again').tap();
  await heading(page, 'Your turn').waitFor();

  const tablet = await openPage(club, pupil, STILL);
  await tablet.goto(page.url());
  await reach(tablet, line, 1);
  await tapMove(page, 'e2', 'e8');
  await heading(page, 'That’s right!').waitFor();
  await typeMove(tablet, 'h3');
  await tablet.getByText('This puzzle has moved on').waitFor();
  await reach(tablet, line, 3);
  await typeMove(tablet, 'Rxe8');
  await heading(tablet, 'Solved!').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await link(page, 'Finish').tap();
  await page.getByRole('link', { name: 'Corrected afterwards' }).waitFor();
});

test('a Rummi puzzle fills a phone and is laid by finger, and the solution of a dealt one empties the rack', async () => {
  const groups = ['2', '9', '12'].map((number) => [...'kbg'].map((colour) => `${colour}${number}a`));
  const { page } = await homeworkOf('rummi', rummi, {
    table: [['r4a', 'r5a', 'r6a'], ...groups],
    rack: ['r3a', 'r7a'],
    answer: [['r3a', 'r4a', 'r5a', 'r6a', 'r7a'], ...groups],
  });
  const places = await fitsPhones(page, 'open', ['[data-zone=rack]', '[data-surface=table]']);
  const board = new RummiBoard(page, await fingerOf(page));
  await board.drag('r7a', await board.at('r5a'));
  await board.drag('r3a', await board.at('r5a'));
  await button(page, 'Play').tap();
  await heading(page, 'Solved!').waitFor();
  expect(await fitsPhones(page, 'solved', ['[data-surface=table]'])).toEqual(places);

  await page.goto('/puzzles/rummi');
  await expect.poll(() => board.count('rack')).toBeGreaterThan(0);
  await giveUp(page, 'your rating goes down');
  await expect.poll(() => board.count('rack')).toBe(0);
});

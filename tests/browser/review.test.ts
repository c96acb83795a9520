import { expect, test } from 'vitest';
import { faultsIn } from '../support/accessibility';
import { openPage, overPlainHttp, PHONE, screenshot, sharedClub } from '../support/browser';
import { expectPosition, tapMove } from '../support/chess-board';
import { meetAtTable, playMoves } from '../support/matches';
import { misfitsIn, PHONE_SIZES } from '../support/phone';
import { fingerOf } from '../support/pointer';
import { RummiBoard } from '../support/rummi-board';

const club = sharedClub();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const bestLines = (page) => page.getByRole('list', { name: 'Best lines' }).getByRole('listitem');

async function expectFit(page, essentials) {
  for (const size of PHONE_SIZES.toReversed()) {
    await page.setViewportSize(size);
    await expect.poll(() => misfitsIn(page, essentials), { message: `${size.width} px wide` }).toEqual([]);
  }
}

test('over plain HTTP, one tap reviews a chess match on a phone, and its errors are tried again', async () => {
  const [player, rival] = [await club.guest(), await club.guest()];
  const id = await meetAtTable([player, rival], 'chess');
  await playMoves(id, [player, rival], 'f2f3 e7e5 g2g4 d8h4');
  const page = await openPage(overPlainHttp(club), player, PHONE);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`/matches/${id}`);
  await page.locator('cg-board').waitFor();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(fetched.filter((url) => url.includes('stockfish'))).toEqual([]);

  await page.getByRole('link', { name: 'Review' }).tap();
  await page.getByText(/^White: [1-6]\d% accuracy$/).waitFor();
  await page.getByText('g4??').waitFor();
  expect(
    await page
      .getByRole('row', { name: /^Blunders/ })
      .getByRole('cell')
      .allTextContents(),
  ).toEqual(['1', '0']);
  expect(fetched.filter((url) => url.includes('/tasks/'))).toEqual([]);
  expect(await faultsIn(page)).toEqual([]);

  await button(page, 'Learn from your mistakes').tap();
  await page.getByText(/^1\.f3 was an? \w+\. Find a better move for White\.$/).waitFor();
  await expectFit(page, ['cg-board', '[role=status]']);
  await tapMove(page, 'f2', 'f3');
  await page.getByText('f3 is what was played.').waitFor();
  await expectPosition(page, 'PPPPPPPP/RNBQKBNR w');
  await tapMove(page, 'g2', 'g4');
  await page.getByText('There is better than g4.').waitFor();
  await expectPosition(page, 'PPPPPPPP/RNBQKBNR w');
  await tapMove(page, 'g1', 'f3');
  await page.getByText(/^Yes, Nf3 is as good as/).waitFor();
  await button(page, 'Next').dblclick();
  await page.getByText('2.g4 was a blunder.').waitFor();
  await button(page, 'Answer').tap();
  await page.getByText('The best move was').waitFor();
  await screenshot(page, 'chess-retry');
  await button(page, 'Next').tap();
  await page.getByText('You solved 1 of 2').waitFor();
  await button(page, 'Try the rest again').tap();
  await page.getByText('1 of 1').waitFor();

  await page.reload();
  await page.getByText(/^White: [1-6]\d% accuracy$/).waitFor();

  // The engine's marks are not work that the player could lose, so the match opens with no question.
  await page.goto(`/games/chess/analysis?match=${id}`);
  await page.waitForURL(/analysis$/);
  await page.getByText(/^White: \d+% accuracy$/).waitFor();
  await page.getByRole('switch', { name: 'Engine' }).tap();
  await expect.poll(() => bestLines(page).count()).toBe(3);
  const heightOf = async (locator) => (await locator.boundingBox()).height;
  expect(await heightOf(bestLines(page).first())).toBe(44);
  expect(await heightOf(page.getByRole('list', { name: 'Best lines' }))).toBe(3 * 44);
});

test('the engine says when it cannot load, and is shut while the club is out of reach or a match that began elsewhere is live', async () => {
  const [player, rival] = [await club.guest(), await club.guest()];
  const page = await openPage(club, player);
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await page.goto('/games/chess/analysis');
  const engine = page.getByRole('switch', { name: 'Engine' });
  await engine.click();
  await page.getByText('The engine could not run.').waitFor();
  await engine.click();
  await engine.click();
  await page.getByText(/^Stockfish 19, depth \d+$/).waitFor();
  await expect.poll(() => bestLines(page).count()).toBe(3);
  await screenshot(page, 'chess-lines');

  const comeBack = () => page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  await page.route('**/me/matches?*', (route) => route.abort());
  await comeBack();
  await page.getByText('The engine waits until the club can say').waitFor();
  expect(await bestLines(page).count()).toBe(0);
  await page.unroute('**/me/matches?*');
  await expect.poll(() => bestLines(page).count()).toBe(3);

  // The tab that was used last is the one taken to the match.
  const other = await page.context().newPage();
  await other.goto('/lobby');
  await other.getByText('Online').first().click();
  const fen = '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1';
  const id = await meetAtTable([player, rival], 'chess', { fen, clock: { initial: 600, increment: 0 } });
  await page.getByText('The engine is off while you play someone.').waitFor();
  expect(await bestLines(page).count()).toBe(0);
  await playMoves(id, [player, rival], 'd1d8');
  await expect.poll(() => bestLines(page).count()).toBe(3);

  await button(page, 'Rules').click();
  await page.getByRole('tab', { name: 'About' }).click();
  const licence = await fetch(await page.getByRole('link', { name: 'GPL' }).getAttribute('href'));
  expect(await licence.text()).toContain('GNU GENERAL PUBLIC LICENSE');
});

test('a Rummi match is reviewed only once it has ended, and a missed turn is solved in another way', async () => {
  const player = await club.guest();
  const table = [
    ['r4', 'r5', 'r6'],
    ['k7', 'b7', 'g7'],
  ];
  const { id } = await player.client.matches.create({
    game: 'rummi',
    options: { turnSeconds: null, prepared: { table, racks: [['r7', 'k1'], ['g8']], opened: true } },
    seats: [{ type: 'me' }, { type: 'me' }],
  });
  await player.client.matches.act({ matchId: id, id: 'draw', seat: 0, action: { type: 'draw' } });
  const page = await openPage(club, player, PHONE);
  await page.goto(`/games/rummi/review?match=${id}`);
  await page.getByText('This match is still being played.').waitFor();

  await player.client.matches.command({ matchId: id, id: 'leave', command: 'leave' });
  await page.getByRole('link', { name: 'Go to the match' }).tap();
  await page.getByRole('link', { name: 'Review' }).tap();
  await page.getByText('Laid the most on 0 of 1 chance').waitFor();
  await page.getByText('Laid 0 of 1').tap();
  const best = page.getByRole('figure', { name: 'The most: 1 tile' });
  await best.getByRole('img', { name: /red 7/ }).waitFor();
  const isRunExtended = (await best.getByRole('img', { name: /red 6, red 7/ }).count()) > 0;
  expect(await faultsIn(page)).toEqual([]);
  await screenshot(page, 'rummi-review');

  await button(page, 'Learn from your mistakes (1)').tap();
  await page.getByText('Find a way to lay 1 tile.').waitFor();
  await expectFit(page, ['[role=application]', '[role=status]']);
  const board = new RummiBoard(page, await fingerOf(page));
  await board.drag('k1a', await board.at('r6a', 1));
  await page.getByText('The marked sets are not valid yet.').waitFor();
  await button(page, 'Undo a step').tap();
  await board.drag('r7a', await board.at(isRunExtended ? 'g7a' : 'r6a', 1));
  await page.getByText('Yes! 1 tile').waitFor();
  await button(page, 'Next').tap();
  await page.getByText('You solved 1 of 1').waitFor();
});

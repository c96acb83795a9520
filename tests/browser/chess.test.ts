import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { delaySockets, openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { clickMove, dragMove, expectPosition, tapMove, typeMove } from '../support/chess-board';

const club = sharedClub();
const ME = { type: 'me' };

async function ownMatch(options, seats = [ME, ME], browser = {}) {
  const player = await club.guest();
  const { id } = await player.client.matches.create({ game: 'chess', options, seats });
  const page = await openPage(club, player, browser);
  await page.goto(`/matches/${id}`);
  await page.locator('cg-board').waitFor();
  return { page, stored: () => player.client.matches.get({ id }) };
}

/** White is in the browser, and Black plays through the API. */
async function duel(options, opening = []) {
  const [white, black] = [await club.guest(), await club.guest()];
  const page = await openPage(club, white);
  const challenge = await white.client.challenges.create({ userId: black.id, game: 'chess', options, seat: 'first' });
  await black.client.challenges.accept({ id: challenge.id });
  const unfinished = async () => (await black.client.matches.unfinished({})).matches;
  await expect.poll(unfinished).toHaveLength(1);
  const [{ id: matchId }] = await unfinished();
  const stored = () => black.client.matches.get({ id: matchId });
  for (const [ply, uci] of opening.entries()) {
    await [white, black][ply % 2].client.matches.act({ matchId, id: uci, action: { type: 'move', uci } });
  }
  await page.goto(`/matches/${matchId}`);
  await page.getByLabel('Type a move').waitFor();
  let sent = 0;
  return { page, stored, blackActs: (action) => black.client.matches.act({ matchId, id: `${sent++}`, action }) };
}

const expectMoves = (stored, moves) => expect.poll(async () => (await stored()).view.moves.join(' ')).toBe(moves);

test('chess can be played by HTTP alone, and an impossible FEN is refused with the reason', async () => {
  const { matches } = (await club.guest()).client;
  const create = (fen) => matches.create({ game: 'chess', options: { fen, clock: null }, seats: [ME, ME] });
  await expect(create('8/8/8/8/8/8/8/K7 w - - 0 1')).rejects.toMatchObject({
    detail: expect.stringContaining('one king'),
  });

  const { id } = await create('r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1');
  await matches.act({ matchId: id, id: 'a', seat: 0, action: { type: 'move', uci: 'e1h1' } });
  await matches.act({ matchId: id, id: 'b', seat: 1, action: { type: 'move', uci: 'e8c8' } });
  await matches.act({ matchId: id, id: 'c', seat: 1, action: { type: 'resign' } });
  expect(await matches.get({ id })).toMatchObject({
    view: { fen: '2kr4/8/8/8/8/8/8/5RK1 w - - 2 2' },
    outcome: { reason: 'resignation', ranks: [1, 2] },
  });
});

test('two people on one phone castle, and promote to a knight', async () => {
  const { page, stored } = await ownMatch({ fen: 'r3k3/6P1/8/8/8/8/8/4K2R w Kq - 0 1' }, [ME, ME], PHONE);
  await tapMove(page, 'e1', 'g1');
  await page.locator('[data-move-list]').getByText('Black to move.').waitFor();
  await tapMove(page, 'e8', 'a8');
  await expectMoves(stored, 'e1g1 e8c8');
  await page.getByRole('button', { name: 'Resign' }).waitFor();

  await tapMove(page, 'g7', 'g8');
  await page.getByRole('dialog', { name: 'Promote to' }).waitFor();
  await page.keyboard.press('Escape');
  await tapMove(page, 'g7', 'g8');
  await page.getByRole('button', { name: 'knight' }).waitFor();
  await screenshot(page, 'chess-promotion-phone');
  await page.getByRole('button', { name: 'knight' }).tap();
  await expectMoves(stored, 'e1g1 e8c8 g7g8n');
  await expectPosition(page, '2kr2N1/8/8/8/8/8/8/5RK1 b');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('on one screen, replies made before the server has answered are all played, in order', async () => {
  const player = await club.guest();
  const { id } = await player.client.matches.create({ game: 'chess', options: { clock: null }, seats: [ME, ME] });
  const stored = () => player.client.matches.get({ id });
  const page = await openPage(club, player);
  let answered = Promise.resolve();
  await delaySockets(page, () => answered);
  await page.goto(`/matches/${id}`);
  await page.getByLabel('Type a move').waitFor();

  let answer;
  answered = new Promise((resolve) => {
    answer = resolve;
  });
  await typeMove(page, 'e4');
  await typeMove(page, 'e5');
  await clickMove(page, 'g1', 'f3');
  await expectPosition(page, '4p3/4P3/5N2');
  await expectMoves(stored, 'e2e4');
  answer();
  await expectMoves(stored, 'e2e4 e7e5 g1f3');

  await page.getByRole('button', { name: 'Take back' }).click();
  await expectPosition(page, '4p3/4P3/8');
  await typeMove(page, 'd4');
  await expectMoves(stored, 'e2e4 e7e5 d2d4');
});

test('a premove is played as soon as the opponent moves, and a draw is offered, declined and agreed', async () => {
  const { page, stored, blackActs } = await duel({ clock: { initial: 600, increment: 5 } }, ['a2a3', 'a7a6']);
  await dragMove(page, 'e2', 'e4');
  await expectMoves(stored, 'a2a3 a7a6 e2e4');
  await dragMove(page, 'e4', 'd5');
  await page.locator('square.current-premove').first().waitFor();
  await blackActs({ type: 'move', uci: 'd7d5' });
  await expectMoves(stored, 'a2a3 a7a6 e2e4 d7d5 e4d5');

  await page.getByRole('button', { name: 'Offer draw' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Offer draw' }).click();
  await page.getByText('You have offered a draw.').waitFor();
  await blackActs({ type: 'decline', offer: 'draw' });
  await page.getByText('declined the draw').first().waitFor();

  await blackActs({ type: 'offer', offer: 'draw' });
  await page.getByText('offers a draw').waitFor();
  await screenshot(page, 'chess-offer');
  await page.getByRole('button', { name: 'Accept' }).click();
  await page.getByText('By agreement').first().waitFor();
  expect((await stored()).outcome).toEqual({ reason: 'agreement', ranks: [1, 1] });
});

test('a flag falls', async () => {
  const { page, stored } = await ownMatch({ clock: { initial: 2, increment: 0 } });
  await typeMove(page, 'e4');
  await page.locator('[data-move-list]').getByText('Black to move.').waitFor();
  await typeMove(page, 'e5');
  await page.getByText('On time').first().waitFor();
  expect((await stored()).outcome).toEqual({ reason: 'time', ranks: [2, 1] });
  expect(await page.getByRole('timer', { name: 'White’s clock' }).textContent()).toMatch(/^0?0?:?0?0\.0$/);
});

test('the site claims a threefold repetition', async () => {
  const { page, stored, blackActs } = await duel({ fen: '4k3/8/8/8/8/8/8/R3K3 w - - 0 1' });
  const played = [];
  for (const [own, reply] of [
    ['a1a2', 'e8e7'],
    ['a2a1', 'e7e8'],
    ['a1a2', 'e8e7'],
    ['a2a1', 'e7e8'],
  ]) {
    await expectPosition(page, ' w ');
    await typeMove(page, own);
    await expectMoves(stored, [...played, own].join(' '));
    await blackActs({ type: 'move', uci: reply });
    played.push(own, reply);
  }
  await page.getByText('Threefold repetition').first().waitFor();
});

test('a player takes a move back, mates a bot, steps through the game, exports it and reviews it', async () => {
  const seats = [{ type: 'bot', bot: 'master' }, ME];
  const { page } = await ownMatch({ fen: '6k1/8/8/8/8/1r6/r7/7K w - - 0 1' }, seats, { colorScheme: 'dark' });
  await expectPosition(page, 'r7/6K1 b');
  await typeMove(page, 'Rb9');
  await page.getByText('“Rb9” cannot be read as a move.').waitFor();
  await clickMove(page, 'b3', 'b2');
  await expectPosition(page, / b .* 2$/);
  await page.getByRole('button', { name: 'Take back' }).click();
  await expectPosition(page, '1r6/r7/6K1 b');
  await clickMove(page, 'b3', 'b1');
  await page.getByText('You won').first().waitFor();
  await screenshot(page, 'chess-won');

  await page.getByRole('button', { name: 'First position' }).click();
  await expectPosition(page, 'r7/7K w');
  await page.keyboard.press('ArrowRight');
  await expectPosition(page, 'r7/6K1 b');

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download PGN' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/\[White "Master"\].*1\. Kg1 Rb1# 0-1/s);

  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('heading', { name: /^Master – / }).waitFor();
  await page.getByRole('switch', { name: 'Engine' }).click();
  await page.getByText('#-1').first().waitFor();
});

test('the analysis board says why it gives no help with a match in play', async () => {
  const { page } = await duel({});
  await page.setViewportSize(PHONE.viewport);
  await page.goto('/games/chess/analysis');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await page.getByText('or ten minutes after the last move').scrollIntoViewIfNeeded();
  await screenshot(page, 'chess-no-help');
});

test('a file is imported, a variation is tried and the game is reviewed and saved', async () => {
  const page = await openPage(club);
  await page.goto('/games/chess/analysis');
  await page.getByRole('button', { name: 'Import' }).click();
  const upload = (buffer) =>
    page.getByLabel('Choose a file').setInputFiles({ name: 'club.pgn', mimeType: 'text/plain', buffer });

  await upload(Buffer.from('PK\x03\x04\x14\0\0\0'));
  await page.getByText('The file is not text').waitFor();
  const pgn = `[Event "Bad"]\r\n1. e4 e4 *\r\n\r\n[Event "Lliga"]\r\n[White "Núria"]\r\n[Black "\x8aimon D\x92Or"]\r\n
    1. e4 e5 2. Ac4 {<b>Italiana</b>} Cc6 3. Dh5 Cf6 4. Dxf7# 1-0`;
  await upload(Buffer.from(pgn, 'latin1'));
  await page.getByText('Game 1, move 1... e4 is not a legal move.').first().waitFor();
  await screenshot(page, 'chess-import');
  await page.getByRole('button', { name: 'Núria – Šimon D’Or' }).click();
  await page.getByText('<b>Italiana</b>').waitFor();

  await page.getByRole('button', { name: 'Next move' }).click();
  await dragMove(page, 'c7', 'c5');
  await page.getByRole('button', { name: '1… c5' }).waitFor();
  await page.getByRole('button', { name: 'Review the game' }).click();
  await page.getByText('Nf6??').waitFor();
  await screenshot(page, 'chess-analysis');

  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByText('Saved to your account.').first().waitFor();
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await page.getByRole('button', { name: 'Saved games' }).click();
  await page.getByRole('button', { name: 'Núria – Šimon D’Or' }).click();
  await page.getByRole('button', { name: '1… c5' }).click();
  await expectPosition(page, 'pp1ppppp/8/2p5/4P3');
});

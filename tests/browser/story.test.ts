import { expect, onTestFinished, test } from 'vitest';
import { openPage, PHONE } from '../support/browser';
import { clickMove, expectPosition, tapMove } from '../support/chess-board';
import { startClub } from '../support/club';
import { PASSWORD } from '../support/club-access';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const api = async (page, path) => (await page.request.get(`/api/v1${path}`)).json();
const matchIdOf = (page) => new URL(page.url()).pathname.split('/').at(-1);
const result = (page) => page.getByRole('region', { name: 'Result' });
const chessBox = (page) => page.getByRole('group', { name: 'Chess' });
const boardRows = (page) => page.getByRole('table', { name: 'Leaderboard' }).locator('tbody tr').allInnerTexts();

async function submitCredentials(page, name, button) {
  const form = page.getByRole('main');
  await form.getByLabel('Name', { exact: true }).fill(name);
  await form.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await press(form, button);
}

/** Queues both from the home page, and gives their pages as White and Black. */
async function meetForBlitz(pages) {
  for (const page of pages)
    await chessBox(page)
      .getByRole('button', { name: /^Blitz/ })
      .click();
  for (const page of pages) await page.locator('cg-board').waitFor();
  expect(pages[0].url()).toBe(pages[1].url());
  return (await api(pages[0], `/matches/${matchIdOf(pages[0])}`)).seat === 0 ? pages : pages.toReversed();
}

/** Plays each move on the board of whoever is to move, once the one before has reached both. */
async function play([white, black], moves, firstPly = 0) {
  for (const [at, move] of moves.split(' ').entries()) {
    const ply = firstPly + at;
    const page = ply % 2 === 0 ? white : black;
    await (page.viewportSize().width < 400 ? tapMove : clickMove)(page, move.slice(0, 2), move.slice(2));
    const toMove = new RegExp(` ${ply % 2 === 0 ? 'b' : 'w'} .* ${Math.floor((ply + 1) / 2) + 1}$`);
    await Promise.all([expectPosition(white, toMove), expectPosition(black, toMove)]);
  }
}

test('two people meet, play and rank; the operator bans a third; and all of it outlives a restart', {
  timeout: 600_000,
}, async () => {
  const club = await startClub({ site: true, env: { LUDOTECA_TEST_GAMES: 'false' } });
  onTestFinished(() => club.stop());
  const calm = { reducedMotion: 'reduce' };
  const [member, guest] = [await openPage(club, null, calm), await openPage(club, null, { ...PHONE, ...calm })];

  // 1. One registers, and the other plays as a guest.
  await Promise.all([member.goto('/'), guest.goto('/')]);
  await member.getByRole('link', { name: 'Join the club' }).click();
  await submitCredentials(member, 'Rook', 'Register');
  await member.getByText('Good to see you, Rook.').waitFor();
  await press(guest, 'Play as a guest');
  await guest.getByText('Good to see you, Guest').waitFor();
  const guestId = (await api(guest, '/me')).id;

  // 2. They are matched and play to mate on the server's clock, over sockets, through a reload.
  const posts = [];
  for (const page of [member, guest])
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  const [white, black] = await meetForBlitz([member, guest]);
  const firstMatch = matchIdOf(white);
  await play([white, black], 'e2e4 e7e5 f1c4 b8c6');
  const whitesClock = async () =>
    (await black.getByRole('timer').first().innerText()).split(':').reduce((m, s) => m * 60 + Number(s));
  const beforeReload = await whitesClock();
  await expect.poll(whitesClock).toBeLessThan(beforeReload - 1);
  await black.reload();
  await expectPosition(black, 'r1bqkbnr/pppp1ppp/2n5/4p3/2B1P3/8/PPPP1PPP/RNBQK1NR w');
  expect(await whitesClock()).toBeLessThan(beforeReload);
  await play([white, black], 'd1h5 g8f6 h5f7', 4);
  await result(white).getByRole('heading', { name: 'You won!' }).waitFor();
  await result(black).getByRole('heading', { name: 'You lost' }).waitFor();
  for (const page of [white, black])
    await result(page)
      .getByText(/^\d+ \+\d+$/)
      .first()
      .waitFor();
  expect(posts.filter((url) => url.includes('/actions'))).toEqual([]);

  // 3. The guest registers and keeps the game. Both have statistics and a place.
  const blitzBoard = '/leaderboards?game=chess&board=rating.blitz';
  await member.goto(blitzBoard);
  await expect.poll(() => boardRows(member)).toEqual([expect.stringContaining('Rook')]);
  await result(guest).getByRole('link', { name: 'Register' }).click();
  await submitCredentials(guest, 'Núria', 'Register');
  await result(guest).getByRole('link', { name: 'Núria' }).waitFor();
  expect(await api(guest, '/me')).toMatchObject({ id: guestId, name: 'Núria', guest: false });

  const nameOf = (page) => (page === member ? 'Rook' : 'Núria');
  const ranked = [white, black].map((page, at) => expect.stringMatching(new RegExp(`^${at + 1}\\s+${nameOf(page)}`)));
  await expect.poll(async () => (await api(member, '/leaderboards/chess?mode=blitz')).entries).toHaveLength(2);
  for (const [page, outcome] of [
    [white, 'Won'],
    [black, 'Lost'],
  ]) {
    await page.goto(blitzBoard);
    await expect.poll(() => boardRows(page)).toEqual(ranked);
    await page
      .getByRole('row')
      .filter({ hasText: 'You' })
      .getByRole('link', { name: nameOf(page) })
      .click();
    await expect
      .poll(() => page.getByRole('region', { name: 'Against people' }).innerText())
      .toMatch(new RegExp(`${outcome}\\s+1 · 100%`));
    await page
      .getByRole('list', { name: 'Match history' })
      .locator(`[href="/replays/${firstMatch}"]`)
      .getByText(outcome)
      .waitFor();
    await page.locator('.recharts-area-dot').waitFor();
  }
  const standings = (await api(member, '/leaderboards/chess?mode=blitz')).entries;

  // 4. The operator claims the club, finds a user and bans them.
  const nuisance = await club.register('Nuisance');
  const { id: nuisancesMatch } = await nuisance.client.matches.create({
    game: 'chess',
    seats: [{ type: 'me' }, { type: 'me' }],
  });
  const sockets = [nuisance.client.joinMatch(nuisancesMatch), nuisance.client.joinLobby()];
  await expect.poll(() => sockets.map(({ state }) => state.link)).toEqual(['open', 'open']);
  const operator = await openPage(club, null, calm);
  await operator.goto(club.setUpLink);
  await submitCredentials(operator, 'Keeper', 'Become the admin');
  await operator.getByRole('navigation', { name: 'Console' }).getByRole('link', { name: 'Users' }).click();
  await operator.getByLabel('Search', { exact: true }).fill('nuis');
  await expect.poll(() => operator.getByRole('row').count()).toBe(2);
  await operator.getByRole('link', { name: 'Nuisance' }).click();
  await press(operator, 'Ban');
  await operator.getByRole('dialog').getByLabel('Reason').fill('Upset the tables');
  await Promise.all([operator.waitForResponse('**/ban'), press(operator.getByRole('dialog'), 'Ban')]);
  await expect
    .poll(() => sockets.map(({ state }) => state.link), { timeout: 1000, interval: 20 })
    .toEqual(['closed', 'closed']);
  await expect(nuisance.client.me.get()).rejects.toMatchObject({ status: 401 });
  await operator.close();

  // 5. Ctrl-C in the middle of a second game, and start again.
  const nuria = club.visitor();
  await nuria.auth.login({ name: 'Núria', password: PASSWORD });
  await nuria.saves.put({ game: 'chess', slot: 'notes', data: { beware: 'f7' } });
  await Promise.all([member.goto('/'), guest.goto('/')]);
  const second = await meetForBlitz([member, guest]);
  await play(second, 'd2d4 d7d5');
  await club.halt();
  await member.getByText('Reconnecting…').first().waitFor();
  await club.start();

  await member.getByText('Reconnecting…').first().waitFor({ state: 'hidden' });
  await guest.goto('/');
  await guest.getByRole('heading', { name: 'Your unfinished matches' }).waitFor();
  await guest
    .locator(`[href="/matches/${matchIdOf(member)}"]`)
    .first()
    .click();
  await expectPosition(guest, 'rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w');
  await play(second, 'c2c4 e7e6', 2);

  expect((await nuria.saves.get({ game: 'chess', slot: 'notes' })).data).toEqual({ beware: 'f7' });
  expect((await club.visitor().auth.login({ name: 'Keeper', password: PASSWORD })).user.role).toBe('admin');
  await expect(club.visitor().auth.login({ name: 'Nuisance', password: PASSWORD })).rejects.toMatchObject({
    status: 403,
  });
  expect((await api(member, '/leaderboards/chess?mode=blitz')).entries).toEqual(standings);
});

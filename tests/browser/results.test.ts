import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub, shownOn } from '../support/browser';
import { PASSWORD } from '../support/club-access';
import { act, eventually, playMoves } from '../support/matches';

const club = sharedClub();
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** A rated challenge, which the loser resigns. */
async function beat(winner, loser) {
  const terms = { game: 'chess', mode: 'classical', rated: true };
  await eventually(async () => (await winner.client.matches.unfinished()).matches.length === 0);
  await loser.client.challenges.accept(await winner.client.challenges.create({ userId: loser.id, ...terms }));
  const { id, seats } = await eventually(async () => (await winner.client.matches.unfinished()).matches[0]);
  await playMoves(id, seats[0].userId === winner.id ? [winner, loser] : [loser, winner], 'e2e4 e7e5');
  await act(loser, id, { type: 'resign' });
  await eventually(async () => (await winner.client.stats.result({ id })).match);
  return id;
}

test('a voided match says so on every page, and a program moves to a board of its own', async () => {
  const [admin, a, b, c] = [await club.admin(), await club.register(), await club.register(), await club.register()];
  const page = await openPage(club, a, PHONE);
  await page.goto('/leaderboards');
  const matchId = await beat(a, b);
  await beat(a, c);
  await admin.client.adminBoards.voidMatch({ matchId, reason: 'Collusion' });
  await expect.poll(() => a.client.points.get()).toMatchObject({ spendable: 10, lifetime: 10 });

  await page.goto(`/matches/${matchId}`);
  await page.getByRole('heading', { name: 'Match voided' }).waitFor();
  await page.getByText('+138 · +10 points').waitFor();
  expect(await page.getByText(/You won|Rated/).count()).toBe(0);
  await screenshot(page, 'results/voided', { fullPage: true });
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByText('Voided', { exact: true }).waitFor();
  await screenshot(page, 'results/voided-replay');

  await page.goto(`/players/${a.name}`);
  await page.getByText('corrected from 1256 to 1119').waitFor();
  await page.getByRole('list', { name: 'Match history' }).getByText('1119 +119').waitFor();
  await screenshot(page, 'results/profile', { fullPage: true });

  await a.client.me.becomeBot({ password: PASSWORD });
  const board = { game: 'chess', mode: 'classical', players: 'programs' };
  await eventually(async () => (await a.client.leaderboards.get(board)).me);
  await page.goto('/leaderboards?game=chess&board=rating.classical');
  const row = ({ name }) => page.getByRole('row').filter({ hasText: name });
  await row(c).waitFor();
  expect(await row(a).count()).toBe(0);
  await page.getByLabel('Players').selectOption('Programs');
  await row(a).getByText('1119').waitFor();
  expect(await row(c).count()).toBe(0);
  await screenshot(page, 'results/programs', { fullPage: true });
});

test('the first undo against a bot asks, and the match then says that it earns nothing', async () => {
  const me = await club.guest();
  const seats = [{ type: 'me' }, { type: 'bot', bot: 'casual' }];
  const { id } = await me.client.matches.create({ game: 'chess', options: { clock: null }, seats });
  const page = await openPage(club, me, PHONE);
  const movesAre = (count) =>
    eventually(() => me.client.matches.get({ id }).then((match) => match.view.moves.length === count && match));
  async function play(uci, count) {
    await act(me, id, { type: 'move', uci });
    await shownOn(page, await movesAre(count));
  }
  await page.goto(`/matches/${id}`);
  await play('g1f3', 2);
  await press(page, 'Take back');
  await page.getByText('Undo, and play on for no points?').waitFor();
  await screenshot(page, 'results/undo-question');
  await press(page.getByRole('dialog'), 'Cancel');
  await play('b1c3', 4);

  await press(page, 'Match menu');
  await page.getByRole('menuitem', { name: 'Undo my turn' }).click();
  await press(page.getByRole('dialog'), 'Undo');
  await movesAre(2);
  await page.reload();
  await page.getByText('No points', { exact: true }).waitFor();
  await screenshot(page, 'results/undone');
  await press(page, 'Take back');
  await movesAre(0);

  await play('e2e4', 2);
  await act(me, id, { type: 'resign' });
  await page.getByRole('region', { name: 'Result' }).getByText('A turn was undone').waitFor();
});

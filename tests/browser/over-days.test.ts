import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { button } from '../support/controls';
import { act, eventually } from '../support/matches';

const club = sharedClub();

const turnsOn = (page) => page.getByRole('list', { name: 'Your turn' });
const isOnTurn = async ({ client }, id) => (await client.matches.turns()).turns.some((turn) => turn.id === id);

/** Each visit's page is closed before the next one opens, so no two players are ever online together. */
async function visit(player, path, doing, options) {
  const page = await openPage(club, player, options);
  await page.goto(path);
  const result = await doing(page);
  await page.close();
  return result;
}

async function matchOn(page) {
  await page.waitForURL(/\/matches\//);
  return page.url().split('/').at(-1);
}

async function startOstrich(from, to) {
  const terms = { game: 'ostrich', daysPerTurn: 5, seat: 'first' };
  const { matchId } = await to.client.challenges.accept(
    await from.client.challenges.create({ userId: to.id, ...terms }),
  );
  const { toAct } = await from.client.matches.get({ id: matchId });
  if (toAct[0] === 0) await act(from, matchId, { type: 'pass' });
  await act(to, matchId, { type: 'pass' });
  return matchId;
}

test('two people who are never online together finish a chess match', async () => {
  const [ann, ben, cat] = [await club.register(), await club.register(), await club.register()];
  await visit(ann, `/players/${ben.name}`, async (page) => {
    await button(page, 'Challenge').click();
    await page.getByLabel('Mode').selectOption('Daily');
    await page.getByLabel('Pace').selectOption('2 days a turn');
    await page.getByRole('dialog').getByText('White', { exact: true }).click();
    await screenshot(page, 'days-challenge');
    await button(page, 'Send the challenge').click();
    await page.getByText('has two weeks to answer').waitFor();
  });
  const id = await visit(ben, '/', async (page) => {
    const challenge = page.getByRole('region', { name: `${ann.name} challenges you` });
    await challenge.getByText('2 days a turn').waitFor();
    await button(challenge, 'Accept').click();
    await page.getByText(`Waiting for ${ann.name} until`).waitFor();
    return matchOn(page);
  });
  const race = await startOstrich(ann, cat);

  async function move(player, uci, afterwards) {
    await eventually(() => isOnTurn(player, id));
    await visit(player, '/', async (page) => {
      await turnsOn(page).locator('.chess-board').waitFor();
      await screenshot(page, `days-home-${uci}`);
      await turnsOn(page).getByRole('link').first().click();
      await page.getByText('Your turn runs out on').waitFor();
      await page.getByLabel('Type a move').fill(uci);
      await page.keyboard.press('Enter');
      await afterwards(page);
    });
  }
  const passed = (page) => page.getByText('You need not stay').waitFor();
  await move(ann, 'f3', async (page) => {
    await page.getByRole('link', { name: 'Next (1)' }).click();
    await page.waitForURL(`/matches/${race}`);
    await page.getByRole('region', { name: 'Since your last turn' }).getByText(`${cat.name}: Passed`).waitFor();
    expect(await page.getByRole('timer').count()).toBe(0);
    await screenshot(page, 'days-ostrich');
  });
  await move(ben, 'e5', passed);
  await move(ann, 'g4', passed);
  await move(ben, 'Qh4', (page) => page.getByRole('heading', { name: 'You won' }).waitFor());
  expect(await ann.client.matches.get({ id })).toMatchObject({ mode: 'daily', outcome: { ranks: [2, 1] } });
});

test('three people who are never online together finish a Rummi match', async () => {
  const players = [await club.register(), await club.register(), await club.register()];
  const table = await visit(players[0], '/lobby?new=rummi', async (page) => {
    await page.getByLabel('Seats', { exact: true }).selectOption('3');
    await page.getByLabel('Pace').selectOption('1 day a turn');
    await screenshot(page, 'days-new-table');
    await button(page, 'Open the table').click();
    await page.getByText('It starts when 2 more players sit down').waitFor();
    return page.url();
  });
  await visit(players[1], table, async (page) => {
    await button(page, 'Sit here').first().click();
    await page.getByText('It starts when one more player sits down').waitFor();
  });
  const id = await visit(players[2], table, (page) =>
    button(page, 'Sit here')
      .click()
      .then(() => matchOn(page)),
  );

  let match = await players[0].client.matches.get({ id });
  const toPlay = () => players.find((player) => player.id === match.seats[match.toAct[0]].userId);
  // Nobody may prepare a deal against other people, so the pool is drawn down to its last tiles.
  while (match.view.poolSize > 2) match = await act(toPlay(), id, { type: 'draw' });
  while (match.status === 'active') {
    await eventually(() => isOnTurn(toPlay(), id));
    async function draw(page) {
      await turnsOn(page).locator('.felt').waitFor();
      await screenshot(page, 'days-home-phone');
      await turnsOn(page).getByRole('link').click();
      await expect
        .poll(() => page.getByRole('region', { name: 'Since your last turn' }).getByRole('listitem').count())
        .toBe(2);
      await screenshot(page, 'days-rummi-phone', { fullPage: true });
      await button(page, match.view.poolSize > 0 ? 'Draw' : 'Pass').click();
      await page.locator(`[data-seq="${match.seq + 1}"]`).waitFor();
    }
    await visit(toPlay(), '/', draw, PHONE);
    match = await players[0].client.matches.get({ id });
  }
  expect(match).toMatchObject({ status: 'finished', daysPerTurn: 1, outcome: { ranks: { length: 3 } } });
});

test('a player joins a queue over days, leaves it, and takes a holiday', async () => {
  const page = await openPage(club, await club.register(), { ...PHONE, colorScheme: 'dark' });
  await page.goto('/');
  await button(page.getByRole('group', { name: 'Chess' }), 'Daily').click();
  await page.getByLabel('Pace').selectOption('7 days a turn');
  await screenshot(page, 'days-queue');
  await button(page, 'Find a rival').click();
  const ticket = page.getByRole('region', { name: 'Looking for a match' });
  await ticket.getByText('Chess · 7 days a turn').waitFor();
  await screenshot(page, 'days-ticket');
  await button(ticket, 'Stop waiting').click();
  await ticket.waitFor({ state: 'detached' });

  await page.goto('/settings');
  await page.getByRole('tab', { name: 'Account' }).click();
  await page.getByLabel('How long').selectOption('4 days');
  await button(page, 'Start now').click();
  await button(page, 'Take the holiday').click();
  await page.getByText('26 days left this year').waitFor();
  await screenshot(page, 'days-holiday', { fullPage: true });
});

import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { uniqueName } from '../support/club-access';
import { act, playMoves } from '../support/matches';

const club = sharedClub();

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const matchIdOf = (page) => /\/matches\/([\w-]+)$/.exec(page.url())?.[1];

async function say(page, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

async function sameMatch(pages, before) {
  await Promise.all(pages.map((page) => page.waitForURL(() => ![undefined, before].includes(matchIdOf(page)))));
  expect(new Set(pages.map(matchIdOf)).size).toBe(1);
  return matchIdOf(pages[0]);
}

test('a host opens a table, a stranger follows its link, and they chat and play with a bot', async () => {
  const host = await club.register();
  const name = uniqueName('Evening ');
  const [hostPage, phone] = [await openPage(club, host), await openPage(club, null, { ...PHONE, colorScheme: 'dark' })];
  await hostPage.goto('/lobby?new=rummi');
  await hostPage.getByLabel('Name', { exact: true }).fill(name);
  await screenshot(hostPage, 'lobby-new-table');
  await button(hostPage, 'Open the table').click();
  await hostPage.getByRole('heading', { name }).waitFor();

  await phone.goto(await hostPage.getByLabel('Invitation link').inputValue());
  await button(phone, 'Come in as a guest').click();
  await button(phone, 'Sit here').first().click();
  await hostPage.getByText('Waiting for one player to be ready').waitFor();
  expect(await button(hostPage, 'Start the match').isDisabled()).toBe(true);
  await button(hostPage, 'Add a bot').first().click();
  await hostPage.getByRole('menuitem').first().click();
  await say(phone, '<img src=x onerror=alert(1)> hello');
  await hostPage.getByRole('log').getByText('<img src=x onerror=alert(1)> hello').waitFor();
  await button(phone, 'I am ready').click();
  await hostPage.getByText('Everyone is ready').waitFor();
  await screenshot(hostPage, 'table');
  await screenshot(phone, 'table-phone', { fullPage: true });
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await button(hostPage, 'Start the match').click();
  const id = await sameMatch([hostPage, phone]);
  expect(await host.client.matches.get({ id })).toMatchObject({ game: 'rummi', rated: false, seats: [{}, {}, {}] });
});

test('the lobby is live, and a reported message reaches the console with the chat around it', async () => {
  const [ann, pest, admin] = [await club.register(), await club.register(), await club.admin()];
  const page = await openPage(club, ann);
  await page.goto('/lobby');
  await say(page, `Good evening from ${ann.name}`);
  await page.getByRole('log').getByText(`Good evening from ${ann.name}`).waitFor();

  const lobby = pest.client.joinLobby();
  const name = uniqueName('Quick one ');
  const table = await pest.client.tables.create({ name, game: 'chess', seats: [{ type: 'me' }, { type: 'open' }] });
  const insult = uniqueName('You play like turnip ');
  await pest.client.chat.say({ room: 'lobby', text: insult });
  await page.getByRole('link', { name }).waitFor();
  await button(page.getByRole('list', { name: 'Online' }), pest.name).waitFor();
  await screenshot(page, 'lobby');
  await page.setViewportSize(PHONE.viewport);
  await screenshot(page, 'lobby-phone', { fullPage: true });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await pest.client.tables.close({ id: table.id });
  lobby.close();
  await page.getByRole('link', { name }).waitFor({ state: 'detached' });

  const choose = async (item) => {
    await button(page.getByRole('log'), pest.name).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  await choose('Report');
  await button(page, 'Send the report').click();
  await page.getByText('The staff will look into it').waitFor();
  await choose('Mute');
  await page.getByText(insult).waitFor({ state: 'detached' });

  const desk = await openPage(club, admin);
  await desk.goto('/admin/reports');
  const report = desk.getByRole('group', { name: pest.name });
  await report.getByText(`Good evening from ${ann.name}`).waitFor();
  expect(await report.locator('[aria-current]').innerText()).toContain(insult);
  await screenshot(desk, 'admin-reports');
  for (const measure of ['Mute for a day', 'Uphold']) {
    await button(report, measure).click();
    await desk.getByLabel('Reason').fill('Rude');
    await button(desk.getByRole('dialog'), measure).click();
  }
  await report.waitFor({ state: 'detached' });
  await expect(pest.client.chat.say({ room: 'lobby', text: 'Again' })).rejects.toMatchObject({ code: 'muted' });
});

test('two become friends, one challenges the other, and they chat and have a rematch', async () => {
  const [ann, ben] = [await club.register(), await club.register()];
  const pages = [await openPage(club, ann), await openPage(club, ben, PHONE)];
  const [annPage, benPage] = pages;
  await Promise.all(pages.map((page) => page.goto('/friends')));
  await annPage.getByLabel('Find a player').fill(ben.name);
  await button(annPage.getByRole('listitem').filter({ hasText: ben.name }), 'Add as a friend').click();
  await button(benPage, 'Accept').click();
  await button(annPage.getByRole('list', { name: 'Friends' }), 'Challenge').click();
  await annPage.getByRole('radio', { name: 'White' }).check();
  await annPage.getByLabel('Mode').selectOption('classical');
  await screenshot(annPage, 'challenge-dialog');
  await button(annPage, 'Send the challenge').click();
  const challenge = benPage.getByRole('region', { name: `${ann.name} challenges you` });
  await challenge.getByText('Your seat: Black').waitFor();
  await screenshot(benPage, 'challenge-phone');
  await screenshot(annPage, 'friends');
  await button(challenge, 'Accept').click();

  const id = await sameMatch(pages);
  await playMoves(id, [ann, ben], 'f2f3 e7e5 g2g4 d8h4');
  await say(benPage, 'Bad luck');
  await annPage.getByRole('log').getByText('Bad luck').waitFor();
  await button(annPage, 'Rematch').click();
  await benPage.getByText('You are offered a rematch').waitFor();
  await screenshot(annPage, 'rematch');
  await button(benPage, 'Accept').click();
  const { seats } = await ann.client.matches.get({ id: await sameMatch(pages, id) });
  expect(seats.map(({ userId }) => userId)).toEqual([ben.id, ann.id]);
});

test('someone alone in a queue sees the wait, and is offered a bot', async () => {
  const page = await openPage(club, await club.guest(), PHONE);
  await page.clock.install();
  await page.goto('/games/chess');
  await page.getByRole('button', { name: /Classical/ }).click();
  await page.getByText('Only you are in this queue so far').waitFor();
  await page.clock.fastForward(15_000);
  await button(page, 'Play a bot instead').waitFor();
  await screenshot(page, 'queue-phone');
  await button(page, 'Play a bot instead').click();
  const match = await club.visitor().matches.get({ id: await sameMatch([page]) });
  expect([match.rated, match.seats.filter(({ bot }) => bot).length]).toEqual([false, 1]);
});

test('staff run a knockout from the console, and its bracket follows the play', async () => {
  const [admin, ann, ben, cat] = [await club.admin(), await club.register(), await club.guest(), await club.guest()];
  const name = uniqueName('Winter Cup ');
  const [desk, page] = [await openPage(club, admin), await openPage(club, ann)];
  await desk.goto('/admin/tournaments');
  await button(desk, 'New tournament').click();
  await desk.getByLabel('Name', { exact: true }).fill(name);
  await desk.getByLabel('Mode').selectOption('classical');
  await screenshot(desk, 'admin-new-tournament');
  await button(desk, 'Open the sign-up').click();
  const row = desk.getByRole('row', { name });
  await row.waitFor();

  await page.goto('/tournaments');
  await page.getByRole('link', { name }).waitFor();
  await screenshot(page, 'tournaments');
  await page.getByRole('link', { name }).click();
  await button(page, 'Sign up').click();
  await page.getByText('You are signed up').waitFor();
  const id = page.url().split('/').at(-1);
  for (const { client } of [ben, cat]) await client.tournaments.enter({ id });
  await button(row, 'Start now').click();
  await button(desk.getByRole('dialog'), 'Start now').click();
  await page.getByText('Bye', { exact: true }).waitFor();

  await button(row, 'Players').click();
  await button(desk.getByRole('dialog').getByRole('row', { name: new RegExp(`${cat.name}\\b`) }), 'Remove').click();
  await desk.getByLabel('Reason').fill('Went home');
  await screenshot(desk, 'admin-tournaments');
  await desk.keyboard.press('Enter');
  await page.getByText('By forfeit').waitFor();

  const lobby = ben.client.joinLobby();
  await desk.goto(`/tournaments/${id}`);
  const matchId = await sameMatch([page]);
  await desk
    .getByRole('link', { name: 'Watch', exact: true })
    .and(desk.locator(`[href$="${matchId}"]`))
    .waitFor();
  await screenshot(desk, 'tournament', { fullPage: true });
  const { seats } = await ann.client.matches.get({ id: matchId });
  await playMoves(
    matchId,
    seats.map(({ userId }) => (userId === ann.id ? ann : ben)),
    'e2e4 e7e5',
  );
  await act(ben, matchId, { type: 'resign' });
  lobby.close();
  await desk.getByText(`${ann.name} wins the tournament`).waitFor();
  await page.getByRole('link', { name: 'Back to the tournament' }).click();
  await page.getByText(`${ann.name} wins the tournament`).waitFor();
  await page.setViewportSize(PHONE.viewport);
  await screenshot(page, 'tournament-phone', { fullPage: true });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

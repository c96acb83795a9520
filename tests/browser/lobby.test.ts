import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { PASSWORD, uniqueName } from '../support/club-access';
import { button } from '../support/controls';
import { act, playMoves } from '../support/matches';

const club = sharedClub();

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
  expect(await annPage.getByLabel('Mode').inputValue()).toBe('blitz');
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
  await say(annPage, 'Well played');
  await button(benPage, 'More: a new message').click();
  await say(benPage, 'Bad luck');
  await annPage.getByRole('log').getByText('Bad luck').waitFor();
  await screenshot(benPage, 'chat-phone');
  await benPage.keyboard.press('Escape');
  await button(benPage, 'More').waitFor();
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
  await desk.getByRole('radio', { name: 'Knockout' }).check();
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

  await row.getByRole('link', { name: 'Organiser’s desk' }).click();
  await button(desk, `Actions for ${cat.name}`).click();
  await desk.getByRole('menuitem', { name: 'Disqualify' }).click();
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
  await page.getByText(`${ann.name} wins the tournament`).waitFor();
  await page.setViewportSize(PHONE.viewport);
  await screenshot(page, 'tournament-phone', { fullPage: true });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a program is met by choice, on the device that asked, and a match against a bot waits meanwhile', async () => {
  const [ann, robot] = [await club.register(), await club.register()];
  await robot.client.me.becomeBot({ password: PASSWORD });
  const lobby = robot.client.joinLobby();
  await robot.client.queue.join({ game: 'chess', mode: 'rapid' });
  const { options } = (await ann.client.games.list()).games
    .find(({ id }) => id === 'chess')
    .modes.find(({ id }) => id === 'classical');
  const seats = [{ type: 'me' }, { type: 'bot', bot: 'casual' }];
  const practice = await ann.client.matches.create({ game: 'chess', options, seats });
  await act(ann, practice.id, { type: 'move', uci: 'e2e4' });

  const laptop = await openPage(club, await club.visitor().auth.login({ name: ann.name, password: PASSWORD }), PHONE);
  const phone = await openPage(club, ann, PHONE);
  await laptop.goto('/friends');
  await phone.goto('/games/chess');
  await phone.getByRole('button', { name: /Rapid/ }).click();
  await phone.getByText('A member’s program is waiting').waitFor();
  await button(laptop, 'Stop waiting').waitFor();
  await screenshot(phone, 'queue-programs-phone');
  await phone.getByRole('switch', { name: 'Meet programs too' }).click();
  const id = await sameMatch([phone]);
  await laptop.getByText('Your match has begun on another device').waitFor();
  await screenshot(laptop, 'match-elsewhere-phone');
  expect(matchIdOf(laptop)).toBeUndefined();
  await laptop.getByRole('link', { name: 'Open it here' }).click();
  expect(await sameMatch([laptop])).toBe(id);
  lobby.close();

  const isPaused = async () => (await ann.client.matches.get(practice)).paused;
  await expect.poll(isPaused).toBe(true);
  await phone.goto(`/matches/${practice.id}`);
  await button(phone, 'Play on').click();
  await expect.poll(isPaused).toBe(false);
});

test('a long chat is read back, and someone blocked at a table can still be reported with what they said', async () => {
  const [ann, pest, admin] = [await club.register(), await club.register(), await club.admin()];
  const { id } = await pest.client.tables.create({
    name: 'Chatty',
    game: 'chess',
    seats: [{ type: 'me' }, { type: 'open' }],
  });
  const room = `table:${id}`;
  await ann.client.tables.join({ id });
  await ann.client.chat.say({ room, text: 'The very first' });
  // Ten messages each is the most that the club takes at once.
  for (const { client } of await Promise.all(Array.from({ length: 5 }, () => club.guest()))) {
    await Promise.all(Array.from({ length: 10 }, () => client.chat.say({ room, phrase: 'hello' })));
  }
  await pest.client.chat.say({ room, text: 'Turnip' });
  const page = await openPage(club, ann);
  await page.goto(`/tables/${id}`);
  await button(page, 'Earlier messages').click();
  await page.getByText('The very first').waitFor();
  expect(await button(page, 'Earlier messages').count()).toBe(0);

  await button(page.getByRole('log'), pest.name).click();
  await page.getByRole('menuitem', { name: 'Block' }).click();
  await button(page.getByRole('dialog'), 'Block').click();
  await page.getByText('You no longer have a seat at this table').waitFor();
  await page.goto('/friends');
  await button(page, 'Report').click();
  await button(page, 'Send the report').click();
  await page.getByText('The staff will look into it').waitFor();

  const until = new Date(Date.now() + 30 * 86_400_000).toISOString();
  await admin.client.adminUsers.mute({ id: pest.id, reason: 'Rude', until });
  const desk = await openPage(club, admin, PHONE);
  await desk.goto('/admin/reports');
  const report = desk.getByRole('group', { name: pest.name });
  await button(report, 'Mute for a day').click();
  await desk.getByLabel('Reason').fill('Rude');
  await desk.keyboard.press('Enter');
  await desk.getByText('already has a longer penalty').waitFor();
  await pest.client.me.delete({ password: PASSWORD });
  await desk.reload();
  await report.getByText('Account deleted').waitFor();
  await report.getByText('Turnip').waitFor();
  await screenshot(desk, 'report-of-deleted-phone', { fullPage: true });
});

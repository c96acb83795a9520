import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@ludoteca/service-kit';
import { noteBackups, visitRedis } from '@ludoteca/service-kit/upkeep';
import pg from 'pg';
import { expect, test } from 'vitest';
import { openPage, PHONE, screenshot, sharedClub } from '../support/browser';
import { meetAtTable, playMoves } from '../support/matches';

const club = sharedClub();
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const row = (page, text) => page.getByRole('row').filter({ hasText: text });
const visit = (page, name) => page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
const chessStats = async ({ client, name }) => (await client.stats.ofUser({ name })).games.chess;

async function perform(page, scope, action) {
  await press(scope, action);
  await page.getByRole('dialog').getByLabel('Reason').fill('A test of the console');
  await press(page.getByRole('dialog'), action);
}

async function sql(text, values) {
  const database = new pg.Client(club.stores.databaseUrl);
  await database.connect();
  await database.query(text, values).finally(() => database.end());
}

/** The winner is Black. */
async function playFoolsMate(loser, winner) {
  const id = await meetAtTable([loser, winner], 'chess');
  await playMoves(id, [loser, winner], 'f2f3 e7e5 g2g4 d8h4');
  return id;
}

test('the console turns a player away', async () => {
  const page = await openPage(club, await club.register());
  await page.goto('/admin/matches');
  await page.getByRole('heading', { name: 'Staff only' }).waitFor();
});

test('the dashboard shows the club at work; a live match is aborted, and a failed job retried', async () => {
  const [admin, loser, winner] = [await club.admin(), await club.register(), await club.register()];
  // Only this player's result cannot be stored, so other tests in the club go on.
  await sql(`ALTER TABLE stats.totals ADD CONSTRAINT jinx CHECK (user_id <> '${winner.id}') NOT VALID`);
  await playFoolsMate(loser, winner);
  const { id } = await loser.client.matches.create({ game: 'chess', seats: [{ type: 'me' }, { type: 'me' }] });

  const page = await openPage(club, admin);
  await page.goto('/admin/matches');
  await perform(page, row(page, loser.name), 'Abort');
  await row(page, loser.name).waitFor({ state: 'hidden' });
  expect(await loser.client.matches.get({ id })).toMatchObject({ status: 'aborted', abortReason: 'staff' });

  await expect.poll(async () => (await admin.client.adminHealth.failedJobs()).jobs.length).toBeGreaterThan(0);
  await visit(page, 'Failed jobs');
  await row(page, 'match.finished').waitFor();
  await screenshot(page, 'admin-jobs');
  await sql('ALTER TABLE stats.totals DROP CONSTRAINT jinx');
  await press(row(page, 'match.finished'), 'Retry');
  await expect.poll(() => chessStats(winner)).toMatchObject({ played: 1, won: 1 });

  await visit(page, 'Dashboard');
  await expect.poll(() => page.getByRole('table', { name: 'Services' }).getByText('Healthy').count()).toBe(5);
  await expect.poll(() => page.getByRole('group', { name: 'Players online' }).innerText()).toMatch(/^[1-9]/);
  await page.getByRole('table', { name: 'Matches by game' }).getByText('Chess').waitFor();
  for (const name of ['Matches a day', 'Sign-ups a day']) {
    await page.getByRole('group', { name }).locator('.recharts-bar-rectangle path').first().waitFor();
  }
  await screenshot(page, 'admin-dashboard', { fullPage: true });
});

test('the console warns of a stale backup, checks the server, and sets how long replays are kept', async () => {
  const admin = await club.admin();
  const backedUp = (byHandAt) => visitRedis(club.stores.redisUrl, (redis) => noteBackups(redis, { byHandAt }));
  await backedUp(Date.now() - 3 * DAY_MS);
  const page = await openPage(club, admin, PHONE);
  await page.goto('/admin');
  const warning = page.getByRole('alert').filter({ hasText: 'too old: it was made 3 days ago' });
  await warning.waitFor();
  await screenshot(page, 'admin-stale-backup');
  await warning.getByRole('link', { name: 'See all checks' }).click();
  await page.getByText(/^Postgres \d.* takes writes/).waitFor();
  await screenshot(page, 'admin-check-up', { fullPage: true });
  await backedUp(Date.now() - DAY_MS / 8);
  await page.clock.setFixedTime(Date.now() + 600_000);
  await press(page, 'Check again');
  await page.getByText('Last backup: 3 hours ago.').waitFor();
  await page.getByText(/The clocks of the server and of this device are/).waitFor();

  await visit(page, 'Switches');
  for (const [days, text] of [
    ['400', 'They are kept for 400 days.'],
    ['', 'They are kept for ever.'],
  ]) {
    await press(page, 'Set how long');
    await page.getByLabel('Days to keep them').fill(days);
    await screenshot(page, 'admin-archive-switch');
    await press(page.getByRole('dialog'), 'Save');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await page.getByText(text).waitFor();
  }

  const id = randomUUID();
  await sql(
    "INSERT INTO stats.matches (id, game, status, facts, aged_out_at) VALUES ($1, 'chess', 'aborted', '{}', now())",
    [id],
  );
  for (const path of [`/matches/${id}`, `/replays/${id}`]) {
    await page.goto(path);
    await page.getByRole('heading', { name: 'the club no longer keeps its replay' }).waitFor();
  }
});

test('the console says so when the club is silent or stopped, and recovers by itself', async () => {
  const page = await openPage(club, await club.admin(), PHONE);
  await page.clock.install();
  const conditions = (text) => page.getByRole('table', { name: 'Services' }).getByText(text).count();
  const warnings = () => page.getByRole('alert').filter({ hasText: 'may be out of date' }).count();
  /** Each look lets two seconds pass, and a dozen looks are all that the page gets. */
  async function soon(look, expected) {
    for (let looks = 0; looks < 12 && (await look()) !== expected; looks++) await page.clock.runFor(2000);
    await expect.poll(look).toBe(expected);
  }

  const ofStats = /\/api\/v1\/admin\/(health|activity|failed-jobs)/;
  await page.route(ofStats, () => {});
  await page.goto('/admin');
  await page.getByRole('heading', { name: 'Dashboard' }).waitFor();
  await soon(() => conditions('Unknown'), 5);
  await page.clock.runFor(11_000);
  expect(await page.getByRole('group', { name: 'Matches a day' }).innerText()).toContain('No answer');
  await page.unroute(ofStats);
  await soon(() => conditions('Healthy'), 5);
  await soon(warnings, 0);

  await page.route('**/api/v1/**', (route) => route.abort());
  await soon(() => conditions('Healthy'), 0);
  await soon(warnings, 1);
  await screenshot(page, 'admin-dashboard-stopped', { fullPage: true });
  await page.unroute('**/api/v1/**');
  await visit(page, 'Failed jobs');
  await soon(warnings, 0);
  await page.route(ofStats, () => {});
  await soon(warnings, 1);
});

test('an admin rebuilds a board, removes a record, hides a player, voids a match and closes the season', async () => {
  const [admin, loser, winner] = [await club.admin(), await club.register(), await club.register()];
  const matchId = await playFoolsMate(loser, winner);
  await expect.poll(() => chessStats(winner)).toMatchObject({ won: 1 });
  const { recordBoards } = (await admin.client.games.list()).games.find(({ id }) => id === 'submarine');
  // Stored behind the boards' back, so that only a rebuild can show them.
  await sql(
    `INSERT INTO stats.records (match_id, user_id, board, game, season, time_ms)
     VALUES ($1, $2, $3, 'submarine', 1, 1500), ('slower', $2, $3, 'submarine', 1, 2500)`,
    [matchId, winner.id, recordBoards[0]],
  );

  const page = await openPage(club, admin);
  const entry = row(page, winner.name);
  await page.goto(`/admin/leaderboards?game=submarine&board=time.${recordBoards[0]}`);
  await perform(page, page, 'Rebuild');
  await entry.getByText('0:01.500').waitFor();
  expect(await entry.getByRole('link', { name: 'Watch this record' }).getAttribute('href')).toBe(`/replays/${matchId}`);
  await screenshot(page, 'admin-leaderboards');
  await perform(page, entry, 'Remove record');
  await entry.getByText('0:02.500').waitFor();

  await perform(page, entry, 'Hide');
  await entry.waitFor({ state: 'hidden' });
  await page.getByRole('tab', { name: 'Hidden players' }).click();
  await perform(page, entry, 'Show again');
  await entry.waitFor({ state: 'hidden' });
  await page.getByRole('tab', { name: 'Leaderboards' }).click();
  await perform(page, entry, 'Remove record');
  await entry.waitFor({ state: 'hidden' });

  await page.getByRole('tab', { name: 'Void a match' }).click();
  await page.getByLabel('Player’s name').fill(winner.name);
  await press(page, 'Find');
  await perform(page, page, 'Void');
  await page.getByText('Voided', { exact: true }).waitFor();
  expect(await chessStats(winner)).toMatchObject({ played: 0, points: 0 });

  const [season] = (await admin.client.leaderboards.seasons()).seasons;
  await perform(page, page, 'Close the season');
  await page.getByText(`Season ${season.number + 1} runs until`).waitFor();

  // Someone else closes that one while the question is open, and the page behind it catches up.
  await press(page, 'Close the season');
  await admin.client.adminBoards.closeSeason({ reason: 'From another tab' });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await page.getByText(`Season ${season.number + 2} runs until`).waitFor();
  await page.getByRole('dialog').getByLabel('Reason').fill('Too late');
  await press(page.getByRole('dialog'), 'Close the season');
  await page.getByText('That season has already ended.').waitFor();
  expect((await admin.client.leaderboards.seasons()).seasons[0].number).toBe(season.number + 2);

  await page.goto('/leaderboards');
  await page.getByLabel('Period').selectOption(`Season ${season.number}`);
  await page.waitForURL(`**/leaderboards?season=${season.number}`);
});

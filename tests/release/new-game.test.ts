import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage, screenshot } from '../support/browser';
import { temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { act, eventually, meetInQueue } from '../support/matches';
import { copyCheckout, run } from '../support/shell';

const game = 'last-stone';
const checkout = temporaryFolder();
const npm = (...args) => run(checkout, 'npm', 'run', '--silent', ...args);

let club;
beforeAll(async () => {
  await copyCheckout(checkout);
  await npm('build', '--', '--no-site');
  await npm('new-game', game);
  await npm('build');
  club = await startClub({ site: true, simulations: 2, cli: join(checkout, 'dist/cli.js') });
});

afterAll(async () => {
  await club?.stop();
  rmSync(checkout, { recursive: true });
});

test('the new game passes the linter, the compiler, its conformance test and the check of messages', async () => {
  await run(checkout, 'npx', 'biome', 'check', `packages/games/${game}`, 'packages/catalog');
  await npm('typecheck');
  const report = await run(checkout, 'npx', 'vitest', 'run', '--reporter=verbose', game, 'i18n/messages');
  expect(report).toContain('the same log gives the same state');
});

test('a build puts back a bundle that something else wrote over, as "npm run dev" does', async () => {
  const bundle = join(checkout, 'dist/bot-worker.js');
  const built = readFileSync(bundle);
  writeFileSync(bundle, Buffer.alloc(built.length, ' '));
  await npm('build');
  expect(readFileSync(bundle).equals(built)).toBe(true);
});

test.each([game, 'engine', 'start', 'Bad Name', '../up'])('"%s" is refused as an id', async (id) => {
  await expect(npm('new-game', id)).rejects.toThrow(/is taken|An id is/);
});

test('it is queued for, played on its screen through a failover, rated and replayed', async () => {
  const { id, seated } = await meetInQueue([await club.register(), await club.register()], game, 'standard');
  const page = await openPage(club, seated[0]);
  await page.goto(`/matches/${id}`);
  const mark = async (number) => {
    await page.getByRole('button', { name: `Cell ${number}: empty` }).click();
    await page.getByRole('button', { name: `Cell ${number}: cross` }).waitFor();
  };
  await mark(1);
  await screenshot(page, 'new-game');

  for (const { pid } of club.processes('simulation')) process.kill(pid, 'SIGKILL');
  for (const number of [2, 3]) {
    await act(seated[1], id, { cell: number + 2 });
    await page.getByRole('button', { name: `Cell ${number + 3}: nought` }).waitFor();
    await mark(number);
  }

  const get = (path) => seated[0].client.transport.fetch('GET', path);
  await expect
    .poll(async () => (await (await get(`/leaderboards/${game}?mode=standard`)).json()).entries[0]?.name)
    .toBe(seated[0].name);
  writeFileSync(join(checkout, 'replay.json'), await (await get(`/replays/${id}`)).text());
  await run(checkout, 'npx', '--no', 'ludoteca', 'replay', 'verify', 'replay.json');
  await page.goto(`/replays/${id}`);
  await page.getByRole('button', { name: 'Cell 1: empty' }).waitFor();
});

test('it has tables and bots, and the console can switch it off', async () => {
  const admin = await club.admin();
  const seats = [{ type: 'me' }, { type: 'bot', bot: 'master' }];
  const table = await admin.client.tables.create({ name: 'A trial', game, seats });
  const { matchId } = await admin.client.tables.start({ id: table.id });
  await eventually(async () => {
    const { status, view } = await admin.client.matches.get({ id: matchId });
    if (view.legalActions.length > 0) await act(admin, matchId, view.legalActions[0]);
    return status === 'finished';
  });

  const page = await openPage(club, admin);
  await page.goto('/admin/switches');
  await page.getByText('Last stone').first().waitFor();
  await admin.client.adminClub.changeSwitches({ disabledGames: [game] });
  await expect.poll(() => admin.client.matches.create({ game, seats }).catch(({ code }) => code)).toBe('game-disabled');
});

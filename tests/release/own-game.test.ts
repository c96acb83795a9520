import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, launch } from '@ludoteca/local-stores';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { faultsIn } from '../support/accessibility';
import { openPage, PHONE, screenshot } from '../support/browser';
import { ROOT, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { act, meetInQueue } from '../support/matches';
import { plainEnvironment, run } from '../support/shell';

// docs/adding-a-game.md, followed by someone who has only the tarball.

const folder = temporaryFolder();
const cli = join(folder, 'node_modules/ludoteca/dist/cli.js');
const game = (...args) => run(folder, 'npx', '--no', 'ludoteca', 'game', ...args);

/** The guide's own example of hidden information, in a game that has no type annotations. */
const WITH_SECRETS = `
import { defineGame, z } from 'ludoteca/kit';
import type { ScreenProps } from 'ludoteca/kit/screen';

const game = defineGame({
  id: 'cards',
  action: z.object({ type: z.enum(['bet', 'fold']) }),
  ${/```ts\n(setUp[^`]*)```/.exec(readFileSync(join(ROOT, 'docs/adding-a-game.md'), 'utf8'))[1]}
  legalActions: () => [{ type: 'bet' }, { type: 'fold' }],
  apply: (state) => ({ ...state, pot: state.pot + 1 }),
  outcome: ({ cards, pot }) => (pot > 4 ? { scores: cards } : null),
});
export const own = ({ view }: ScreenProps<typeof game>): number | null => view.card;
// @ts-expect-error A screen gets the view, not the state.
export const all = ({ view }: ScreenProps<typeof game>) => view.cards;
`;

let club;
beforeAll(async () => {
  const tarball = (await run(ROOT, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', folder)).trim();
  await run(folder, 'npm', 'install', '--prefix', '.', '--prefer-offline', '--no-audit', `./${tarball}`);
  await game('new', 'noughts');
});

afterAll(async () => {
  await club?.stop();
  rmSync(folder, { recursive: true });
});

test('a new game passes its checks and the compiler, and the kit runs by itself under the MIT licence', async () => {
  expect(await game('check', 'noughts')).toMatch(/noughts passes all \d+ checks/);
  writeFileSync(join(folder, 'noughts/typed.ts'), WITH_SECRETS);
  await run(folder, join(ROOT, 'node_modules/.bin/tsc'), '-p', 'noughts');

  const imports = `import { defineGame } from 'ludoteca/kit'; import { simpleConformance } from 'ludoteca/kit/conformance';`;
  await run(folder, process.execPath, '--input-type=module', '--eval', imports);
  expect(readFileSync(join(folder, 'node_modules/ludoteca/dist/kit/LICENSE'), 'utf8')).toMatch(/^MIT/);
});

test('it is added to a running club, and played there to a rated result', async () => {
  club = await startClub({ site: true, anyLayout: true, cli, data: join(folder, 'data') });
  await game('add', 'noughts');
  const { id, seated } = await meetInQueue([await club.register(), await club.register()], 'noughts', 'standard');
  const page = await openPage(club, seated[0]);
  await page.goto(`/matches/${id}`);
  for (const cell of [0, 1, 2]) {
    await page.getByRole('button', { name: `Cell ${cell + 1}: empty` }).click();
    await page.getByRole('button', { name: `Cell ${cell + 1}: cross` }).waitFor();
    if (cell < 2) await act(seated[1], id, { cell: cell + 3 });
  }
  await page.getByRole('region', { name: 'Result' }).getByText('Three in a row.').waitFor();
  await expect
    .poll(async () => (await seated[0].client.leaderboards.get({ game: 'noughts', mode: 'standard' })).entries[0]?.name)
    .toBe(seated[0].name);
  await screenshot(page, 'own-game');
  expect((await fetch(`${club.url}/inspector`)).status).toBe(404);
});

test('the worked example is played against a bot on a phone, in Catalan', async () => {
  await game('add', 'node_modules/ludoteca/examples/four-in-a-row');
  const player = await club.register();
  const seats = [{ type: 'me' }, { type: 'bot', bot: 'master' }];
  const { id } = await player.client.matches.create({ game: 'four-in-a-row', seats });
  const page = await openPage(club, player, { ...PHONE, locale: 'ca' });
  await page.goto(`/matches/${id}`);
  await page.getByRole('button', { name: 'Columna 4: buida' }).tap();
  await page.getByText(/^Groc ha jugat/).waitFor({ state: 'attached' });
  expect(await faultsIn(page)).toEqual([]);
  await screenshot(page, 'four-in-a-row');
  expect(club.errorsLogged()).toEqual([]);
});

test('the inspector plays every seat, steps back, and follows what is saved', async () => {
  const port = await freePort();
  const scratch = join(folder, 'scratch');
  mkdirSync(scratch);
  // A scratch club must not touch the stores that the terminal names.
  const env = { ...plainEnvironment(), TMPDIR: scratch, DATABASE_URL: 'none', REDIS_URL: 'none' };
  const args = [cli, 'game', 'dev', 'noughts', '--port', String(port)];
  const lines = [];
  const dev = launch({ command: process.execPath, args, cwd: folder, env, stopSignal: 'SIGINT' }, (line) =>
    lines.push(line),
  );
  onTestFinished(() => dev.stop(60_000));
  const said = (text) => expect.poll(() => lines.join('\n'), { timeout: 180_000 }).toContain(text);
  const save = (name, before, after) => {
    const file = join(folder, 'noughts', name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(before, after));
  };
  await said('Ready on');

  const page = await openPage({ url: `http://127.0.0.1:${port}` });
  const button = (name) => page.getByRole('button', { name });
  await page.goto('/inspector');
  for (const cell of [1, 5, 2]) await button(`Cell ${cell}: empty`).click();
  await page.getByText('[ 0, 0, null, null, 1,').waitFor();
  await button('Step back').click();
  await button('Cell 2: empty').waitFor();
  await button('Step forward').click();
  await page.getByRole('tab', { name: 'View' }).click();
  await page.getByLabel('Play as').selectOption('spectator');
  await page.getByText('"legalActions": []').waitFor();
  expect(await faultsIn(page)).toEqual([]);
  await screenshot(page, 'inspector');
  await button('Let a bot play').click();
  await page.getByText('4 / 4').waitFor();
  await button('Step back').click();
  await button('Time out').click();
  await page.getByText('Over, by “time”. Ranks: 1, 2').waitFor();

  save('screen.tsx', 'cell + 1', 'cell +');
  await said('noughts was not reloaded');
  save('screen.tsx', 'cell +', 'cell + 101');
  await button('Cell 102: cross').waitFor();
  save('rules.ts', "'012'", "'01'");
  await page.getByText('Over, by “line”. Ranks: 1, 2').waitFor();
  await page.getByText('The rules no longer accept entry 4').waitFor();
  await page.getByRole('tab', { name: 'New' }).click();
  await button('Start afresh').click();
  await button('Cell 102: empty').waitFor();

  await dev.stop(60_000);
  expect(readdirSync(scratch).filter((name) => name.startsWith('ludoteca-scratch'))).toEqual([]);
});

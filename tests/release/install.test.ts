import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '@ludoteca/catalog';
import { freePort, launch } from '@ludoteca/local-stores';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openPage } from '../support/browser';
import { ROOT, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { ClubAccess } from '../support/club-access';
import { startBotMatch } from '../support/matches';
import { copyCheckout, plainEnvironment, run } from '../support/shell';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function installInto(name, source) {
  const project = join(folder, name);
  mkdirSync(project);
  await run(project, 'npm', 'install', '--prefix', '.', '--prefer-offline', '--no-audit', source);
  return project;
}

/** `npx ludoteca start`, stopped as Ctrl-C would: by a signal to its whole process group. */
async function startInstalled(cwd) {
  const port = await freePort();
  const args = ['--no', 'ludoteca', 'start', '--port', String(port)];
  const club = new ClubAccess(`http://127.0.0.1:${port}`, join(cwd, 'data'));
  await new Promise((resolve, reject) => {
    const npx = launch({ command: 'npx', args, cwd, env: plainEnvironment() }, (line) => {
      if (line === `Ready on ${club.url}`) resolve();
    });
    npx.ended.then(() => reject(new Error(npx.lastLines.join('\n'))));
    onTestFinished(async () => {
      process.kill(-npx.pid, 'SIGINT');
      await expect.poll(() => club.isRunning).toBe(false);
    });
  });
  return club;
}

async function expectWholeClub(project) {
  const club = await startInstalled(project);
  const admin = await club.admin();
  const { games } = await admin.client.games.list();
  expect(games.map(({ id }) => id)).toEqual(GAME_IDS);

  const page = await openPage(club, admin);
  for (const game of games) {
    const id = await startBotMatch(admin, game, { seated: false });
    await expect.poll(async () => (await admin.client.matches.get({ id })).seq).toBeGreaterThan(0);
    expect((await admin.client.matches.get({ id })).status).not.toBe('aborted');
    await admin.client.adminMatches.abort({ id, reason: 'Only a trial' });
    expect((await page.goto(`/games/${game.id}`)).status()).toBe(200);
  }
  await page.goto('/admin/users');
  await page.getByRole('table').getByText(admin.name).waitFor();
  expect(club.errorsLogged()).toEqual([]);
}

test('a tarball from npm pack runs a whole club', async () => {
  const tarball = (await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)).trim();
  await expectWholeClub(await installInto('from-tarball', join(folder, tarball)));
});

test('an install from a git URL runs a whole club', async () => {
  const repository = join(folder, 'repository');
  await copyCheckout(repository);
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '--all');
  await run(
    repository,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.org',
    'commit',
    '--quiet',
    '-m',
    'Copy',
  );
  await expectWholeClub(await installInto('from-git', `git+file://${repository}`));
});

const SDK_USER = `
import { createClient, Problem } from '@ludoteca/client';
import { openSession } from '@ludoteca/client/realtime';

const client = createClient({ url: 'CLUB' });
const { user } = await client.auth.guest();
const { id } = await client.matches.create({ game: 'trio', seats: [{ type: 'me' }, { type: 'me' }] });
const match = client.joinMatch(id);
await match.until();
const seq: number = await match.act({ type: 'roll' });
match.close();
// @ts-expect-error A match needs seats, and the types know it.
const refusal = await client.matches.create({ game: 'trio' }).catch((error: unknown) => error);
console.log(user.guest, seq, refusal instanceof Problem, typeof openSession);
`;

test('the SDK packs by itself, with its types and under the MIT licence', async () => {
  const tarball = (await run(ROOT, 'npm', 'run', '--silent', 'pack:sdk', folder)).trim();
  const project = await installInto('sdk-user', tarball);
  const club = await startClub();
  onTestFinished(() => club.stop());

  writeFileSync(join(project, 'play.mts'), SDK_USER.replace('CLUB', club.url));
  await run(
    project,
    join(ROOT, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'play.mts',
  );
  expect(await run(project, process.execPath, 'play.mjs')).toBe('true 1 true function\n');
  expect(readFileSync(join(project, 'node_modules/@ludoteca/client/LICENSE'), 'utf8')).toMatch(/^MIT/);
});

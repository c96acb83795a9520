import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createClient } from '@ludoteca/client';
import { matchKeys } from '@ludoteca/match-store/keys';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ludoteca, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { PASSWORD } from '../support/club-access';
import { act, eventually, meetInQueue, playMoves } from '../support/matches';

const FOOLS_MATE = 'f2f3 e7e5 g2g4 d8h4';
const AWKWARD_SAVE = { text: 'tab\there, "quotes", \\N, \u2028, \'; --, ñ, 🎲', nothing: null, big: 2 ** 53 - 1 };

const folder = temporaryFolder();
const file = join(folder, 'club.ludoteca');
const club = await startClub();
afterAll(async () => {
  await club.stop();
  rmSync(folder, { recursive: true });
});

const recordsIn = (path) =>
  gunzipSync(readFileSync(path))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function rewritten(name, records) {
  writeFileSync(join(folder, name), gzipSync(records.map((record) => JSON.stringify(record)).join('\n')));
  return join(folder, name);
}

async function backUp(path) {
  expect(await club.run('backup', path)).toMatchObject({ code: 0 });
  return path;
}

async function restoredClub(path) {
  const data = temporaryFolder();
  expect(await ludoteca(['restore', path, '--data', data])).toMatchObject({ code: 0 });
  const copy = await startClub({ data, anyLayout: true });
  onTestFinished(() => copy.stop());
  return { copy, as: (player) => ({ ...player, client: createClient({ url: copy.url, token: player.token }) }) };
}

const pointsOf = async ({ client }) => (await client.points.get()).lifetime;
const boardOf = async ({ client }) => (await client.transport.fetch('GET', '/leaderboards/chess?mode=rapid')).json();

let finished;
let live;
let puzzle;
beforeAll(async () => {
  const players = [await club.register(), await club.register()];
  await players[0].client.saves.put({ game: 'chess', slot: 'notes', data: AWKWARD_SAVE });
  finished = { ...(await meetInQueue(players, 'chess', 'rapid')), saver: players[0] };
  await playMoves(finished.id, finished.seated, FOOLS_MATE);
  await eventually(() => pointsOf(finished.seated[1]));
  live = await meetInQueue([await club.guest(), await club.guest()], 'chess', 'classical');
  await playMoves(live.id, live.seated, 'e2e4 e7e5');
  const [{ client }, { id: userId }] = finished.seated;
  await client.challenges.create({ userId, game: 'chess', mode: 'daily' });
  await client.tables.create({
    name: 'Slow',
    game: 'rummi',
    seats: [{ type: 'me' }, { type: 'open' }],
    daysPerTurn: 2,
  });
  await client.queue.join({ game: 'ostrich', mode: 'daily', daysPerTurn: 7 });
  await client.puzzles.giveUp((await client.puzzles.next({ game: 'chess' })).attempt);
  puzzle = await client.puzzles.next({ game: 'rummi' });
  await backUp(file);
});

test('a restored club has the accounts, saves, points, boards and puzzles, the live match goes on, and so do the waits over days', async () => {
  const { copy, as } = await restoredClub(file);
  const [saver, winner] = [as(finished.saver), as(finished.seated[1])];
  expect(await copy.visitor().auth.login({ name: saver.name, password: PASSWORD })).toMatchObject({
    user: { id: saver.id },
  });
  expect((await saver.client.saves.get({ game: 'chess', slot: 'notes' })).data).toEqual(AWKWARD_SAVE);
  expect(await pointsOf(winner)).toBe(await pointsOf(finished.seated[1]));
  expect(await boardOf(winner)).toEqual(await boardOf(finished.seated[1]));
  expect(await winner.client.matches.get({ id: finished.id })).toMatchObject({ outcome: { ranks: [2, 1] } });
  const loser = as(finished.seated[0]).client;
  expect(await loser.puzzles.next({ game: 'rummi' })).toEqual(puzzle);
  expect((await loser.puzzles.standing({ game: 'chess' })).standing.attempted).toBe(1);

  await playMoves(live.id, live.seated.map(as), 'f1c4 b8c6 d1h5 g8f6 h5f7');
  expect(await eventually(() => pointsOf(as(live.seated[0])))).toBeGreaterThan(0);

  const { client } = winner;
  await client.challenges.accept(await eventually(async () => (await client.challenges.list()).challenges[0]));
  await client.tables.join(await eventually(async () => (await client.tables.list()).tables[0]));
  await client.queue.join({ game: 'ostrich', mode: 'daily', daysPerTurn: 7 });
  const games = async () => (await client.matches.unfinished()).matches.map(({ game }) => game).sort();
  await expect.poll(games).toEqual(['chess', 'ostrich', 'rummi']);
  expect(copy.errorsLogged()).toEqual([]);
});

test('a match that ends during a backup stays ended, and points still on their way are paid once', async () => {
  const [white, black] = live.seated;
  const earlyLog = recordsIn(file).find((record) => record.log?.header.id === live.id);
  const { redisUrl } = club.stores;
  const redis = new Redis(redisUrl);
  const queue = new Queue('accounts', { connection: redis });
  onTestFinished(() => redis.disconnect());
  await queue.pause();
  await act(black, live.id, { type: 'resign' });
  await expect.poll(async () => (await queue.getJobs()).map(({ name }) => name)).toContain('match.settled');
  const [head, ...later] = recordsIn(await backUp(join(folder, 'later.ludoteca')));
  expect(await redis.exists(matchKeys.deletionHold)).toBe(0);
  await queue.resume();

  // As if the log had been exported before the resignation, and Postgres after it.
  const { copy, as } = await restoredClub(
    rewritten('raced.ludoteca', [head, earlyLog, ...later.filter(({ type }) => type !== 'match')]),
  );
  expect(await as(white).client.matches.get({ id: live.id })).toMatchObject({
    status: 'finished',
    outcome: { ranks: [1, 2] },
  });
  expect(await eventually(() => pointsOf(as(white)))).toBe(await eventually(() => pointsOf(white)));
  expect(copy.errorsLogged()).toEqual([]);
});

test('a file that is missing, foreign, damaged or newer is refused before anything is made', async () => {
  const [head, ...rest] = recordsIn(file);
  writeFileSync(join(folder, 'cut'), readFileSync(file).subarray(0, -20));
  writeFileSync(join(folder, 'empty'), '');
  const future = rest.map((record) => (record.names ? { ...record, names: [...record.names, '2099_future'] } : record));
  for (const [path, message] of [
    [join(folder, 'nothing'), /There is no file/],
    [folder, /Cannot read/],
    ['package.json', /not a Ludoteca backup/],
    [join(folder, 'empty'), /not a Ludoteca backup/],
    [join(folder, 'cut'), /damaged or cut short/],
    [rewritten('no-end', [head, ...rest.slice(0, -1)]), /damaged or cut short/],
    [rewritten('hollow', [head, rest.at(-1)]), /holds no club/],
    [rewritten('version', [{ ...head, version: 2, createdAt: undefined }, ...rest]), /newer version/],
    [rewritten('migration', [head, ...future]), /newer version/],
  ]) {
    expect(await ludoteca(['restore', path, '--data', join(folder, 'unmade')])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(message),
    });
  }
  expect(readdirSync(folder)).not.toContain('unmade');
});

test('a restore needs the club stopped and --force, and takes a backup that a browser has unpacked', async () => {
  const latecomer = await club.register();
  const unpacked = join(folder, 'unpacked');
  writeFileSync(unpacked, gunzipSync(readFileSync(file)));
  const restore = (...flags) => club.run('restore', unpacked, ...flags);
  expect(await restore('--force')).toMatchObject({ code: 1, stderr: expect.stringMatching(/Stop it before/) });
  await club.halt();
  expect(await restore()).toMatchObject({ code: 1, stderr: expect.stringMatching(/--force/) });
  expect(JSON.stringify(recordsIn(await backUp(join(folder, 'stopped.ludoteca'))))).toContain(latecomer.name);
  expect(await restore('--force')).toMatchObject({ code: 0 });
  await club.start();
  await expect(latecomer.client.me.get()).rejects.toMatchObject({ status: 401 });
  expect(await finished.saver.client.me.get()).toMatchObject({ id: finished.saver.id });
});

test('scheduled backups replace the oldest of their own, and no other file', async () => {
  const backups = join(folder, 'scheduled');
  mkdirSync(backups);
  const old = ['scheduled-20200101T000000Z.ludoteca', 'scheduled-20200102T000000Z.ludoteca.77.partial'];
  for (const name of ['mine.ludoteca', ...old]) writeFileSync(join(backups, name), '');
  await club.restart({
    LUDOTECA_BACKUP_EVERY_HOURS: '0.0004',
    LUDOTECA_BACKUP_KEEP: '2',
    LUDOTECA_BACKUP_DIR: backups,
  });
  await expect.poll(() => club.output.filter((line) => line.startsWith('Backed up')).length).toBeGreaterThan(2);
  await club.halt();
  const [mine, ...scheduled] = readdirSync(backups).sort();
  expect([mine, ...scheduled.map((name) => recordsIn(join(backups, name)).at(-1))]).toEqual([
    'mine.ludoteca',
    { type: 'end' },
    { type: 'end' },
  ]);
});

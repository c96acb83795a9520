import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createClient } from '@ludoteca/client';
import { withConnection } from '@ludoteca/db/sql';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { classOf } from '../support/classes';
import { ludoteca, temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { writeStones } from '../support/games';
import { act, eventually, meetAtTable, meetInQueue } from '../support/matches';
import { run } from '../support/shell';

// One story, in order: a game is added, played, updated, removed, and restored elsewhere.

const game = 'stones';
const folder = temporaryFolder();
const club = await startClub({ simulations: 2, env: { LUDOTECA_TOURNAMENT_BREAK_SECONDS: '0' } });
afterAll(async () => {
  await club.stop();
  rmSync(folder, { recursive: true });
});
const admin = await club.admin();
const newPair = () => Promise.all([club.register(), club.register()]);
const offeredBy = async (where) => (await where.visitor().games.list()).games.map(({ id }) => id);

/** Each takes two in turn. Gives the match when it has ended. */
async function playOut(id, players) {
  for (;;) {
    const match = await eventually(() => players[0].client.matches.get({ id }));
    if (match.status !== 'active') return match;
    const { userId } = match.seats[match.toAct[0]];
    const player = players.find((player) => player.id === userId);
    if (player) await act(player, id, { take: 2 });
    else await eventually(async () => (await players[0].client.matches.get({ id })).seq > match.seq);
  }
}

async function ratedMatchesOf({ client, name }) {
  return (await client.stats.ofUser({ name })).games[game]?.ratings[0]?.matches;
}

async function packed(source) {
  await run(source, 'npm', 'pack', '--silent');
  return join(source, 'stones-1.0.0.tgz');
}

test('what is not a working game is refused, and the message says why', async () => {
  const source = (name, file, change) => {
    const path = join(writeStones(join(folder, name)), file);
    writeFileSync(path, change(readFileSync(path, 'utf8')));
    return join(folder, name);
  };
  const refusals = [
    ['games/stones', 'There is no folder or file games/stones.'],
    [source('typo', 'screen.tsx', (text) => text.replace('</button>', '')), 'screen.tsx:'],
    [source('taken', 'rules.ts', (text) => text.replace("'stones'", "'chess'")), 'comes with a game called chess'],
    [source('future', 'package.json', () => '{"ludoteca": {"kit": 2}}'), 'made for version 2 of the kit'],
  ];
  for (const [path, cause] of refusals) {
    expect(await club.run('game', 'add', path)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  }
  expect(await offeredBy(club)).not.toContain(game);
});

let first;

test('an added game has queues, tables, days, tournaments, classes, bots, ratings and failover', async () => {
  const added = await club.run('game', 'add', await packed(writeStones(join(folder, 'first'))));
  expect(added).toMatchObject({ code: 0, stdout: expect.stringMatching(/author you trust.*Added stones 1.0.0/s) });
  expect(await offeredBy(club)).toContain(game);

  first = await meetInQueue(await newPair(), game, 'standard');
  await act(first.seated[0], first.id, { take: 2 });
  for (const { pid } of club.processes('simulation')) process.kill(pid, 'SIGKILL');
  expect(await playOut(first.id, first.seated)).toMatchObject({ rated: true, outcome: { ranks: [2, 1] } });
  await expect.poll(() => ratedMatchesOf(first.seated[1])).toBe(1);

  const [ann, bob] = await newPair();
  expect(await playOut(await meetAtTable([ann, bob], game), [ann, bob])).toMatchObject({ status: 'finished' });

  const challenge = await ann.client.challenges.create({ userId: bob.id, game, mode: 'daily', daysPerTurn: 2 });
  const { matchId } = await eventually(() => bob.client.challenges.accept({ id: challenge.id }));
  expect(await playOut(matchId, [ann, bob])).toMatchObject({ pace: 'days', status: 'finished' });

  const entrants = await newPair();
  const cup = await admin.client.adminTournaments.create({
    name: 'Cup',
    game,
    mode: 'standard',
    format: 'swiss',
    rounds: 1,
  });
  for (const { client } of entrants) await client.tournaments.enter({ id: cup.id });
  await admin.client.adminTournaments.start({ id: cup.id });
  const read = () => admin.client.tournaments.get({ id: cup.id });
  const final = await playOut(await eventually(async () => (await read()).pairings[0]?.matchIds[0]), entrants);
  await expect.poll(read).toMatchObject({ status: 'finished', winners: [{ id: final.seats[1].userId }] });

  const { id, leader, pupils } = await classOf(club, admin, ['Ana', 'Biel']);
  for (const { client } of pupils) await client.me.get();
  await playOut((await leader.client.lessons.pair({ id, game })).matches[0].id, pupils);
  const played = async () => (await leader.client.groups.report({ id, game })).members.filter(({ played }) => played);
  await expect.poll(played).toHaveLength(2);

  const seats = [{ type: 'bot', bot: (await ann.client.games.get({ id: game })).bots.at(-1).id }, { type: 'me' }];
  const practice = await ann.client.matches.create({ game, seats });
  expect(await playOut(practice.id, [ann])).toMatchObject({ outcome: { ranks: [1, 2] } });
  expect(readFileSync(join(club.data, 'logs/ludoteca.log'), 'utf8')).not.toContain('a bot failed');
});

let puzzled;

test('it has puzzles, which a class is set and told of', async () => {
  const { id, leader, pupils } = await classOf(club, admin, ['Ana']);
  const [{ client }] = pupils;
  const dueAt = new Date(Date.now() + 3_600_000).toISOString();
  const puzzles = { count: 2, rating: 700 };
  const homework = await leader.client.homework.set({ id, game, title: 'Endings', dueAt, puzzles });
  await expect
    .poll(async () => (await client.notices.list()).notifications)
    .toMatchObject([{ type: 'homework', title: 'Endings', path: `/homework/${homework.id}` }]);

  const { attempt } = await client.homework.start({ id: homework.id, puzzleId: homework.puzzleIds[1] });
  const halfway = await client.puzzles.step({ ...attempt, action: { take: 1 } });
  expect(halfway).toMatchObject({ verdict: 'right', attempt: { view: { game: { pile: 2 } } } });
  await client.puzzles.step({ ...halfway.attempt, action: { take: 2 } });
  puzzled = { leader, homework };
});

test('browsers get its screen, and never its server', async () => {
  const [{ builds, texts }] = (await club.visitor().installedGames.list({ language: 'ca' })).games;
  expect(texts.name).toBe('Stones');
  const screen = await fetch(`${club.url}${builds[0].path}/screen.js`);
  expect(screen.headers.get('content-security-policy')).toContain("script-src 'self' 'wasm-unsafe-eval'");
  expect([screen.headers.get('content-type'), await screen.text()]).toEqual([
    'text/javascript; charset=utf-8',
    expect.stringContaining('Take two of'),
  ]);
  expect((await fetch(`${club.url}${builds[0].path}/server.cjs`)).status).toBe(404);
});

/** Runs `game add` against a registry that has only this tarball. */
async function addFromRegistry(tarball) {
  const registry = createServer((request, response) => {
    const dist = { tarball: `http://${request.headers.host}/stones.tgz` };
    const listing = {
      name: game,
      'dist-tags': { latest: '1.0.0' },
      versions: { '1.0.0': { name: game, version: '1.0.0', dist } },
    };
    response.end(request.url.endsWith('.tgz') ? readFileSync(tarball) : JSON.stringify(listing));
  });
  await new Promise((resolve) => registry.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void registry.close());
  const url = `http://127.0.0.1:${registry.address().port}/`;
  const env = { npm_config_registry: url, NPM_CONFIG_REGISTRY: url, npm_config_cache: join(folder, 'cache') };
  const add = (name) => ludoteca(['game', 'add', name, '--data', club.data], { env });
  expect((await add(game)).stderr).toContain('Nothing was added');
  return add(`${game}@latest`);
}

test('an update keeps each match on its own rules, though the author did not raise the version', async () => {
  const running = await meetInQueue(await newPair(), game, 'standard');
  const updated = await addFromRegistry(await packed(writeStones(join(folder, 'second'), { pile: 6 })));
  expect(updated).toMatchObject({ code: 0, stdout: expect.stringContaining('new matches use version 2') });
  const restyled = await club.run('game', 'add', writeStones(join(folder, 'third'), { pile: 6, label: 'Grab' }));
  expect(restyled).toMatchObject({ code: 0, stdout: expect.not.stringContaining('new matches') });

  const later = await meetInQueue(await newPair(), game, 'standard');
  expect(await playOut(later.id, later.seated)).toMatchObject({ rulesVersion: 2, outcome: { ranks: [1, 2] } });
  expect(await playOut(running.id, running.seated)).toMatchObject({ rulesVersion: 1, outcome: { ranks: [2, 1] } });

  const file = join(folder, 'replay.json');
  writeFileSync(file, JSON.stringify(await first.seated[0].client.matches.replay({ id: first.id })));
  expect(await club.run('replay', 'verify', file)).toMatchObject({ code: 0 });
});

test('a removed game starts nothing new, and what had begun is played out and rated', async () => {
  const running = await meetInQueue(await newPair(), game, 'standard');
  expect(await club.run('game', 'remove', game)).toMatchObject({ code: 0 });
  expect(await offeredBy(club)).not.toContain(game);
  const { client, name } = first.seated[1];
  await expect(client.queue.join({ game, mode: 'standard' })).rejects.toMatchObject({ code: 'game-disabled' });
  await expect(client.puzzles.daily({ game })).rejects.toMatchObject({ code: 'game-disabled' });
  await expect(client.matches.create({ game, seats: [{ type: 'me' }, { type: 'me' }] })).rejects.toMatchObject({
    code: 'game-disabled',
  });
  await expect(
    admin.client.adminTournaments.create({ name: 'Cup', game, mode: 'standard', format: 'swiss', rounds: 1 }),
  ).rejects.toMatchObject({ code: 'unknown-game' });

  await playOut(running.id, running.seated);
  await expect.poll(() => ratedMatchesOf(running.seated[0])).toBe(1);
  expect((await client.stats.history({ name })).matches).toMatchObject([{ id: first.id, game }]);
  await expect(client.leaderboards.get({ game })).resolves.toHaveProperty('entries');
  expect(club.errorsLogged()).toEqual([]);
});

test('a backup has the games, and a club starts without those that it cannot load', async () => {
  for (const id of ['old', 'broken']) await club.run('game', 'add', writeStones(join(folder, id), { id }));
  const stranded = await meetInQueue(await newPair(), 'old', 'standard');
  await withConnection(club.stores.databaseUrl, (db) =>
    db.query(`UPDATE simulation.game_builds SET manifest = jsonb_set(manifest::jsonb, '{kit}', '0') WHERE game = 'old';
      UPDATE simulation.game_files SET bytes = 'throw new Error("Out of order")'
      WHERE name = 'server.cjs' AND hash = (SELECT hash FROM simulation.game_builds WHERE game = 'broken')`),
  );
  const [file, data] = [join(folder, 'club.ludoteca'), temporaryFolder()];
  expect(await club.run('backup', file)).toMatchObject({ code: 0 });
  await club.halt();
  expect(await ludoteca(['restore', file, '--data', data])).toMatchObject({ code: 0 });
  const copy = await startClub({ data, anyLayout: true });
  onTestFinished(() => copy.stop());
  const as = ({ token }) => createClient({ url: copy.url, token });

  expect((await offeredBy(copy)).filter((id) => ['old', 'broken', 'chess'].includes(id))).toEqual(['chess']);
  await expect.poll(() => copy.output.join('\n')).toMatch(/"broken".*Out of order.*left out/);
  expect(JSON.parse((await copy.run('game', 'list', '--json')).stdout).games.slice(-2)).toMatchObject([
    { id: 'broken', status: 'left-out', fault: 'Out of order' },
    { id: 'old', status: 'left-out', fault: expect.stringContaining('version 0 of the kit') },
  ]);
  expect(await eventually(() => as(stranded.seated[0]).matches.get({ id: stranded.id }))).toMatchObject({
    status: 'aborted',
  });
  expect(await as(first.seated[0]).matches.get({ id: first.id })).toMatchObject({ view: { game: { pile: 0 } } });

  expect(await copy.run('game', 'remove', game, '--purge')).toMatchObject({ code: 0 });
  const { client, name } = { ...first.seated[1], client: as(first.seated[1]) };
  expect((await client.stats.history({ name })).matches).toMatchObject([{ id: first.id }]);
  expect(await ratedMatchesOf({ client, name })).toBe(1);
  await expect(client.leaderboards.get({ game })).resolves.toHaveProperty('entries');
  expect((await as(puzzled.leader).homework.results(puzzled.homework)).members).toMatchObject([
    { realName: 'Ana', marks: [{ mark: 'untried' }, { mark: 'solved' }] },
  ]);
  const { games } = await client.installedGames.list();
  expect(games.at(-1)).toMatchObject({ id: game, offered: false, builds: [], texts: { name: 'Stones' } });
});

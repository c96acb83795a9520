import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, expect, test } from 'vitest';
import { environmentWith, ludoteca, ROOT } from '../support/cli';
import { startClub } from '../support/club';
import { PASSWORD } from '../support/club-access';
import { act, eventually, meetInQueue, playMoves } from '../support/matches';

const club = await startClub({ anyLayout: true });
afterAll(() => club.stop());
const admin = await club.admin();

const FOOLS_MATE = 'f2f3 e7e5 g2g4 d8h4';
const codeOf = (call) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  );

test('forty pupils behind one address all register at once', async () => {
  const pupils = await Promise.all(Array.from({ length: 40 }, () => club.register()));
  const known = await Promise.all(pupils.map(({ client }) => client.me.get()));
  expect(known.map(({ id }) => id)).toEqual(pupils.map(({ id }) => id));
});

test('a ban ends tokens, sockets and tickets, with requests in flight', async () => {
  const [rude, watched] = [await club.register(), await club.guest()];
  const script = club.visitor();
  script.transport.token = (await rude.client.signIns.createToken({ label: 'script', password: PASSWORD })).token;
  const { id } = await watched.client.matches.create({ game: 'chess', seats: [{ type: 'me' }, { type: 'me' }] });
  const [lobby, match] = [rude.client.joinLobby(), script.joinMatch(id)];
  await match.until();
  await expect.poll(() => lobby.state.link).toBe('open');
  const queue = () => codeOf(rude.client.queue.join({ game: 'chess', mode: 'classical' }));
  expect(await queue()).toBe('ok');

  await Promise.all([queue(), admin.client.adminUsers.ban({ id: rude.id, reason: 'Rude' }), queue(), queue()]);

  expect([await codeOf(rude.client.me.get()), await codeOf(script.queue.status()), await queue()]).toEqual(
    Array(3).fill('not-signed-in'),
  );
  await expect.poll(() => [lobby.state.link, match.state.link]).toEqual(['closed', 'closed']);
  const pair = [await club.guest(), await club.guest()];
  await expect
    .poll(
      async () =>
        (await admin.client.adminLobby.overview()).queues.find(({ mode }) => mode === 'classical')?.waiting ?? 0,
    )
    .toBe(0);
  expect((await meetInQueue(pair, 'chess', 'classical')).seated).toHaveLength(2);
});

test('a download holds every service’s part; after a deletion the opponent’s replay stays, without the name', async () => {
  const { id, seated } = await meetInQueue([await club.register(), await club.register()], 'chess', 'rapid');
  const [stayer, leaver] = seated;
  await leaver.client.chat.say({ room: 'lobby', text: 'Something to forget' });
  await leaver.client.saves.put({ game: 'chess', slot: 'notes', data: { opening: 'Sicilian' } });
  await playMoves(id, seated, FOOLS_MATE);
  await expect
    .poll(async () => (await leaver.client.points.ledger()).entries)
    .toMatchObject([{ kind: 'match', matchId: id }]);

  const data = await leaver.client.me.data();
  expect(data).toMatchObject({
    version: 1,
    account: { name: leaver.name },
    saves: [{ data: { opening: 'Sicilian' } }],
  });
  expect(JSON.stringify(data.lobby)).toContain('Something to forget');
  expect(JSON.stringify(data.stats)).toContain(id);
  expect(JSON.stringify(data)).not.toMatch(/argon2|Hash/);

  const replay = await stayer.client.matches.replay({ id });
  await leaver.client.me.delete({ password: PASSWORD });
  const seen = async ({ matches, chat, leaderboards, stats } = stayer.client) =>
    JSON.stringify([
      await matches.get({ id }),
      await matches.replay({ id }),
      await chat.history({ room: 'lobby' }),
      await leaderboards.get({ game: 'chess', mode: 'rapid' }),
      await stats.history({ name: stayer.name }),
    ]);
  await expect.poll(seen).not.toMatch(new RegExp(`${leaver.name}|Something to forget`));
  expect((await stayer.client.matches.get({ id })).seats).toMatchObject([
    { name: stayer.name },
    { name: 'Anonymous', deleted: true },
  ]);
  expect(replay.entries.length).toBeGreaterThanOrEqual(4);
  expect(await stayer.client.matches.replay({ id })).toEqual(replay);
  expect(await codeOf(stayer.client.stats.ofUser({ name: leaver.name }))).toBe('not-found');
});

describe('friends', () => {
  const lists = async ({ client }) =>
    Object.entries(await client.friends.list()).flatMap(([list, users]) => users.map(({ name }) => `${list} ${name}`));

  test('one asks, the other accepts, and either ends it', async () => {
    const [one, other] = [await club.register(), await club.register()];
    for (const _ of [1, 2]) expect(await one.client.friends.add({ userId: other.id })).toEqual({ status: 'requested' });
    expect([await lists(one), await lists(other)]).toEqual([[`outgoing ${other.name}`], [`incoming ${one.name}`]]);
    expect(await other.client.friends.add({ userId: one.id })).toEqual({ status: 'friends' });
    expect(await lists(one)).toEqual([`friends ${other.name}`]);
    await other.client.friends.remove({ userId: one.id });
    expect(await lists(one)).toEqual([]);
  });

  test('two who ask at once become friends, and a block ends that and any new request', async () => {
    const [one, other] = [await club.register(), await club.register()];
    await Promise.all([one.client.friends.add({ userId: other.id }), other.client.friends.add({ userId: one.id })]);
    expect(await lists(one)).toEqual([`friends ${other.name}`]);
    await other.client.ignored.set({ userId: one.id, level: 'blocked' });
    await expect.poll(() => lists(one)).toEqual([]);
    const ask = ({ id }) => codeOf(one.client.friends.add({ userId: id }));
    const verdicts = await Promise.all([other, one, await club.guest(), { id: 'nobody' }].map(ask));
    expect(verdicts).toEqual(['cannot-befriend', 'cannot-befriend', 'is-guest', 'not-found']);
  });
});

test('the example bot, under 50 lines, queues and plays with an API token', async ({ onTestFinished }) => {
  const file = join(ROOT, 'examples/chess-bot.ts');
  expect(readFileSync(file, 'utf8').split('\n').length).toBeLessThan(50);
  const [robot, person] = [await club.register(), await club.register()];
  expect((await robot.client.me.becomeBot({ password: PASSWORD })).bot).toBe(true);
  const { token } = await robot.client.signIns.createToken({ label: 'example', password: PASSWORD });
  const env = environmentWith({ LUDOTECA_URL: club.url, LUDOTECA_TOKEN: token });
  const running = promisify(execFile)(process.execPath, ['--import', 'tsx', file, '2'], { env, cwd: ROOT });
  onTestFinished(() => void running.child.kill());

  const ids = [];
  for (const _ of [1, 2]) {
    await eventually(async () => (await robot.client.queue.status()).status === 'waiting');
    await person.client.queue.join({ game: 'chess', mode: 'blitz', botAccounts: true });
    const { matchId: id } = await eventually(async () => {
      const place = await person.client.queue.status();
      return place.status === 'matched' && place;
    });
    const connection = person.client.joinMatch(id);
    for (let plies = 0; plies < 4; ) {
      const { view } = await connection.until(({ view }) => view.moves.length >= plies && view.legalMoves.length > 0);
      plies = view.moves.length + 2;
      await connection.act({ type: 'move', uci: view.legalMoves[0] });
    }
    expect(connection.state.match.seats.filter(({ botAccount }) => botAccount)).toMatchObject([{ userId: robot.id }]);
    connection.close();
    await act(person, id, { type: 'resign' });
    ids.push(id);
  }
  expect((await running).stdout).toMatch(new RegExp(`^${ids[0]}: resign\\w*\n${ids[1]}: resign\\w*\n$`));
});

test('maintenance starts no match, and lets a running one finish', async () => {
  const { id, seated } = await meetInQueue([await club.guest(), await club.guest()], 'chess', 'rapid');
  const { client } = await club.guest();
  await admin.client.adminClub.changeSwitches({ maintenance: true });
  await expect.poll(() => codeOf(client.queue.join({ game: 'chess', mode: 'bullet' }))).toBe('maintenance');
  await expect
    .poll(() => codeOf(client.matches.create({ game: 'chess', seats: [{ type: 'me' }, { type: 'me' }] })))
    .toBe('maintenance');
  await playMoves(id, seated, FOOLS_MATE);
  expect((await client.matches.get({ id })).status).toBe('finished');
  await admin.client.adminClub.changeSwitches({ maintenance: false });
});

test('`admin create` makes an admin, lets a banned one back in, and says why it cannot', async () => {
  const create = (password?) =>
    ludoteca(['admin', 'create', 'Caretaker', '--data', club.data], {
      env: password && { LUDOTECA_ADMIN_PASSWORD: password },
      input: '',
    });
  const login = (password) => club.visitor().auth.login({ name: 'Caretaker', password });
  expect(await create()).toMatchObject({ code: 1, stderr: expect.stringContaining('LUDOTECA_ADMIN_PASSWORD') });
  expect(await create('short')).toMatchObject({ code: 1, stderr: 'A password has at least 8 characters.\n' });
  expect(await create('first password')).toMatchObject({ code: 0, stdout: 'Created the admin Caretaker.\n' });
  await admin.client.adminUsers.ban({ id: (await login('first password')).user.id, reason: 'A mistake' });
  expect((await create('second password')).code).toBe(0);
  expect((await login('second password')).user.role).toBe('admin');
});

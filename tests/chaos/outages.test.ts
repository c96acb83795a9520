import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newId } from '@ludoteca/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ludoteca } from '../support/cli';
import { startClub } from '../support/club';
import { logServersOf } from '../support/log-servers';
import { act, eventually, meetInQueue, playMoves } from '../support/matches';
import { FREEZE_MS, freezeUntilThawed, inflict } from './faults';

const FOOLS_MATE = 'f2f3 e7e5 g2g4 d8h4';
let club;

beforeAll(async () => {
  club = await startClub({ simulations: 2 });
});
afterAll(() => club.stop());

async function blitz() {
  return meetInQueue([await club.register(), await club.register()], 'chess', 'blitz');
}

const resultOf = async (id) => (await eventually(() => club.visitor().stats.result({ id }))).match;

test('while Postgres is away a match is played out, and it settles once when Postgres is back', async () => {
  const { id, seated } = await blitz();
  const thaw = freezeUntilThawed(club.processes('postgres').map(({ pid }) => pid));
  onTestFinished(thaw);
  await playMoves(id, seated, FOOLS_MATE);
  const replay = await seated[0].client.matches.replay({ id });
  expect(replay.outcome.ranks).toEqual([2, 1]);
  process.kill(club.processes('postgres')[0].pid, 'SIGKILL');
  thaw();

  await expect
    .poll(() => resultOf(id), { timeout: 90_000 })
    .toMatchObject({ results: [{ result: 'lost' }, { result: 'won' }] });
  const { games } = await eventually(() => seated[1].client.stats.ofUser({ name: seated[1].name }));
  expect(games.chess).toMatchObject({ played: 1, ratings: [{ matches: 1 }] });

  const file = join(club.data, 'replay.json');
  const verify = async (content) => {
    await writeFile(file, content);
    return ludoteca(['replay', 'verify', file]);
  };
  const text = JSON.stringify(replay, null, 2);
  expect(await verify(Buffer.from(`\ufeff${text}`, 'utf16le'))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('ranks 2 1'),
  });
  const forged = JSON.stringify({ ...replay, outcome: { ...replay.outcome, ranks: [1, 2] } });
  expect(await verify(forged)).toMatchObject({ code: 1, stderr: expect.stringContaining('but its log gives') });
  expect(await verify(text.slice(0, 200))).toMatchObject({ code: 1, stderr: expect.stringContaining('cut short') });
});

test('while Redis is away an action gets a retryable error, and no clock runs', async () => {
  const { id, seated } = await blitz();
  await playMoves(id, seated, 'e2e4 e7e5');
  const thaw = freezeUntilThawed(club.processes('redis').map(({ pid }) => pid));
  onTestFinished(thaw);
  const frozenAt = Date.now();
  const request = { matchId: id, id: newId(), action: { type: 'move', uci: 'g1f3' } };
  await expect(seated[0].client.matches.act(request)).rejects.toMatchObject({ status: 503, retryAfterSeconds: 1 });
  await expect.poll(() => Date.now() - frozenAt).toBeGreaterThan(FREEZE_MS);
  thaw();

  await eventually(() => seated[0].client.matches.act(request));
  await act(seated[1], id, { type: 'resign' });
  const { entries } = await seated[0].client.matches.replay({ id });
  const resumed = entries.findLastIndex(({ type }) => type === 'resumed');
  const before = entries.findLast(({ wall }) => wall <= frozenAt);
  expect(entries[resumed].at - before.at).toBeLessThanOrEqual(frozenAt - before.wall + 1);
  expect(entries.filter((entry) => entry.id === request.id)).toHaveLength(1);
});

test('a deadline still comes in a match that nobody attends, after its node is killed', async () => {
  const me = await club.guest();
  const options = { cards: 1, turnMs: 4000 };
  const { id } = await me.client.matches.create({ game: 'trio', options, seats: [{ type: 'me' }, { type: 'me' }] });
  await inflict('kill simulation', club);
  for (const { pid } of club.processes('simulation')) process.kill(pid, 'SIGKILL');

  // Asked of stats, because asking simulation would itself make it load the match.
  await expect.poll(() => resultOf(id), { timeout: 90_000 }).toMatchObject({ status: 'finished' });
  const { entries } = await eventually(() => me.client.matches.replay({ id }));
  expect(entries.map(({ type }) => type).filter((type) => type !== 'resumed')).toEqual(['timeout', 'timeout']);
  expect(entries.map(({ type }) => type)).toContain('resumed');
});

test('if Redis comes back empty, accounts and boards are intact, the lost match shows as aborted, and play goes on', async () => {
  const finished = await blitz();
  await playMoves(finished.id, finished.seated, FOOLS_MATE);
  await expect.poll(() => resultOf(finished.id)).not.toBeNull();
  const { id, seated } = await meetInQueue(finished.seated, 'chess', 'blitz');
  await playMoves(id, seated, 'e2e4 e7e5');
  const { client } = seated[0];
  const board = await client.leaderboards.get({ game: 'chess', mode: 'blitz' });
  const admin = await club.admin();
  await expect
    .poll(async () => (await admin.client.adminHealth.health()).queues.every(({ waiting }) => waiting === 0))
    .toBe(true);

  const servers = await logServersOf(club);
  await servers.each((server) => server.flushall());
  expect(await servers.holderOf(id)).toBeNull();
  for (const _ of servers.all) await inflict('kill redis', club);

  expect(await eventually(() => client.me.get())).toMatchObject({ id: seated[0].id });
  expect(await eventually(() => client.leaderboards.get({ game: 'chess', mode: 'blitz' }))).toEqual(board);
  expect(await eventually(() => client.matches.get({ id }))).toMatchObject({ status: 'aborted', abortReason: 'lost' });
  expect((await eventually(() => client.matches.get({ id: finished.id }))).status).toBe('finished');
  await eventually(() => client.queue.status());
  const next = await meetInQueue(seated, 'chess', 'blitz');
  await playMoves(next.id, next.seated, FOOLS_MATE);
  await expect.poll(() => resultOf(next.id)).not.toBeNull();
});

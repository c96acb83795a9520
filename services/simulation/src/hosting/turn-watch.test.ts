import { loadGame } from '@ludoteca/catalog';
import { startTurnMatch, verifyReplay } from '@ludoteca/engine';
import { matchKeys } from '@ludoteca/match-store/keys';
import { DAY_MS, HOUR_MS } from '@ludoteca/service-kit';
import { afterAll, expect, test } from 'vitest';
import { patiently, Rig } from '../testing';

const rig = await Rig.start({ LUDOTECA_GRACE_SECONDS: '1', LUDOTECA_START_SECONDS: '1', LUDOTECA_IDLE_SECONDS: '1' });
afterAll(() => rig.stop());

const { redis } = rig.kit;
const look = ({ client }, id) => patiently(() => client.matches.get({ id }));
const hoursTo = (time) => Math.round((Date.parse(time) - Date.now()) / HOUR_MS);
const turnsOf = async ({ client }) => (await client.matches.turns()).turns.map(({ id, dueAt }) => [id, hoursTo(dueAt)]);

test('a turn that its player saw before leaving is announced as seen', async () => {
  const [first, second] = await rig.players(2);
  const id = await rig.request('trio', [first, second], { turnMs: null });
  const connection = await rig.join(second, id);
  await rig.act(first, id, { type: 'roll' });
  await rig.act(first, id, { type: 'play', card: (await look(first, id)).view.hand[0] });
  connection.close();
  const told = async () =>
    (await rig.kit.jobs.queue('accounts').getJobs())
      .flatMap(({ name, data }) => (name === 'match.awaiting' ? data.data.awaited : []))
      .filter(({ userId }) => userId === second.id);
  await expect.poll(told).toMatchObject([{ isWatching: true }]);
});

/** Waits until the match has left memory, and then lets club time pass. */
async function pass(id, ms) {
  await expect.poll(() => redis.zscore(matchKeys.due, id)).not.toBeNull();
  await redis.hincrby(matchKeys.clock, 'time', ms);
}

async function reminded(id) {
  const jobs = await rig.kit.jobs.queue('accounts').getJobs();
  const news = jobs.filter(({ name, data }) => name === 'match.awaiting' && data.data.match.id === id);
  return news.flatMap(({ data }) => data.data.awaited.flatMap((turn) => (turn.isRunningOut ? turn.userId : [])));
}

async function openedChess(options, more) {
  const [white, black] = await rig.players(2);
  const id = await rig.request('chess', [white, black], options, more);
  await rig.act(white, id, { type: 'move', uci: 'e2e4' });
  await rig.act(black, id, { type: 'move', uci: 'e7e5' });
  return { id, white, black };
}

test('over days absence costs nothing, and a turn runs out after a reminder, out of memory and across a redeploy', async () => {
  const { id, white, black } = await openedChess({ clock: { initial: 60, increment: 0 } }, { daysPerTurn: 2 });
  const match = await look(white, id);
  expect(match).toMatchObject({ pace: 'days', daysPerTurn: 2, view: { clock: null }, commands: ['leave'] });
  expect([hoursTo(match.dueAt), (await rig.kit.matches.records([id]))[0].held]).toEqual([48, []]);

  await pass(id, DAY_MS);
  await rig.redeploy();
  expect([await turnsOf(white), await turnsOf(black), await reminded(id)]).toEqual([[[id, 24]], [], []]);
  await pass(id, 13 * HOUR_MS);
  await expect.poll(() => reminded(id)).toEqual([white.id]);
  await pass(id, 11 * HOUR_MS);
  await expect.poll(() => rig.finished.get(id)?.outcome).toEqual({ reason: 'overdue', ranks: [2, 1], abandoned: [0] });
  await verifyReplay(await loadGame('chess'), await white.client.matches.replay({ id }));
});

test('a day on the clock is honoured, for the first move too', async () => {
  const [white, black] = await rig.players(2);
  const id = await rig.request('chess', [white, black], { clock: { initial: 86_400, increment: 0 } });
  await pass(id, 10 * HOUR_MS);
  await rig.act(white, id, { type: 'move', uci: 'e2e4' });
  await rig.act(black, id, { type: 'move', uci: 'e7e5' });
  await pass(id, 20 * HOUR_MS);
  expect(await turnsOf(white)).toEqual([[id, 4]]);
  await expect.poll(() => reminded(id)).toEqual([white.id]);
  await pass(id, 4 * HOUR_MS);
  await expect.poll(() => rig.finished.get(id)?.outcome?.ranks).toEqual([2, 1]);
  expect(rig.finished.get(id).log.entries.at(-1).type).toBe('timeout');
});

test('of three, a bot plays on for whoever lets a turn run out, though the game’s own clock cannot be switched off', async () => {
  const players = await rig.players(3);
  const id = await rig.request('ostrich', players, {}, { daysPerTurn: 1 });
  const { toAct, view } = await look(players[0], id);
  const { rules, state } = startTurnMatch(await loadGame('ostrich'), await rig.kit.matches.header(id));
  await pass(id, DAY_MS / 2);
  await rig.act(players[toAct[0]], id, rules.defaultAction(state, toAct[0]));
  expect(view.deadline).not.toBeNull();
  const [late] = (await look(players[0], id)).toAct;
  await pass(id, DAY_MS);
  const played = async () => (await rig.kit.matches.log(id)).entries.slice(1, 3).map(({ type, seat }) => [type, seat]);
  await expect.poll(played).toEqual([
    ['takeover', late],
    ['action', late],
  ]);
  await expect.poll(() => redis.zscore(matchKeys.due, id)).not.toBeNull();
  expect(await look(players[late], id)).toMatchObject({ status: 'active', commands: ['reclaim'], overdue: [late] });
  await players[late].client.matches.command({ matchId: id, id: 'back', command: 'reclaim' });
  expect((await look(players[late], id)).overdue).toEqual([]);
});

test('no turn runs out during a holiday', async () => {
  const { id, white } = await openedChess({}, { daysPerTurn: 1 });
  const { token, client, ...card } = white;
  await rig.kit.signIns.putCard({ ...card, holidayUntil: Date.now() + 3 * DAY_MS });
  await pass(id, 2 * DAY_MS);
  expect(await turnsOf(white)).toEqual([[id, 96]]);
  const { status, dueAt } = await look(white, id);
  expect([status, hoursTo(dueAt), await reminded(id)]).toEqual(['active', 96, []]);

  await expect.poll(() => redis.zscore(matchKeys.due, id)).not.toBeNull();
  // As when the club is down until well after the holiday.
  await rig.kit.signIns.putCard(card);
  expect(hoursTo((await look(white, id)).dueAt)).toBe(96);
  await pass(id, 4 * DAY_MS);
  await expect.poll(() => rig.finished.get(id)?.outcome?.reason).toBe('overdue');
});

test('an untimed match waits in the list of whoever is to act and is not at it', async () => {
  const [first, second] = await rig.players(2);
  const id = await rig.request('trio', [first, second], { turnMs: null });
  const waitsFor = async ({ client }) => (await client.matches.turns()).turns.map(({ id, dueAt }) => [id, dueAt]);
  await expect.poll(() => waitsFor(first)).toEqual([[id, null]]);
  await rig.act(first, id, { type: 'roll' });
  await rig.act(first, id, { type: 'play', card: (await look(first, id)).view.hand[0] });
  await expect.poll(async () => [await waitsFor(first), await waitsFor(second)]).toEqual([[], [[id, null]]]);
});

import { loadGame } from '@ludoteca/catalog';
import { openSession } from '@ludoteca/client/realtime';
import { encodeInput, verifyReplay } from '@ludoteca/engine';
import { matchKeys } from '@ludoteca/match-store/keys';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Rig } from '../testing';

const [LEFT, RIGHT] = [1, 2];
let rig;
let dots;

beforeAll(async () => {
  rig = await Rig.start();
  dots = await loadGame('dots');
});
afterAll(() => rig.stop());

/** Draws as a browser would, holding one input. */
async function hold(player, id, input) {
  const connection = await rig.join(player, id);
  const session = await openSession(connection, dots);
  const timer = setInterval(() => session.frame(performance.now(), () => input), 16);
  onTestFinished(() => clearInterval(timer));
  return { connection, session, ended: () => connection.until(({ status }) => status !== 'active') };
}

test('players, a bot and a spectator end on the state that the log gives', async () => {
  const [first, second, spectator] = await rig.players(3);
  const id = await rig.request('dots', [first, second, 'runner'], { ticks: 150 });
  const screens = await Promise.all([hold(first, id, LEFT), hold(second, id, RIGHT), hold(spectator, id, RIGHT)]);
  const [{ outcome }] = await Promise.all(screens.map(({ ended }) => ended()));

  const replay = await first.client.matches.replay({ id });
  await verifyReplay(dots, replay);
  expect(outcome.ranks[0]).toBe(3);
  expect(replay.header.seats[0].loadout).toEqual({ push: 18 });
  const late = await hold(spectator, id, 0);
  expect(late.session.confirmed.tick).toBe(150);
  for (const { session } of screens) expect(session.confirmed.checksum()).toBe(late.session.confirmed.checksum());
});

test('a newer tab takes the seat over, and the older is told', async () => {
  const me = await rig.player();
  const id = await rig.request('dots', [me], { ticks: 6000 });
  const older = await hold(me, id, LEFT);
  const newer = await hold(me, id, RIGHT);
  await expect.poll(() => older.connection.state.problem?.code).toBe('replaced');
  await expect.poll(() => newer.session.confirmed.inputs).toEqual([RIGHT]);
});

test('another device gets the controls only by asking for them', async () => {
  const phone = await rig.player();
  const laptop = await rig.player({ id: phone.id });
  const id = await rig.request('dots', [phone], { ticks: 6000 });
  const { connection, session } = await hold(phone, id, LEFT);
  const unbidden = laptop.client.joinMatch(id);
  await expect.poll(() => unbidden.state.problem?.code).toBe('replaced');
  await expect.poll(() => session.confirmed.inputs).toEqual([LEFT]);
  expect(connection.state.link).toBe('open');

  const asking = laptop.client.joinMatch(id, { takeOver: true });
  onTestFinished(() => asking.close());
  await expect.poll(() => [connection.state.problem?.code, asking.state.link]).toEqual(['replaced', 'open']);
});

test('another’s seat, unknown bits and junk are refused, and change nothing', async () => {
  const [me, other] = await rig.players(2);
  const id = await rig.request('dots', [me, other], { ticks: 120 });
  const [{ connection, ended }] = await Promise.all([hold(me, id, 0), hold(other, id, 0)]);
  const statuses = [];
  connection.socket.socket.addEventListener('message', ({ data }) => {
    if (typeof data === 'string' && JSON.parse(data).type === 'error') statuses.push(JSON.parse(data).status);
  });
  const forged = [
    { seat: 1, input: LEFT },
    { seat: 0, input: 255 },
  ].map((fields) => encodeInput({ serial: 1, tick: 0, ...fields }));
  for (const bytes of [...forged, new Uint8Array(3)]) connection.socket.send(bytes);
  await ended();
  expect(statuses).toEqual([403, 400, 400]);
  expect((await me.client.matches.replay({ id })).entries.flatMap(({ changes }) => changes ?? [])).toEqual([]);
});

test('a one-person match stands still while it is paused', async () => {
  const me = await rig.player();
  const id = await rig.request('dots', [me], { ticks: 120 });
  const { connection, session, ended } = await hold(me, id, RIGHT);
  await expect.poll(() => session.confirmed.tick).toBeGreaterThan(0);
  const snapshots = [];
  connection.realtime.listen((message) => message.type === 'snapshot' && snapshots.push(message));
  await connection.command('pause');
  await expect.poll(() => snapshots.at(-1)?.startsInMs).toBeNull();
  await connection.command('unpause');
  expect((await ended()).status).toBe('finished');
  const paused = snapshots.findIndex(({ startsInMs }) => startsInMs === null);
  expect(snapshots[paused + 1]).toMatchObject({ tick: snapshots[paused].tick, startsInMs: expect.any(Number) });
  await verifyReplay(dots, await me.client.matches.replay({ id }));
});

test('a long match moves to another node from its snapshot, at most half a second back', async () => {
  const [first, second] = await rig.players(2);
  const id = await rig.request('dots', [first, second, 'runner'], { ticks: 780 });
  const [{ connection, session, ended }] = await Promise.all([hold(first, id, RIGHT), hold(second, id, LEFT)]);
  await expect.poll(() => rig.kit.redis.hexists(matchKeys.match(id), 'snapshot')).toBe(1);
  let resumedAt;
  let reached;
  connection.changed.listen(({ link }) => {
    if (link === 'reconnecting') reached ??= session.confirmed.tick;
  });
  connection.realtime.listen((message) => {
    if (reached && message.type === 'snapshot') resumedAt ??= message.tick;
  });
  await rig.redeploy();

  expect((await ended()).outcome.ranks[1]).toBe(3);
  expect(reached - resumedAt).toBeLessThanOrEqual(30);
  const replay = await first.client.matches.replay({ id });
  await verifyReplay(dots, replay);
  await rig.redeploy();
  expect((await hold(first, id, 0)).session.confirmed.checksum()).toBe(session.confirmed.checksum());
});

test('a race of two goes on to its finish when one leaves, who cannot come back', async () => {
  const [leader, rival] = await rig.players(2);
  const id = await rig.request('dots', [leader, rival], { ticks: 180 });
  const [{ ended }, { connection }] = await Promise.all([hold(leader, id, RIGHT), hold(rival, id, LEFT)]);
  await connection.until(({ commands }) => commands.includes('leave'));
  await connection.command('leave');
  expect(connection.state.match).toMatchObject({ status: 'active', commands: [], placed: [] });
  expect((await ended()).outcome).toEqual({ reason: 'time', ranks: [1, 2], abandoned: [1] });
  await expect.poll(() => rig.finished.get(id)?.achievements[0]).toEqual({ records: { length: 3000 } });
});

test('leaving after the line keeps the place, even when the last racer then walks out', async () => {
  const [winner, rival] = await rig.players(2);
  const id = await rig.request('dots', [winner, rival], { ticks: 240, line: 500 });
  const [own, other] = await Promise.all([hold(winner, id, RIGHT), hold(rival, id, LEFT)]);
  await own.connection.until(({ placed, commands }) => placed.includes(0) && commands.includes('leave'));
  await own.connection.command('leave');
  await other.connection.command('leave');
  expect((await own.ended()).outcome).toEqual({ reason: 'time', ranks: [1, 2], abandoned: [1] });

  const replay = await winner.client.matches.replay({ id });
  await verifyReplay(dots, replay);
  const forged = replay.entries.map((entry) => (entry.type === 'takeover' ? { ...entry, placed: true } : entry));
  await expect(verifyReplay(dots, { ...replay, entries: forged })).rejects.toThrow('places a seat early');
});

test('the only person can finish, pause and leave, and the bots race on to the result', async () => {
  const me = await rig.player();
  const id = await rig.request('dots', [me, 'runner'], { ticks: 180, line: 500 });
  const { connection } = await hold(me, id, RIGHT);
  await connection.until(({ placed }) => placed.includes(0));
  await connection.command('pause');
  await connection.command('leave');
  connection.close();
  await expect.poll(() => rig.finished.get(id)?.outcome).toEqual({ reason: 'time', ranks: expect.any(Array) });
});

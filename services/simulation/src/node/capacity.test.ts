import { createClient } from '@ludoteca/client';
import { matchKeys } from '@ludoteca/match-store/keys';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { Rig } from '../testing';
import { isWorthMoving, withMore } from './capacity';

const BOTS = ['runner', 'runner'];
const LONG_RACE = { ticks: 36_000 };

async function startRig() {
  const rig = await Rig.start();
  onTestFinished(() => rig.stop());
  return rig;
}

async function loadOf(rig, node) {
  return (await rig.kit.matches.nodes.loads()).find(({ url }) => url === node.url)?.load;
}

test('evening out comes to rest, within the limits, and never sends a match back', () => {
  const load = fc
    .tuple(fc.nat(60), fc.integer({ min: 1, max: 40 }))
    .map(([realtime, maxRealtime]) => ({ realtime, maxRealtime, matches: realtime, maxMatches: 1000 }));
  const property = fc.property(load, load, (giver, taker) => {
    while (isWorthMoving('realtime', giver, taker)) {
      [giver, taker] = [withMore(giver, 'realtime', -1), withMore(taker, 'realtime', 1)];
      expect(taker.realtime).toBeLessThanOrEqual(taker.maxRealtime);
      expect(isWorthMoving('realtime', taker, giver)).toBe(false);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a survivor adopts up to its limit; the rest wait with clocks stopped, say so, and go on when there is room', async () => {
  const rig = await startRig();
  const failing = rig.node;
  const ids = [];
  while (ids.length < 4) ids.push(await rig.request('dots', BOTS, LONG_RACE));
  await expect.poll(() => loadOf(rig, failing)).toMatchObject({ realtime: 4 });
  const survivor = await rig.addNode({ LUDOTECA_MAX_REALTIME_MATCHES_PER_NODE: '2' });
  await failing.stop();

  await expect.poll(() => loadOf(rig, survivor)).toMatchObject({ realtime: 2 });
  const waiting = () => rig.kit.redis.zrange(matchKeys.orphaned, 0, -1);
  await expect.poll(waiting).toHaveLength(2);
  const [first, second] = await waiting();
  const [staff, ...players] = [await rig.player({ role: 'admin' }), ...(await rig.players(2))];
  const connection = createClient({ url: survivor.url }).joinMatch(first);
  onTestFinished(() => connection.close());
  await expect.poll(() => connection.state.delay?.code).toBe('match-waiting');
  const stopped = await rig.kit.matches.served(first);

  const turnMatch = await rig.request('trio', players);
  await rig.act(players[0], turnMatch, { type: 'roll' });
  await staff.client.adminMatches.abort({ id: second, reason: 'It can be ended while it waits' });
  expect(await rig.kit.matches.served(first)).toEqual(stopped);
  expect(await waiting()).toEqual([first]);

  const running = ids.find((id) => id !== first && id !== second);
  await staff.client.adminMatches.abort({ id: running, reason: 'Makes room' });
  expect(await connection.until()).toMatchObject({ status: 'active' });
  expect(connection.state.delay).toBeUndefined();
  const { entries } = await rig.kit.matches.log(first);
  expect(entries.findLast(({ type }) => type === 'resumed').at).toBe(stopped.reached);
});

test('a busy node gives matches to an empty one, each once, and loses no action', async () => {
  const rig = await startRig();
  const busy = rig.node;
  const player = await rig.player();
  const races = [];
  while (races.length < 4) races.push(await rig.request('dots', BOTS, LONG_RACE));
  const duels = [];
  while (duels.length < 12) duels.push(await rig.request('counter', [player, player]));

  // Stands in for the gateway, and plays without a break so that every move meets a request.
  let isPlaying = true;
  const counts = duels.map(async (matchId) => {
    let count = 0;
    while (isPlaying) {
      const client = createClient({ url: await rig.kit.matches.nodes.locate(matchId), token: player.token });
      await client.matches.act({ matchId, id: `move-${count}`, seat: count % 2, action: { type: 'add' } }).then(
        () => count++,
        (problem) => expect(problem.code).toBe('match-moving'),
      );
    }
    return count;
  });
  const limits = { LUDOTECA_MAX_MATCHES_PER_NODE: 16, LUDOTECA_MAX_REALTIME_MATCHES_PER_NODE: 4 };
  const empty = await rig.addNode(Object.fromEntries(Object.entries(limits).map(([name, max]) => [name, `${max}`])));
  Object.assign(busy.kit.config, limits);

  await expect.poll(() => loadOf(rig, empty)).toMatchObject({ matches: 7, realtime: 2 });
  await expect.poll(() => loadOf(rig, busy)).toMatchObject({ matches: 9, realtime: 2 });
  isPlaying = false;
  for (const [index, count] of (await Promise.all(counts)).entries()) {
    expect((await rig.kit.matches.log(duels[index])).entries).toHaveLength(count);
  }
  const fences = await Promise.all([...races, ...duels].map((id) => rig.kit.redis.hget(matchKeys.match(id), 'fence')));
  expect(fences.toSorted().join('')).toBe('1'.repeat(9) + '2'.repeat(7));
});

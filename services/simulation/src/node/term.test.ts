import { loadGame } from '@ludoteca/catalog';
import { createHeader, newSeed } from '@ludoteca/engine';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { LEASE_MS, LogServers, MatchStore, newMatchId } from '@ludoteca/match-store';
import { matchKeys } from '@ludoteca/match-store/keys';
import { connectRedis } from '@ludoteca/service-kit';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { Term } from './term';

const HOUR_MS = 3_600_000;
const entry = { type: 'resumed', holdMs: 0, at: 0, wall: 0 };
let stores;
let redis;
let store;

beforeAll(async () => {
  stores = await startTestStores();
  redis = await connectRedis(stores.redisUrl);
  store = new MatchStore(new LogServers(redis));
});
beforeEach(() => redis.flushall());
afterAll(async () => {
  redis.disconnect();
  await stores.stop();
});

async function newMatch() {
  const seats = [0, 1].map((seat) => ({ type: 'user', userId: `user-${seat}` }));
  const header = createHeader(await loadGame('trio'), { id: newMatchId(), seats, seed: newSeed() });
  await store.put({ header, entries: [] }, { heardAt: 0 });
  return header.id;
}

async function newTerm() {
  const term = new Term(redis, vi.fn());
  await term.leases.open('http://127.0.0.1:1');
  return term;
}

const write = (term, matchId, fence, seq) => term.append(matchId, fence, { seq, entry });
const lengthOf = async (id) => (await store.log(id)).entries.length;

/** Claims a match, and says that its clock is running and shows a minute. */
async function host(term, id, more = {}) {
  const { fence } = await term.leases.claim(id);
  await term.append(id, fence, { seq: 1, status: { paused: false, held: ['user-1'], time: 60_000, ...more } });
}

async function lapse(term, agoMs = 2 * LEASE_MS) {
  const heardAt = Date.now() - agoMs;
  await redis.zadd(matchKeys.nodeHeartbeats, heardAt, term.leases.node);
  return heardAt;
}

const aboutAMinute = (lessMs = 0) => expect.toSatisfy((ms) => Math.abs(ms - (60_000 - lessMs)) < LEASE_MS);

test.each([
  ['it has lapsed', 2 * LEASE_MS],
  ['the wall clock has been stepped forward', HOUR_MS],
  ['the wall clock has been stepped back', -HOUR_MS],
])('a live node’s match cannot be claimed, and goes on from its last heartbeat once %s', async (_, agoMs) => {
  const [id, holder, other] = [await newMatch(), await newTerm(), await newTerm()];
  await host(holder, id);
  expect(await other.leases.claim(id)).toBe('busy');
  expect(await store.records([id])).toEqual([{ status: 'active', paused: false, held: ['user-1'], awaited: [] }]);
  await lapse(holder, agoMs);
  await redis.hincrby(matchKeys.clock, 'tickedAt', -agoMs);
  expect(await other.leases.claim(id)).toMatchObject({ fence: 2, isRunning: false, reached: aboutAMinute() });
});

test('a node that dies before it has resumed a match leaves the earlier outage uncharged', async () => {
  const [id, first, unlucky, next] = [await newMatch(), await newTerm(), await newTerm(), await newTerm()];
  await host(first, id);
  await lapse(first);
  const earlier = await unlucky.leases.claim(id);
  await redis.hincrby(matchKeys.clock, unlucky.leases.node, HOUR_MS);
  await lapse(unlucky, 3 * LEASE_MS);
  expect(await next.leases.claim(id)).toEqual({ ...earlier, fence: 3 });
});

test('a match that is left until it is due keeps its clock running, and is handed to a node in club time', async () => {
  const [id, term] = [await newMatch(), await newTerm()];
  await host(term, id, { dueAt: 60_000 + HOUR_MS });
  await term.leases.release(id, 'until-due');
  await redis.hincrby(matchKeys.clock, 'tickedAt', -2 * HOUR_MS);
  expect(await term.leases.renew(), 'after two hours in which the club was down').toBe(0);
  await redis.hincrby(matchKeys.clock, 'time', HOUR_MS);
  expect([await term.leases.renew(), await term.leases.orphans(5)]).toEqual([1, [id]]);
  expect(await term.leases.claim(id)).toMatchObject({ isRunning: true, reached: aboutAMinute(-HOUR_MS) });
});

test.each([
  ['before', false],
  ['after', true],
])('a node that wakes %s another has taken its match writes nothing', async (_, isTaken) => {
  const [id, frozen, other] = [await newMatch(), await newTerm(), await newTerm()];
  await frozen.leases.claim(id);
  await lapse(frozen);
  if (isTaken) await other.leases.claim(id);
  await expect(write(frozen, id, 1, 1)).rejects.toMatchObject({ status: 503 });
  expect([await lengthOf(id), frozen.isOver, await frozen.leases.renew()]).toEqual([0, true, null]);
});

test('an old fence, a repeat and a gap are each refused, with a result for every match in the call', async () => {
  const term = await newTerm();
  const ids = await Promise.all([1, 2, 3, 4].map(newMatch));
  for (const id of [...ids, ids[0]]) await term.leases.claim(id);
  await write(term, ids[1], 1, 1);
  const results = await Promise.allSettled([
    write(term, ids[0], 1, 1),
    write(term, ids[1], 1, 1),
    write(term, ids[2], 1, 2),
    write(term, ids[3], 1, 1),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected', 'fulfilled']);
  expect(await Promise.all(ids.map(lengthOf))).toEqual([0, 1, 0, 1]);
});

test('after a restore, no match goes on until a gateway is heard', async () => {
  await store.nodes.expectGateway();
  const [id, term] = [await newMatch(), await newTerm()];
  expect(await term.leases.claim(id)).toBe('busy');
  await store.nodes.gatewayHeartbeat();
  expect(await term.leases.claim(id)).toMatchObject({ fence: 1 });
});

test('while no gateway is heard, matches stand still from when the last one was', async () => {
  const [id, term] = [await newMatch(), await newTerm()];
  await host(term, id);
  await redis.hincrby(matchKeys.clock, term.leases.node, LEASE_MS);
  await redis.set(matchKeys.gatewayHeartbeat, Date.now() - 2 * LEASE_MS);
  expect(await term.leases.renew()).toBeNull();
  const next = await newTerm();
  expect(await next.leases.claim(id)).toBe('busy');
  await store.nodes.gatewayHeartbeat();
  expect(await next.leases.claim(id)).toMatchObject({
    fence: 2,
    reached: expect.toSatisfy((ms) => ms <= 60_000 && ms > 60_000 - LEASE_MS),
  });
});

test('a match that is given away is for that node alone, and its clock waits for it', async () => {
  const [id, giver, taker] = [await newMatch(), await newTerm(), new Term(redis, vi.fn())];
  await taker.leases.open('http://127.0.0.1:2');
  await host(giver, id);
  await giver.leases.give(id, 'http://127.0.0.1:2');
  await redis.hincrby(matchKeys.clock, 'time', HOUR_MS);
  expect([await giver.leases.claim(id), await store.nodes.locate(id)]).toEqual(['busy', 'http://127.0.0.1:2']);
  expect(await taker.leases.orphans(5)).toEqual([id]);
  await expect(write(giver, id, 1, 1)).rejects.toMatchObject({ status: 503 });
  expect(await taker.leases.claim(id)).toMatchObject({ fence: 2, isRunning: false, reached: aboutAMinute() });
});

test('a match over days that a player cannot open for want of room stops its clock', async () => {
  const [id, term] = [await newMatch(), await newTerm()];
  await host(term, id, { dueAt: 60_000 + HOUR_MS });
  await term.leases.release(id, 'until-due');
  expect([await term.leases.claim(id, false), await term.leases.orphans(5)]).toEqual(['full', [id]]);
  await redis.hincrby(matchKeys.clock, 'time', 2 * HOUR_MS);
  expect(await term.leases.claim(id)).toMatchObject({ isRunning: false, reached: aboutAMinute() });
});

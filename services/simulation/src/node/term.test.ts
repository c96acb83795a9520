import { loadGame } from '@ludoteca/catalog';
import { createHeader, newSeed } from '@ludoteca/engine';
import { startTestStores } from '@ludoteca/local-stores/testing';
import {
  connectRedis,
  LEASE_MS,
  LogServers,
  MatchDirectory,
  matchKeys,
  newMatchId,
  putLog,
} from '@ludoteca/service-kit';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { claim, heartbeat } from './scripts';
import { Term } from './term';

const entry = { type: 'resumed', holdMs: 0, at: 0, wall: 0 };
let stores;
let redis;

beforeAll(async () => {
  stores = await startTestStores();
  redis = await connectRedis(stores.redisUrl);
});
beforeEach(() => redis.flushall());
afterAll(async () => {
  redis.disconnect();
  await stores.stop();
});

async function newMatch() {
  const seats = [0, 1].map((seat) => ({ type: 'user', userId: `user-${seat}` }));
  const header = createHeader(await loadGame('trio'), { id: newMatchId(), seats, seed: newSeed() });
  await putLog(new LogServers(redis), { header, entries: [] }, 0);
  return header.id;
}

async function newTerm() {
  const term = new Term(redis, vi.fn());
  await heartbeat(redis, term.id, 'http://127.0.0.1:1', 1, '');
  return term;
}

const write = (term, matchId, fence, seq) => term.append(matchId, fence, { seq, entry, hasEnded: false });
const lengthOf = async (id) => (await new MatchDirectory(new LogServers(redis)).log(id)).entries.length;

async function lapse(term) {
  const heardAt = Date.now() - 2 * LEASE_MS;
  await redis.zadd(matchKeys.nodeHeartbeats, heardAt, term.id);
  return String(heardAt);
}

test('a live node’s match cannot be claimed, and a lapsed one’s goes on from its last heartbeat', async () => {
  const [id, holder, other] = [await newMatch(), await newTerm(), await newTerm()];
  await claim(redis, holder.id, id);
  await write(holder, id, 1, 1);
  expect(await claim(redis, other.id, id)).toEqual(['busy']);
  const heardAt = await lapse(holder);
  expect(await claim(redis, other.id, id)).toEqual(['claimed', 2, heardAt, null]);
});

test('a node that dies before it has resumed a match leaves the earlier outage uncharged', async () => {
  const [id, unlucky, next] = [await newMatch(), await newTerm(), await newTerm()];
  const [, , heardAt] = await claim(redis, unlucky.id, id);
  await lapse(unlucky);
  expect(await claim(redis, next.id, id)).toEqual(['claimed', 2, heardAt, null]);
});

test.each([
  ['before', false],
  ['after', true],
])('a node that wakes %s another has taken its match writes nothing', async (_, isTaken) => {
  const [id, frozen, other] = [await newMatch(), await newTerm(), await newTerm()];
  await claim(redis, frozen.id, id);
  await lapse(frozen);
  if (isTaken) await claim(redis, other.id, id);
  await expect(write(frozen, id, 1, 1)).rejects.toMatchObject({ status: 503 });
  expect([await lengthOf(id), frozen.isOver, await heartbeat(redis, frozen.id, '', 0, '')]).toEqual([0, true, -1]);
});

test('an old fence, a repeat and a gap are each refused, with a result for every match in the call', async () => {
  const term = await newTerm();
  const ids = await Promise.all([1, 2, 3, 4].map(newMatch));
  for (const id of [...ids, ids[0]]) await claim(redis, term.id, id);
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

test('while no gateway is heard, matches stand still from when the last one was', async () => {
  const [id, term] = [await newMatch(), await newTerm()];
  await claim(redis, term.id, id);
  await write(term, id, 1, 1);
  const heardAt = Date.now() - 2 * LEASE_MS;
  await redis.set(matchKeys.gatewayHeartbeat, heardAt);
  expect(await heartbeat(redis, term.id, '', 0, '')).toBe(-1);
  const next = await newTerm();
  expect(await claim(redis, next.id, id)).toEqual(['busy']);
  await new MatchDirectory(new LogServers(redis)).gatewayHeartbeat();
  expect(await claim(redis, next.id, id)).toEqual(['claimed', 2, String(heardAt), null]);
});

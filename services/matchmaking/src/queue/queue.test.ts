import { createClient } from '@ludoteca/client';
import { usersOf } from '@ludoteca/engine';
import { hashToken } from '@ludoteca/service-kit';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { keys } from '../store/keys';
import { TestClub } from '../testing/club';
import { PLACE_KEPT_MS } from './matcher';

const DUEL = { game: 'trio', mode: 'duel' };
const PARTY = { game: 'trio', mode: 'party' };

let club;
let kit;

beforeAll(async () => {
  club = await TestClub.start({ LUDOTECA_QUEUE_GAP_PER_SECOND: '0', LUDOTECA_QUEUE_SHORT_START_SECONDS: '1' });
  kit = club.neighbours.kit;
});
afterEach(async () => {
  club.closeSockets();
  await kit.redis.del(keys.tickets);
});
afterAll(() => club.stop());

const statusOf = async ({ client }) => (await client.queue.status()).status;
const ticketOf = async ({ id }) => JSON.parse(await kit.redis.hget(keys.tickets, id));

async function matchOf(player) {
  await expect.poll(() => statusOf(player)).toBe('matched');
  return kit.matches.header((await player.client.queue.status()).matchId);
}

async function pairUp(players) {
  for (const { client } of players) await client.queue.join(DUEL);
  return matchOf(players[0]);
}

test('two players are matched, told so, and free again when the match ends', async () => {
  const [ann, ben] = await club.players(2);
  const visitor = await club.visit(ann);
  expect(await ann.client.queue.status()).toEqual({ status: 'idle' });
  expect((await ann.client.transport.fetch('POST', '/queue', { json: DUEL })).status).toBe(202);
  expect(await ann.client.queue.status()).toMatchObject({ status: 'waiting', ...DUEL, queuing: 1 });
  await expect.poll(() => visitor.lobby.state.summary?.queues).toEqual([{ ...DUEL, waiting: 1 }]);

  await ben.client.queue.join(DUEL);
  const match = await matchOf(ben);
  expect(match).toMatchObject({ ...DUEL, rated: true, visibility: 'public', origin: { type: 'queue' } });
  expect(usersOf(match).sort()).toEqual([ann.id, ben.id].sort());
  await expect.poll(() => visitor.lobby.state.queue).toEqual({ status: 'matched', matchId: match.id });
  expect(visitor.matches).toEqual([{ type: 'match', matchId: match.id, game: 'trio', origin: { type: 'queue' } }]);
  await expect(ann.client.queue.join(DUEL)).rejects.toMatchObject({ status: 409, code: 'already-playing' });

  await club.end(match.id);
  expect(await statusOf(ann)).toBe('idle');
  expect((await pairUp([ann, ben])).id).not.toBe(match.id);
});

test('a wrong game or mode is refused with the choices', async () => {
  const { client } = await club.player();
  await expect(client.queue.join({ game: 'go', mode: 'duel' })).rejects.toMatchObject({ code: 'unknown-game' });
  await expect(client.queue.join({ game: 'trio', mode: 'x' })).rejects.toThrow('duel, party');
});

test('a user has one ticket, however many copies are asked at once, and never meets themselves', async () => {
  const ann = await club.player();
  const clients = club.copies.map(({ url }) => createClient({ url, token: ann.token }));
  await Promise.all(Array.from({ length: 20 }, (_, at) => clients[at % 2].queue.join(at % 3 ? DUEL : PARTY)));
  await ann.client.queue.join(DUEL);
  expect(await kit.redis.hkeys(keys.tickets)).toEqual([ann.id]);
  const { since } = await ticketOf(ann);
  await ann.client.queue.join(DUEL);
  expect((await ticketOf(ann)).since).toBe(since);
  expect(usersOf(await pairUp([await club.player()]))).toContain(ann.id);
  expect(club.matchesOf(ann)).toHaveLength(1);
});

test('sixty players who rush two copies are each seated once', async () => {
  const players = await club.players(60);
  await Promise.all(players.map(({ client }) => client.queue.join(DUEL)));
  await expect.poll(() => players.filter((player) => club.matchesOf(player).length === 0)).toEqual([]);
  await expect.poll(() => kit.redis.hlen(keys.pending)).toBe(0);
  expect(players.map((player) => club.matchesOf(player).length)).toEqual(players.map(() => 1));
});

test('a lost request is sent again, and nobody hears of the match until it exists', async () => {
  const [ann, ben] = await club.players(2);
  const visitor = await club.visit(ann);
  club.neighbours.losesRequests = true;
  await Promise.all([ann, ben].map(({ client }) => client.queue.join(DUEL)));
  await expect.poll(() => club.neighbours.lostRequests).toBeGreaterThan(1);
  expect([await statusOf(ann), visitor.matches]).toEqual(['waiting', []]);
  await expect(ann.client.queue.join(DUEL)).rejects.toMatchObject({ code: 'already-playing' });
  await club.restart(async () => {
    club.neighbours.losesRequests = false;
  });
  const { id } = await matchOf(ann);
  await expect.poll(() => visitor.lobby.state.queue).toEqual({ status: 'matched', matchId: id });
  expect(club.matchesOf(ann)).toHaveLength(1);
});

describe('the rating', () => {
  test('is the server’s, and keeps the far apart apart', async () => {
    const [master, novice, peer] = await club.players(3);
    club.neighbours.skills.set(master.id, 2400).set(peer.id, 2300);
    await master.client.queue.join({ ...DUEL, skill: 1500, rating: 1500 });
    await novice.client.queue.join(DUEL);
    expect(usersOf(await pairUp([peer]))).toContain(master.id);
    expect(await statusOf(novice)).toBe('waiting');
  });

  test('is the last known, or a newcomer’s, while stats is away', async () => {
    const [known, unknown] = await club.players(2);
    club.neighbours.skills.set(known.id, 2500).set(unknown.id, 2500);
    await known.client.queue.join(DUEL);
    await known.client.queue.leave();
    club.neighbours.isStatsDown = true;
    await Promise.all([known, unknown].map(({ client }) => client.queue.join(DUEL)));
    club.neighbours.isStatsDown = false;
    expect([(await ticketOf(known)).skill, (await ticketOf(unknown)).skill]).toEqual([2500, 1500]);
  });
});

describe('a bot account', () => {
  test('meets only people who choose to, and they keep their time waited', async () => {
    const [robot, ann] = [await club.player({ bot: true }), await club.player()];
    for (const { client } of [robot, ann]) await client.queue.join(DUEL);
    const queues = async () => (await ann.client.lobby.summary()).queues;
    await expect.poll(queues).toEqual([{ ...DUEL, waiting: 2, botAccounts: 1 }]);
    const { waitedMs } = await ann.client.queue.status();
    const ticket = await ann.client.queue.join({ ...DUEL, botAccounts: true });
    expect([ticket.botAccounts, ticket.waitedMs >= waitedMs]).toEqual([true, true]);
    expect(usersOf(await matchOf(ann))).toContain(robot.id);
  });

  test('meets other bot accounts unasked', async () => {
    const robots = [await club.player({ bot: true }), await club.player({ bot: true })];
    expect(usersOf(await pairUp(robots))).toContain(robots[1].id);
  });

  test('cannot use a ticket that it took as a person', async () => {
    const [{ token, client, ...robot }, ann] = await club.players(2);
    await client.queue.join(DUEL);
    await kit.signIns.putCard({ ...robot, bot: true });
    await ann.client.queue.join(DUEL);
    await expect.poll(() => ticketOf(robot)).toBeNull();
    expect(await statusOf(ann)).toBe('waiting');
  });
});

test('a match starts short of its seats after a wait', async () => {
  const players = await club.players(2);
  const before = Date.now();
  await Promise.all(players.map(({ client }) => client.queue.join(PARTY)));
  const match = await matchOf(players[0]);
  expect(match.seats).toHaveLength(2);
  expect(match.createdAt - before).toBeGreaterThanOrEqual(1000);
});

test('the bot on offer is unrated, and its match does not keep the player from queuing', async () => {
  const ann = await club.player();
  await expect(ann.client.queue.playBot()).rejects.toMatchObject({ code: 'not-queuing' });
  expect((await ann.client.queue.join(DUEL)).botOfferInMs).toBeGreaterThan(10_000);
  await ann.client.queue.playBot();
  const match = await matchOf(ann);
  expect(match.rated).toBe(false);
  expect(match.seats).toContainEqual({ type: 'bot', bot: 'highest' });
  expect(await ann.client.queue.join(DUEL)).toMatchObject({ status: 'waiting' });
});

test('a player who has left a match that goes on may queue, and one who stayed may not', async () => {
  const players = await club.players(3);
  await Promise.all(players.map(({ client }) => client.queue.join(PARTY)));
  const match = await matchOf(players[0]);
  const [leaver, stayer] = usersOf(match).map((id) => players.find((player) => player.id === id));
  await club.holdOnly(match.id, usersOf(match).slice(1));
  expect(await leaver.client.queue.join(DUEL)).toMatchObject({ status: 'waiting' });
  await expect(stayer.client.queue.join(DUEL)).rejects.toMatchObject({ code: 'already-playing' });
});

describe('a ticket', () => {
  test('ends with a ban', async () => {
    const ann = await club.player();
    await ann.client.queue.join(DUEL);
    await club.announce(ann, { ban: { until: null } });
    await expect.poll(() => ticketOf(ann)).toBeNull();
  });

  test('is never matched once its sign-in has ended, even before the ban is heard of', async () => {
    const [banned, ben] = await club.players(2);
    await banned.client.queue.join(DUEL);
    await kit.signIns.end(banned.id, [hashToken(banned.token)]);
    await ben.client.queue.join(DUEL);
    await expect.poll(() => ticketOf(banned)).toBeNull();
    expect(await statusOf(ben)).toBe('waiting');
  });

  async function queueAndDepart(player) {
    const visitor = await club.visit(player);
    await player.client.queue.join(DUEL);
    visitor.lobby.close();
    await expect.poll(() => kit.redis.zscore(keys.departures, player.id), { timeout: 20_000 }).not.toBeNull();
  }

  test('keeps its place, unmatched, while its owner is in another app', async () => {
    const [ann, ben, cat, dan] = await club.players(4);
    await queueAndDepart(ann);
    expect(usersOf(await pairUp([ben, cat])).sort()).toEqual([ben.id, cat.id].sort());
    await club.visit(ann);
    expect(usersOf(await pairUp([dan]))).toContain(ann.id);
  });

  test('ends when its owner does not come back', async () => {
    const ann = await club.player();
    await queueAndDepart(ann);
    const longAgo = Date.now() - PLACE_KEPT_MS;
    await kit.redis.multi().zadd('users:last-request', longAgo, ann.id).hset(keys.uptime, 'resumedAt', longAgo).exec();
    await expect.poll(() => ticketOf(ann)).toBeNull();
  });

  test('ends for maintenance', async () => {
    const ann = await club.player();
    const switches = await kit.switches.get();
    await ann.client.queue.join(DUEL);
    await kit.switches.put({ ...switches, maintenance: true });
    await expect.poll(() => statusOf(ann)).toBe('idle');
    await expect(ann.client.queue.join(DUEL)).rejects.toMatchObject({ code: 'maintenance' });
    await kit.switches.put(switches);
    await expect.poll(() => ann.client.queue.join(DUEL).catch(() => null)).not.toBeNull();
  });

  test('survives a restart, and is matched while Postgres is away', async () => {
    const [ann, ben] = await club.players(2);
    await ann.client.queue.join(DUEL);
    await club.restart(undefined, { DATABASE_URL: `postgresql://nobody@localhost/none?host=${import.meta.dirname}` });
    expect(await statusOf(ann)).toBe('waiting');
    expect(usersOf(await pairUp([ben]))).toContain(ann.id);
  });

  test('expires when its owner falls silent, but not while they hold a socket', async () => {
    await club.restart(undefined, { LUDOTECA_ABSENCE_SECONDS: '1' });
    const [silent, connected] = await club.players(2);
    await club.visit(connected);
    await connected.client.queue.join(DUEL);
    await silent.client.queue.join(PARTY);
    await expect.poll(() => ticketOf(silent)).toBeNull();
    expect(await ticketOf(connected)).not.toBeNull();
  });
});

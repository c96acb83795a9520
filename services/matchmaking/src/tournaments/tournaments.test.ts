import { usersOf } from '@ludoteca/engine';
import { matchKeys } from '@ludoteca/match-store/keys';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { keys } from '../store/keys';
import { TestClub } from '../testing/club';

let club;
let staff;

beforeAll(async () => {
  club = await TestClub.start({
    LUDOTECA_TOURNAMENT_BREAK_SECONDS: '0',
    LUDOTECA_TOURNAMENT_NO_SHOW_SECONDS: '1',
    LUDOTECA_ABSENCE_SECONDS: '3600',
  });
  staff = (await club.player({ role: 'moderator' })).client;
});
afterEach(() => club.closeSockets());
afterAll(() => club.stop());

const create = async (fields) =>
  (await staff.adminTournaments.create({ name: 'Cup', game: 'trio', mode: 'duel', format: 'knockout', ...fields })).id;
const read = (id) => staff.tournaments.get({ id });

/** The players come back in order of seed. */
async function signUp(count, fields) {
  const id = await create(fields);
  const players = await club.players(count);
  for (const [at, player] of [...players.entries()].reverse()) {
    club.neighbours.skills.set(player.id, 2000 - at);
    await player.client.tournaments.enter({ id });
  }
  return { id, players };
}

async function nthMatch(player, number) {
  await expect.poll(() => club.matchesOf(player).length).toBe(number);
  return club.matchesOf(player).at(-1);
}

const win = (match, winner) =>
  club.settle(
    match.id,
    usersOf(match).map((id) => (id === winner.id ? 1 : 2)),
  );

test('a knockout runs itself, with a bye, a replayed draw and a restart', async () => {
  const {
    id,
    players: [first, second, third],
  } = await signUp(3, { rated: true });
  const visitor = await club.visit(first);
  const changes = visitor.watch(`tournament:${id}`);
  await staff.adminTournaments.start({ id });
  await expect((await club.player()).client.tournaments.enter({ id })).rejects.toMatchObject({
    code: 'sign-up-closed',
  });

  const drawn = await nthMatch(second, 1);
  expect(drawn).toMatchObject({ rated: true, mode: 'duel', origin: { type: 'tournament', id } });
  await club.restart(() => club.settle(drawn.id, [1, 1]));
  const replay = await nthMatch(second, 2);
  expect(usersOf(replay)).toEqual(usersOf(drawn).reverse());
  // A match is announced only to sockets that are open.
  await expect.poll(() => visitor.lobby.state.link).toBe('open');
  await win(replay, third);

  const final = await nthMatch(first, 1);
  await expect.poll(() => visitor.matches.map(({ matchId }) => matchId)).toEqual([final.id]);
  const [{ revision }] = changes.items;
  await win(final, third);
  await expect.poll(() => read(id)).toMatchObject({ status: 'finished', winners: [{ id: third.id }] });
  await expect.poll(() => changes.items[0].revision).toBeGreaterThan(revision);
  const { entrants, pairings } = await read(id);
  expect(entrants.map(({ seed, rank }) => [seed, rank])).toEqual([
    [3, 1],
    [1, 2],
    [2, 3],
  ]);
  expect(pairings.map(({ matchIds }) => matchIds)).toEqual([[], [drawn.id, replay.id], [final.id]]);
});

test('a player who does not come forfeits, and twice is out of a round robin', async () => {
  const { id, players } = await signUp(4, { format: 'round-robin' });
  const absentee = players[3];
  await expect.poll(() => club.neighbours.kit.redis.zrem('users:last-request', absentee.id)).toBe(1);
  await staff.adminTournaments.start({ id });
  const settled = new Set();
  await expect
    .poll(async () => {
      for (const match of club.headers.filter(({ origin }) => origin.id === id)) {
        if (!settled.has(match.id)) await club.settle(match.id, [1, 1]);
        settled.add(match.id);
      }
      return (await read(id)).status;
    })
    .toBe('finished');
  const { entrants, winners } = await read(id);
  expect(entrants.map(({ points, withdrawn }) => [points, withdrawn])).toEqual([
    [1, false],
    [1, false],
    [1, false],
    [0, true],
  ]);
  expect([winners.length, settled.size, club.matchesOf(absentee)]).toEqual([3, 3, []]);
});

test.each([
  [1, 1],
  [0, 2],
])('a player who spoils a match from seat %i forfeits', async (seat, winner) => {
  const { id, players } = await signUp(2);
  await staff.adminTournaments.start({ id });
  const match = await nthMatch(players[0], 1);
  await club.settle(match.id, undefined, seat);
  await expect.poll(async () => (await read(id)).pairings[0].result).toEqual({ winner, reason: 'forfeit' });
});

test('a match that is lost with its Redis is played again', async () => {
  const { id, players } = await signUp(2);
  await staff.adminTournaments.start({ id });
  const lost = await nthMatch(players[0], 1);
  await expect.poll(async () => (await read(id)).pairings[0].status).toBe('playing');
  await club.restart(() => club.neighbours.kit.redis.del(matchKeys.match(lost.id)));
  expect((await nthMatch(players[0], 2)).id).not.toBe(lost.id);
  await staff.adminTournaments.cancel({ id, reason: 'Enough' });
  expect((await read(id)).status).toBe('cancelled');
});

test('after a restore into an empty Redis, nobody has forfeited for the time that the club was down', async () => {
  const { id, players } = await signUp(2);
  const { kit } = club.neighbours;
  await club.restart(undefined, { LUDOTECA_TOURNAMENT_BREAK_SECONDS: '3600' });
  await staff.adminTournaments.start({ id });
  const where = { tournamentId: BigInt(id) };
  await club.restart(
    async () => {
      await club.db.pairing.updateMany({ where, data: { dueAt: new Date(Date.now() - 24 * 3_600_000) } });
      await kit.redis.del(keys.uptime, 'users:last-request');
    },
    { LUDOTECA_TOURNAMENT_NO_SHOW_SECONDS: '3600' },
  );
  await expect.poll(async () => Date.parse((await read(id)).pairings[0].forfeitAt)).toBeGreaterThan(Date.now());
  for (const { client } of players) await client.queue.status();
  await nthMatch(players[0], 1);
  await club.restart();
});

test('a rush of sign-ups fills the places exactly', async () => {
  const id = await create({ maxPlayers: 4 });
  const replies = await Promise.allSettled(
    (await club.players(10)).map(({ client }) => client.tournaments.enter({ id })),
  );
  expect(replies.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(6).fill('tournament-full'));
  expect((await read(id)).players).toBe(4);
});

test('at its time a tournament starts, or is cancelled for want of players', async () => {
  const soon = () => new Date(Date.now() + 2000);
  const { id } = await signUp(2);
  await club.restart(() => club.db.tournament.update({ where: { id: BigInt(id) }, data: { startsAt: soon() } }));
  const empty = await create({ startsAt: soon().toISOString() });
  await expect
    .poll(async () => [(await read(empty)).status, (await read(id)).status])
    .toEqual(['cancelled', 'running']);
  expect((await staff.tournaments.list({ when: 'past' })).tournaments.map((one) => one.id)).toContain(empty);
});

test('a deleted user is withdrawn, and their results stay under no name', async () => {
  const {
    id,
    players: [gone, second, third],
  } = await signUp(3);
  await staff.adminTournaments.start({ id });
  await club.deleteUser(gone);
  await win(await nthMatch(second, 1), third);
  await expect.poll(() => read(id)).toMatchObject({ status: 'finished', winners: [{ id: third.id }] });
  expect((await read(id)).entrants[1]).toMatchObject({ player: null, seed: 1, withdrawn: true });
  expect(await club.db.entrant.count({ where: { userId: gone.id } })).toBe(0);
});

test('a ban withdraws a player from a running tournament, and one for good from a sign-up too', async () => {
  const {
    id,
    players: [banned, second, third],
  } = await signUp(3);
  const later = await create();
  await banned.client.tournaments.enter({ id: later });
  await staff.adminTournaments.start({ id });
  await club.announce(banned, { ban: { until: new Date(Date.now() + 3_600_000).toISOString() } });
  await expect.poll(async () => (await read(id)).entrants.find(({ seed }) => seed === 1).withdrawn).toBe(true);
  await win(await nthMatch(second, 1), third);
  await expect.poll(() => read(id)).toMatchObject({ status: 'finished', winners: [{ id: third.id }] });
  expect([club.matchesOf(banned), (await read(later)).players]).toEqual([[], 1]);

  await club.announce(banned, { revision: 3, ban: { until: null } });
  await expect.poll(async () => (await read(later)).players).toBe(0);
});

test.each([
  [{ format: 'round-robin', maxPlayers: 100 }, 'too-many-players'],
  [{ startsAt: '2001-01-01T00:00:00Z' }, 'start-passed'],
  [{ mode: 'solo' }, 'unknown-mode'],
  [{ rounds: 5 }, 'not-in-format'],
  [{ format: 'arena', minutes: 5, seats: 3 }, 'wrong-seat-count'],
  [{ game: 'fighter', mode: 'ranked', daysPerTurn: 2 }, 'not-in-format'],
  [{ game: 'chess', mode: 'blitz', options: { clock: null } }, 'clock-needed'],
  [{ rated: true, overTheBoard: true }, 'not-ratable'],
])('a tournament with %j is refused', async (fields, code) => {
  await expect(create(fields)).rejects.toMatchObject({ status: 422, code });
});

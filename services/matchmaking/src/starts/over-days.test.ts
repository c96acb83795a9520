import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { readDailyTicket, storing } from '../queue/daily-tickets';
import { commit } from '../store/change';
import { TableStore } from '../tables/table-store';
import { TestClub } from '../testing/club';

const DAILY = { game: 'trio', mode: 'daily' };
const BAN = { ban: { reason: 'Rude', until: null } };

let club;

beforeAll(async () => {
  club = await TestClub.start({ LUDOTECA_TABLE_ABSENCE_SECONDS: '1', LUDOTECA_CHALLENGE_SECONDS: '2' });
});
afterEach(async () => {
  club.closeSockets();
  await club.neighbours.kit.redis.del('lobby:daily-tickets');
  await club.db.keptWait.deleteMany({ where: { kind: 'ticket' } });
});
afterAll(() => club.stop());

const paceOf = (user) => club.matchesOf(user).map(({ mode, rated, policy }) => [mode, rated, policy.daysPerTurn]);

function openTable({ client }, terms = { daysPerTurn: 2 }) {
  const seats = [{ type: 'me' }, { type: 'open' }, { type: 'open' }];
  return client.tables.create({ name: 'Slow', game: 'trio', seats, ...terms });
}

async function waitEverywhere(user, other) {
  await user.client.queue.join(DAILY);
  return Promise.all([user.client.challenges.create({ userId: other.id, ...DAILY }), openTable(user)]);
}

async function waitsOf({ client }) {
  const [{ challenges }, { tables }, { tickets }] = await Promise.all([
    client.challenges.list(),
    client.tables.daily(),
    client.queue.daily(),
  ]);
  return [challenges.length, tables.length, tickets.length];
}

test('a challenge over days needs nobody present or free, and disturbs nothing live', async () => {
  const [ann, ben, cat] = await club.players(3);
  const { id, expiresAt } = await ann.client.challenges.create({ userId: ben.id, ...DAILY, rated: true });
  expect(Date.parse(expiresAt) - Date.now()).toBeGreaterThan(13 * 24 * 3600_000);
  const [visitor] = await Promise.all([club.visit(ben), club.visit(cat)]);
  const live = await club.startDuel(cat, ben);

  const { matchId } = await ben.client.challenges.accept({ id });
  expect(paceOf(ann)).toEqual([['daily', true, 3]]);
  expect(await ben.client.queue.status()).toEqual({ status: 'matched', matchId: live.id });
  expect(await ann.client.queue.status()).toEqual({ status: 'idle' });
  await expect.poll(() => visitor.matches.at(-1)).toMatchObject({ matchId, overDays: true });
  await expect(ben.client.challenges.accept({ id })).rejects.toMatchObject({ status: 404 });
});

test('a live challenge lapses beside one over days, and a long clock waits too', async () => {
  const [ann, ben] = await club.players(2);
  const send = (terms) => ann.client.challenges.create({ userId: ben.id, ...terms });
  await send(DAILY);
  await send({ game: 'chess', options: { clock: { initial: 86400, increment: 0 } } });
  await send({ game: 'trio', mode: 'duel' });
  await expect(send(DAILY)).rejects.toMatchObject({ code: 'already-challenged' });
  await expect.poll(() => waitsOf(ben), { timeout: 10_000 }).toEqual([2, 0, 0]);
});

test.each([
  [{ game: 'dots', daysPerTurn: 3 }, 'not-over-days'],
  [{ game: 'trio', mode: 'duel', rated: true, daysPerTurn: 3 }, 'not-ratable'],
  [{ ...DAILY, daysPerTurn: 15 }, 'invalid-request'],
])('a challenge of %j is refused', async (terms, code) => {
  const [ann, ben] = await club.players(2);
  await expect(ann.client.challenges.create({ userId: ben.id, ...terms })).rejects.toMatchObject({ code });
});

test('a table over days keeps the seats of those who are away, and starts when it fills', async () => {
  const [ann, ben, cat] = await club.players(3);
  const { id } = await openTable(ann);
  await ben.client.tables.join({ id });
  const live = await openTable(ann, {});
  const listed = async () => (await cat.client.tables.list()).tables.map((table) => table.id);
  await expect.poll(listed, { timeout: 15_000 }).not.toContain(live.id);

  const { matchId } = await cat.client.tables.join({ id });
  expect(club.matchesOf(ben)).toMatchObject([{ id: matchId, policy: { daysPerTurn: 2 } }]);
  expect(await waitsOf(ann)).toEqual([0, 0, 0]);
});

test('a daily ticket waits beside a live one, for someone at the same pace who is not blocked', async () => {
  const [ann, ben, cat, dan] = await club.players(4);
  await club.visit(ann);
  await ann.client.ignored.set({ userId: cat.id, level: 'blocked' });
  await ann.client.queue.join({ game: 'trio', mode: 'party' });
  await ann.client.queue.join({ ...DAILY, daysPerTurn: 7 });
  expect((await ben.client.queue.daily()).wanted).toEqual([{ game: 'trio', daysPerTurn: 7 }]);
  expect(await ben.client.queue.join(DAILY)).toMatchObject({ status: 'waiting' });
  expect(await cat.client.queue.join({ ...DAILY, daysPerTurn: 7 })).toMatchObject({ status: 'waiting' });
  await cat.client.queue.leaveDaily({ game: 'trio' });

  await dan.client.queue.join({ ...DAILY, daysPerTurn: 7 });
  await expect.poll(() => paceOf(ann)).toEqual([['daily', true, 7]]);
  expect(paceOf(dan)).toHaveLength(1);
  expect(await ann.client.queue.status()).toMatchObject({ status: 'waiting', mode: 'party' });
  await ann.client.queue.leave();
});

test('a table and a ticket that lapse tell those who waited', async () => {
  const [ann, ben] = await club.players(2);
  const { id } = await openTable(ann);
  await ben.client.tables.join({ id });
  await ben.client.queue.join(DAILY);
  const { redis, jobs } = club.neighbours.kit;
  await new TableStore(redis).update(id, (table) => ({ ...table, createdAt: new Date(0).toISOString() }));
  const ticket = await readDailyTicket(redis, ben.id, 'trio');
  await commit(redis, storing({ ...ticket, since: 0 }, ticket));
  const told = async () =>
    (await jobs.queue('accounts').getWaiting())
      .map(({ data }) => data.data)
      .filter(({ userIds }) => userIds?.includes(ben.id))
      .map(({ userIds, news }) => `${news?.type} ${userIds}`)
      .sort();
  await expect.poll(told, { timeout: 20_000 }).toEqual([`table-lapsed ${[ann.id, ben.id]}`, `ticket-lapsed ${ben.id}`]);
  expect(await waitsOf(ben)).toEqual([0, 0, 0]);
});

test('a sheltered pupil’s ticket is neither shown to a stranger nor matched with theirs', async () => {
  const pupil = await club.player({ pupil: { realName: 'Pia', meet: 'class' } });
  const stranger = await club.player();
  await pupil.client.queue.join(DAILY);
  expect(await stranger.client.queue.join(DAILY)).toMatchObject({ status: 'waiting' });
  expect(await stranger.client.queue.daily()).toMatchObject({ tickets: [DAILY], wanted: [] });
});

test('a rematch keeps the pace, and its offer stands while its maker is away, unless they are banned', async () => {
  const [ann, ben] = await club.players(2);
  const challenge = await ann.client.challenges.create({ userId: ben.id, ...DAILY, daysPerTurn: 5 });
  const { matchId: id } = await ben.client.challenges.accept(challenge);
  await club.settle(id, [1, 2]);
  await ann.client.rematches.agree({ id });
  const { matchId: second } = await ben.client.rematches.agree({ id });
  expect(paceOf(ann)).toEqual(Array(2).fill(['daily', false, 5]));

  await club.settle(second, [1, 2]);
  await ann.client.rematches.agree({ id: second });
  await club.announce(ann, BAN);
  await expect.poll(() => ben.client.rematches.get({ id: second })).toMatchObject({ agreed: [] });
});

test.each([
  ['ban', (user) => club.announce(user, BAN)],
  ['deletion', (user) => club.deleteUser(user)],
])('a %s ends every wait, in Postgres too', async (_, remove) => {
  const [ann, ben] = await club.players(2);
  await waitEverywhere(ann, ben);
  const kept = () => club.db.keptWait.count({ where: { text: { contains: ann.id } } });
  expect(await kept()).toBe(3);
  await remove(ann);
  await expect.poll(kept, { timeout: 10_000 }).toBe(0);
  expect(await waitsOf(ben)).toEqual([0, 0, 0]);
});

test('a block ends a waiting challenge, and parts the two at every table', async () => {
  const [ann, ben] = await club.players(2);
  const [, table] = await waitEverywhere(ann, ben);
  await ben.client.tables.join(table);
  await ben.client.tables.join(await openTable(ann));
  expect(await waitsOf(ben)).toEqual([1, 2, 0]);
  await ann.client.ignored.set({ userId: ben.id, level: 'blocked' });
  expect(await waitsOf(ben)).toEqual([0, 0, 0]);
});

test('what was waiting comes back to an emptied Redis, and what had ended does not', async () => {
  const [ann, ben, cat] = await club.players(3);
  const [challenge] = await waitEverywhere(ann, ben);
  await cat.client.challenges.remove(await ann.client.challenges.create({ userId: cat.id, ...DAILY }));
  const { redis } = club.neighbours.kit;
  await redis.del(await redis.keys('lobby:*'));
  await expect.poll(() => waitsOf(ann), { timeout: 10_000 }).toEqual([1, 1, 1]);
  await ben.client.challenges.accept(challenge);
  expect(paceOf(ann)).toHaveLength(1);
});

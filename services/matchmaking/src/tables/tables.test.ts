import { usersOf } from '@ludoteca/engine';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { keys } from '../store/keys';
import { TestClub } from '../testing/club';

const [ME, OPEN, BOT] = [{ type: 'me' }, { type: 'open' }, { type: 'bot', bot: 'highest' }];

let club;

beforeAll(async () => {
  club = await TestClub.start();
});
afterEach(() => club.closeSockets());
afterAll(() => club.stop());

const open = ({ client }, fields) =>
  client.tables.create({ name: 'Evening', game: 'trio', seats: [ME, OPEN], ...fields });
const codesOf = async (calls) => (await Promise.allSettled(calls)).map(({ reason }) => reason?.code ?? 'ok').sort();
const seated = ({ seats }) => seats.flatMap(({ player }) => player?.id ?? []);

test('a table goes from its opening to its match, and the list follows by deltas', async () => {
  const [host, guest, onlooker] = await club.players(3);
  const list = (await club.visit(onlooker)).watch('tables');
  const visitor = await club.visit(guest);
  const own = visitor.watch('own-table');
  await expect.poll(() => list.items).toEqual([]);

  const { id } = await open(host, { seats: [OPEN, BOT, ME], options: { cards: 5 }, seatOrder: 'listed' });
  const table = visitor.watch(`table:${id}`);
  await guest.client.tables.join({ id });
  await expect.poll(() => list.items.map(seated)).toEqual([[guest.id, host.id]]);
  await expect.poll(() => own.items).toMatchObject([{ id }]);
  await expect(host.client.tables.start({ id })).rejects.toMatchObject({ code: 'not-ready' });
  await guest.client.tables.ready({ id });
  await expect(guest.client.tables.start({ id })).rejects.toMatchObject({ status: 403, code: 'not-host' });

  await host.client.tables.start({ id });
  await expect.poll(() => table.items?.[0].status).toBe('started');
  const [match] = club.matchesOf(guest);
  expect(table.items[0].matchId).toBe(match.id);
  expect(match).toMatchObject({
    rated: false,
    mode: null,
    options: { cards: 5 },
    seats: [{ userId: guest.id }, BOT, { userId: host.id }],
  });
  expect(JSON.stringify(match)).not.toContain(id);
  await expect.poll(() => [list.items, own.items, visitor.matches.length]).toEqual([[], [], 1]);
  await expect(onlooker.client.tables.join({ id })).rejects.toMatchObject({ code: 'table-started' });
});

test('simultaneous joins never overfill a table, and none is told that it is full while it is not', async () => {
  const [host, ...crowd] = await club.players(25);
  const { id } = await open(host, { game: 'dots', seats: Array(8).fill(OPEN), visibility: 'private' });
  const join = ({ client }) => client.tables.join({ id });
  expect(await codesOf([...crowd.slice(0, 6), ...crowd.slice(0, 6)].map(join))).toEqual(Array(12).fill('ok'));
  expect(await codesOf(crowd.slice(6).map(join))).toEqual(['ok', 'ok', ...Array(16).fill('table-full')]);
  expect(new Set(seated(await host.client.tables.get({ id }))).size).toBe(8);
});

test('a player who joins several tables at once sits at one', async () => {
  const [guest, ...hosts] = await club.players(5);
  const tables = await Promise.all(hosts.map((host) => open(host, { visibility: 'private' })));
  const codes = await codesOf(tables.map(({ id }) => guest.client.tables.join({ id })));
  expect(codes).toEqual([...Array(3).fill('at-another-table'), 'ok']);
  await expect(open(guest)).rejects.toMatchObject({ code: 'at-another-table' });
});

test('a host need not play, open seats are left out, and starting twice makes one match', async () => {
  const [host, guest] = await club.players(2);
  const { id } = await open(host, { seats: [OPEN, OPEN, OPEN] });
  await guest.client.tables.join({ id, seat: 2 });
  await guest.client.tables.ready({ id });
  await expect(host.client.tables.start({ id })).rejects.toMatchObject({ code: 'too-few-players' });
  await host.client.tables.setBot({ id, seat: 0, bot: 'highest' });
  expect(await codesOf([1, 2, 3].map(() => host.client.tables.start({ id })))).toEqual([
    'ok',
    'table-started',
    'table-started',
  ]);
  await expect.poll(() => club.matchesOf(guest).map(({ seats }) => seats.length)).toEqual([2]);
  expect(usersOf(club.matchesOf(guest)[0])).toEqual([guest.id]);
});

test('an untimed match does not keep its players from the queue', async () => {
  const [host, guest] = await club.players(2);
  const { id } = await open(host, { options: { turnMs: null } });
  await guest.client.tables.join({ id });
  await guest.client.tables.ready({ id });
  await host.client.tables.start({ id });
  await expect.poll(() => club.matchesOf(guest)).toHaveLength(1);
  expect(await guest.client.queue.join({ game: 'trio', mode: 'duel' })).toMatchObject({ status: 'waiting' });
  await guest.client.queue.leave();
});

test('new terms unready everyone, and a removed player stays out of the table and its chat', async () => {
  const [host, guest] = await club.players(2);
  const { id } = await open(host, { visibility: 'private' });
  const chat = (await club.visit(guest)).watch(`chat:table:${id}`);
  const removals = (await club.visit(guest)).watch('removals');
  await expect.poll(() => removals.items).toEqual([]);
  await guest.client.tables.join({ id });
  await guest.client.tables.ready({ id });
  expect((await host.client.tables.change({ id, name: 'Night' })).seats[1].ready).toBe(true);
  const changed = await host.client.tables.change({ id, options: { cards: 9 }, seatCount: 3 });
  expect(changed.seats).toMatchObject([{ ready: true }, { ready: false }, OPEN]);
  expect((await guest.client.tables.list()).tables.map((table) => table.id)).not.toContain(id);

  await host.client.tables.remove({ id, userId: guest.id });
  await expect(guest.client.tables.join({ id })).rejects.toMatchObject({ code: 'removed' });
  await expect.poll(() => chat.problem?.code).toBe('removed');
  const later = (await club.visit(guest)).watch('removals');
  await expect.poll(() => [removals.items, later.items]).toEqual([[{ id }], [{ id }]]);
  await expect(guest.client.tables.close({ id })).rejects.toMatchObject({ code: 'not-host' });
  await host.client.tables.close({ id });
  await expect(host.client.tables.get({ id })).rejects.toMatchObject({ status: 404 });
  await expect.poll(() => removals.items).toEqual([]);
});

test('staff close anyone’s table, and the audit log is told why', async () => {
  const [host, moderator] = [await club.player(), await club.player({ role: 'moderator' })];
  const { id } = await open(host);
  await expect(moderator.client.tables.close({ id })).rejects.toMatchObject({ code: 'not-host' });
  await moderator.client.adminLobby.closeTable({ id, reason: 'A rude name' });
  expect(await host.client.tables.own()).toEqual({ table: null });
  const jobs = await club.neighbours.kit.jobs.queue('accounts').getWaiting();
  expect(jobs.map(({ data }) => data.data)).toMatchObject([
    { action: 'table.close', actorId: moderator.id, target: { id: host.id }, reason: 'A rude name' },
  ]);
});

test.each([
  [{ seats: [ME] }, 'wrong-seat-count'],
  [{ options: { cards: 0 } }, 'invalid-options'],
  [{ seats: [ME, { type: 'bot', bot: 'constructor' }] }, 'unknown-bot'],
  [{ seats: [ME, ME] }, 'one-seat-each'],
  [{ name: 'x'.repeat(61) }, 'text-too-long'],
  [{ name: 'x'.repeat(201) }, 'invalid-request'],
])('a table with %j is refused', async (fields, code) => {
  const host = await club.player();
  await expect(open(host, fields)).rejects.toMatchObject({ code });
  expect(await host.client.tables.own()).toEqual({ table: null });
});

test('a block keeps a player from a table, and a muted host cannot name one', async () => {
  const host = await club.player({ mutedUntil: Date.now() + 60_000 });
  const pest = await club.player();
  const { id, name } = await open(host);
  expect(name).toBe(host.name);
  await host.client.ignored.set({ userId: pest.id, level: 'blocked' });
  await expect(pest.client.tables.join({ id })).rejects.toMatchObject({ code: 'blocked' });
});

test('a block parts two who share a table, and one that gets past that still stops the start', async () => {
  const [host, ann, pest, bore] = await club.players(4);
  const { id } = await open(host, { seats: [ME, OPEN, OPEN] });
  const sit = ({ client }) => client.tables.join({ id }).then(() => client.tables.ready({ id }));
  await Promise.all([ann, pest].map(sit));
  await ann.client.ignored.set({ userId: pest.id, level: 'blocked' });
  await sit(bore);
  await host.client.ignored.set({ userId: bore.id, level: 'blocked' });
  expect(seated(await host.client.tables.get({ id }))).toEqual([host.id, pest.id]);

  // As when the service dies between storing a block and acting on it.
  await club.neighbours.kit.redis.hset(keys.ignores, pest.id, JSON.stringify({ muted: [], blocked: [host.id] }));
  await expect(host.client.tables.start({ id })).rejects.toMatchObject({ code: 'blocked' });
  expect([club.matchesOf(host), (await host.client.tables.get({ id })).status]).toEqual([[], 'open']);
  await host.client.tables.close({ id });
});

test('the list pages, newest first', async () => {
  const hosts = await club.players(3);
  for (const host of hosts) await open(host);
  const { client } = hosts[0];
  const first = await client.tables.list({ limit: 2 });
  const rest = await client.tables.list({ cursor: first.nextCursor });
  expect([...first.tables, ...rest.tables]).toEqual((await client.tables.list()).tables);
  expect([first.tables.length, rest.nextCursor]).toEqual([2, null]);
});

test('someone who visits another app keeps their seat, and stays ready', async () => {
  const [host, guest] = await club.players(2);
  const { id } = await open(host);
  const visitor = await club.visit(guest);
  await guest.client.tables.join({ id });
  const { seats } = await guest.client.tables.ready({ id, ready: true });
  visitor.lobby.close();
  await expect.poll(() => club.neighbours.kit.redis.zscore(keys.departures, guest.id)).not.toBeNull();
  expect((await host.client.tables.get({ id })).seats).toEqual(seats);
});

test('a table outlives a restart, and frees the seat of someone who has gone', async () => {
  const [host, guest] = await club.players(2);
  const { id } = await open(host);
  await guest.client.tables.join({ id });
  const table = (await club.visit(host)).watch(`table:${id}`);
  await club.restart(undefined, { LUDOTECA_TABLE_ABSENCE_SECONDS: '1' });
  await expect.poll(() => table.items?.map(seated)).toEqual([[host.id]]);
});

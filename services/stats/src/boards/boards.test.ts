import { fastRandom } from '@ludoteca/engine';
import { internal } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { applyUserChange } from '../players/players';
import { nextBoundary } from '../seasons/seasons';
import { startTestStats, statsOf } from '../testing';

let club;
beforeAll(async () => {
  club = await startTestStats();
});
afterAll(() => club.stop());

const change = (user, revision, fields) =>
  applyUserChange(club, {
    ...user,
    revision,
    createdAt: new Date().toISOString(),
    ban: null,
    deleted: false,
    ...fields,
  });
const placeOf = async ({ client }, query = {}) => (await client.leaderboards.get({ game: 'trio', ...query })).me;
const times = (...list) => ({ game: 'dots', achievements: list.map((length) => ({ records: { length } })) });
const timeBoard = { game: 'dots', kind: 'time' };

test('every page, own rank and "around me" agree on one order and tie rule', async () => {
  const random = fastRandom(3);
  const field = await club.players(14);
  const lengths = field.map((_, index) => (index < 2 ? 1 + index : 10 + 7 * random.int(6)));
  await Promise.all(field.map((user, index) => club.play([user], [1], times(lengths[index]))));
  const expectedRank = (length) => 1 + lengths.filter((other) => other < length).length;

  const whole = [];
  for (let cursor; cursor !== null; ) {
    const page = await club.admin.leaderboards.get({ ...timeBoard, limit: 3, cursor });
    whole.push(...page.entries);
    cursor = page.nextCursor;
  }
  expect(whole.map(({ value, rank }) => [value, rank])).toEqual(
    lengths.toSorted((a, b) => a - b).map((length) => [length, expectedRank(length)]),
  );

  for (const [index, entry] of whole.entries()) {
    const { client } = field.find(({ id }) => id === entry.userId);
    const { entries, me } = await client.leaderboards.get({ ...timeBoard, scope: 'around', limit: 5 });
    expect(me).toEqual(entry);
    expect(entries).toEqual(whole.slice(Math.max(0, index - 2)).slice(0, 5));
  }
  expect(await club.admin.leaderboards.rankOf({ ...timeBoard, value: 3 })).toEqual({ rank: 3 });

  field[5].friends = [field[1].id];
  const { entries } = await field[5].client.leaderboards.get({ ...timeBoard, scope: 'friends' });
  expect(entries).toEqual(whole.filter(({ userId }) => [field[1].id, field[5].id].includes(userId)));
});

test('a guest appears once registered, and an old change does not undo a newer', async () => {
  const [guest, other] = [await club.player({ guest: true }), await club.player()];
  await club.play([guest, other], [1, 2]);
  expect(await placeOf(guest)).toBeNull();
  await change(guest, 2, { guest: false, name: 'Newly named' });
  await change(guest, 1, { guest: true });
  expect(await placeOf(guest)).toMatchObject({ name: 'Newly named', provisional: true, rating: expect.any(Number) });
});

test('programs have boards of their own, also one that was ranked as a person', async () => {
  const [person, convert, program] = [await club.player(), await club.player(), await club.player({ bot: true })];
  await club.play([program, convert], [1, 2]);
  await club.play([convert, person], [1, 2]);
  const listed = async (query) =>
    (await club.admin.leaderboards.get({ game: 'trio', ...query })).entries.map(({ userId }) => userId);
  expect(await listed()).toContain(convert.id);
  await change(convert, 1, { bot: true });

  for (const query of [{}, { kind: 'points' }, { season: 1 }]) {
    expect((await listed({ ...query, players: 'programs' })).sort()).toEqual([program.id, convert.id].sort());
    const people = await listed(query);
    expect([person, convert, program].filter(({ id }) => people.includes(id))).toEqual([person]);
  }
  expect(await placeOf(convert, { players: 'programs' })).toMatchObject({ rank: 2, bot: true });
  expect((await statsOf(program)).ratings).toMatchObject([{ rank: 1 }]);
});

test('a result gives a place only for a time that is on the board', async () => {
  const [me, guest] = [await club.player(), await club.player({ guest: true })];
  const placesIn = async (id) => (await club.admin.stats.result({ id })).match.records;
  const best = await club.play([guest, me], [1, 2], times(400, 500));
  const slower = await club.play([me], [1], times(501));
  const { rank } = await placeOf(me, timeBoard);
  expect(await placesIn(best)).toEqual([{ seat: 1, board: 'length', rank }]);
  expect(await placesIn(slower)).toEqual([]);
  await club.admin.adminBoards.voidMatch({ matchId: best, reason: 'Cut a corner' });
  expect([await placesIn(best), await placesIn(slower)]).toEqual([[], [{ seat: 0, board: 'length', rank }]]);
});

test('a guest is on no board, but has a best time of their own', async () => {
  const guest = await club.player({ guest: true });
  await club.play([guest], [1], times(900));
  const matchId = await club.play([guest], [1], times(800));
  await club.play([guest], [1], times(850));
  expect(await placeOf(guest, timeBoard)).toBeNull();
  const { records } = await guest.client.stats.bestTimes({ game: 'dots' });
  expect(records).toEqual([{ board: 'length', timeMs: 800, matchId }]);
});

test('a deleted player is forgotten, and their opponent keeps the match', async () => {
  const [gone, other] = await club.players(2);
  const id = await club.play([gone, other], [1, 2]);
  await change(gone, 1, { deleted: true });
  await club.kit.signIns.removeCard(gone.id);
  const data = await callService(club.addresses, internal.statsData, {
    userId: gone.id,
  });
  expect(Object.values(data).flat()).toEqual([]);
  expect((await other.client.stats.history({ name: other.name })).matches).toMatchObject([
    { id, seats: [{ name: 'Anonymous' }, { name: other.name }] },
  ]);
});

test('staff hide a player, and remove a record so that the next best stands', async () => {
  const [me] = await club.players(1);
  const honest = await club.play([me], [1], times(900));
  const matchId = await club.play([me], [1], times(800));
  await club.admin.adminBoards.removeRecord({ matchId, userId: me.id, board: 'length', reason: 'Cut a corner' });
  expect(await placeOf(me, timeBoard)).toMatchObject({ value: 900, matchId: honest });
  await club.admin.adminBoards.setHidden({ userId: me.id, hidden: true, reason: 'Again' });
  expect(await placeOf(me, timeBoard)).toBeNull();
  expect((await club.admin.adminBoards.hiddenPlayers()).players).toEqual([{ userId: me.id, name: me.name }]);
  await expect
    .poll(() =>
      club.heard
        .filter(({ target }) => target?.id === me.id)
        .map(({ reason }) => reason)
        .sort(),
    )
    .toEqual(['Again', 'Cut a corner']);
});

test('voiding a match takes back its rating change, record and points, once', async () => {
  const [a, b] = await club.players(2);
  await club.play([a, b], [2, 1], times(700, 710));
  const before = [await statsOf(a, 'dots'), await placeOf(a, timeBoard)];
  const matchId = await club.play([a, b], [1, 2], times(600, 610));
  await club.admin.adminBoards.voidMatch({ matchId, reason: 'Collusion' });
  expect([await statsOf(a, 'dots'), await placeOf(a, timeBoard)]).toEqual(before);
  await expect(club.admin.adminBoards.voidMatch({ matchId, reason: 'Twice' })).rejects.toMatchObject({ status: 409 });
  await expect
    .poll(() => club.heard.find((job) => job.matchId === matchId)?.payouts)
    .toContainEqual({ userId: a.id, points: 10 });
});

test('a closed season stays as it was, while all-time goes on', async () => {
  const [a, b] = await club.players(2);
  await club.play([a, b], [1, 2]);
  const { number } = await club.admin.adminBoards.closeSeason({ reason: 'End of term' });
  await club.play([a, b], [2, 1]);
  const points = async (season) => (await placeOf(a, { kind: 'points', season })).value;
  expect([await points(number - 1), await points(number), await points()]).toEqual([10, 1, 11]);
});

test('closing a season by its number closes no other, however often and at once it is asked', async () => {
  const current = async () => (await club.admin.leaderboards.seasons()).seasons[0].number;
  const season = await current();
  const close = () => club.admin.adminBoards.closeSeason({ season, reason: 'End of term' });
  const answers = await Promise.allSettled([close(), close(), close()]);
  expect(answers.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  await expect(close()).rejects.toMatchObject({ status: 409, code: 'not-current-season' });
  expect(await current()).toBe(season + 1);
});

test('a season that has run out is followed by the next, on the calendar', async () => {
  const [current] = (await club.admin.leaderboards.seasons()).seasons;
  await club.db.season.update({ where: { number: current.number }, data: { endsAt: new Date(Date.now() - 1) } });
  expect((await club.admin.leaderboards.seasons()).seasons[0].number).toBe(current.number + 1);
  expect(nextBoundary(new Date('2031-11-15'), 3)).toEqual(new Date('2032-01-01'));
});

test('a cursor pages past a pupil without telling a stranger who they are', async () => {
  const pupil = { realName: 'Ada Roig', meet: 'club', talk: 'phrases', notices: false };
  const [child, adult, stranger] = [
    await club.player({ pupil }),
    await club.player(),
    await club.player({ guest: true }),
  ];
  const { number: season } = await club.admin.adminBoards.closeSeason({ reason: 'A board of two' });
  await club.play([child, adult], [1, 2], times(50, 60));
  const first = await stranger.client.leaderboards.get({ ...timeBoard, season, limit: 1 });
  expect(first.entries).toMatchObject([{ userId: 'hidden-1' }]);
  expect(Buffer.from(first.nextCursor, 'base64url').includes(child.id)).toBe(false);
  const second = await stranger.client.leaderboards.get({ ...timeBoard, season, limit: 1, cursor: first.nextCursor });
  expect(second.entries).toMatchObject([{ userId: adult.id }]);
});

test('a rebuild restores exactly what settling had built', async () => {
  const read = () =>
    Promise.all(['rating', 'points', 'time'].map((kind) => club.admin.leaderboards.get({ game: 'dots', kind })));
  const before = await read();
  await club.db.boardEntry.deleteMany({ where: { game: 'dots', score: { lt: 5 } } });
  await club.db.boardBand.updateMany({ where: { game: 'dots' }, data: { entries: 99 } });
  expect(await read()).not.toEqual(before);
  await club.admin.adminBoards.rebuild({ game: 'dots', reason: 'Damaged' });
  expect(await read()).toEqual(before);
});

test.each([{ game: 'none' }, { game: 'trio', mode: 'none' }, { game: 'trio', cursor: 'junk' }])(
  'refuses %j',
  async (query) => {
    await expect(club.admin.leaderboards.get(query)).rejects.toMatchObject({ status: query.cursor ? 400 : 404 });
  },
);

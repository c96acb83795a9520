import { randomUUID } from 'node:crypto';
import { loadGame } from '@ludoteca/catalog';
import { createClient } from '@ludoteca/client';
import { createHeader, fastRandom, newSeed } from '@ludoteca/engine';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { internal } from '@ludoteca/protocol';
import { baseConfig, callService, createApp, notFound, serve } from '@ludoteca/service-kit';
import { openStorage } from '@ludoteca/service-kit/database';
import { signInTestUser, startTestService } from '@ludoteca/service-kit/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildApp } from './app';
import { settle } from './archive/settle';
import { config } from './config';
import { applyUserChange } from './players/players';
import { nextBoundary } from './seasons/seasons';

const users = [];
const heard = [];
let stores;
let accounts;
let service;
let stats;
let admin;

/** Plays accounts' part: names, friends, and the jobs that stats sends it. */
async function neighbour(kit) {
  const app = await createApp(kit);
  serve(
    app,
    internal.userNamed,
    async ({ params }) => users.find(({ name }) => name === params.name) ?? Promise.reject(notFound('user')),
  );
  serve(app, internal.friends, async ({ params }) => ({
    userIds: users.find(({ id }) => id === params.userId).friends,
  }));
  const names = ['match.settled', 'match.voided', 'audit.recorded'];
  kit.jobs.work(Object.fromEntries(names.map((name) => [name, async (data) => heard.push({ name, ...data })])));
  return app;
}

beforeAll(async () => {
  stores = await startTestStores();
  accounts = await startTestService('accounts', baseConfig, neighbour, stores);
  service = await startTestService('stats', config, buildApp, stores, {
    LUDOTECA_ACCOUNTS_URL: accounts.url,
    LUDOTECA_SETTLING_MATCHES: '2',
    LUDOTECA_RATED_PER_PAIR_PER_DAY: '3',
    LUDOTECA_CASUAL_POINTS_PER_DAY: '25',
    LUDOTECA_LOG_LEVEL: 'silent',
  });
  const catalog = new Map([
    ['trio', await loadGame('trio')],
    ['dots', await loadGame('dots')],
  ]);
  stats = { kit: service.kit, catalog, ...openStorage(service.kit) };
  admin = (await player({ role: 'admin' })).client;
});

afterAll(async () => {
  await service.stop();
  await accounts.stop();
  await stores.stop();
});

async function player(fields = {}) {
  const user = await signInTestUser(service.kit, fields);
  users.push({ ...user, client: createClient({ url: service.url, token: user.token }), friends: [] });
  return users.at(-1);
}

const players = (count) => Promise.all(Array.from({ length: count }, () => player()));

/** `seats` holds players, and the names of bots. */
function finished(seats, ranks, { game = 'trio', entries = [], achievements = [], abandoned, ...fields } = {}) {
  const header = createHeader(stats.catalog.get(game), {
    id: randomUUID(),
    seed: newSeed(),
    seats: seats.map((seat) => (seat.id ? { type: 'user', userId: seat.id } : { type: 'bot', bot: seat })),
    mode: game === 'trio' ? 'duel' : 'dash',
    rated: true,
    visibility: 'public',
    ...fields,
  });
  return {
    log: { header, entries },
    outcome: ranks && { reason: 'test', ranks, abandoned },
    endedAt: Date.now(),
    achievements,
  };
}

async function play(...match) {
  const job = finished(...match);
  await settle(stats, job);
  return job.log.header.id;
}

const statsOf = async ({ name, client }, game = 'trio') => (await client.stats.ofUser({ name })).games[game];
const change = (user, revision, fields) =>
  applyUserChange(stats, {
    ...user,
    revision,
    createdAt: new Date().toISOString(),
    ban: null,
    deleted: false,
    ...fields,
  });
const placeOf = async ({ client }, query = {}) => (await client.leaderboards.get({ game: 'trio', ...query })).me;
const times = (...list) => ({ game: 'dots', achievements: list.map((length) => ({ records: { length } })) });

describe('settling', () => {
  test('a job delivered many times at once counts once, and announces the same payout each time', async () => {
    const [winner, loser] = await players(2);
    const job = finished([winner, loser], [1, 2], { achievements: [{ points: 3, tallies: { score: 60 } }] });
    await Promise.all([settle(stats, job), settle(stats, job), service.kit.jobs.publish('match.finished', job)]);

    const settled = () => heard.filter(({ match }) => match?.id === job.log.header.id);
    await expect.poll(() => settled().length).toBe(3);
    for (const { payouts } of settled()) expect(payouts).toContainEqual({ userId: winner.id, points: 13 });
    expect(await statsOf(winner)).toMatchObject({
      played: 1,
      won: 1,
      points: 13,
      title: 'veteran',
      ratings: [{ matches: 1 }],
    });
    expect(await statsOf(loser)).toMatchObject({ played: 1, lost: 1, points: 1, title: 'novice' });
    const log = (
      await callService(
        { ...service.kit.config, LUDOTECA_STATS_URL: service.url },
        internal.archivedMatch,
        job.log.header,
      )
    ).log;
    expect(log).toEqual(job.log);
  });

  test('matches that end together each build on the rating that the other left', async () => {
    const [hero, ...others] = await players(7);
    const ids = await Promise.all(others.map((other) => play([hero, other], [1, 2])));
    const results = await Promise.all(
      ids.map(async (id) => (await hero.client.stats.result({ id })).match.results[0].rating),
    );
    const chain = results.toSorted((a, b) => a.before - b.before);
    expect(chain.map(({ before }) => before)).toEqual([1000, ...chain.slice(0, -1).map(({ after }) => after)]);
    expect((await statsOf(hero)).ratings).toMatchObject([{ matches: 6, rating: chain.at(-1).after }]);
  });

  test('a job that keeps failing is kept, shown, and applied once when retried', async () => {
    const [a, b] = await players(2);
    await stats.db.$executeRaw`ALTER TABLE stats.totals RENAME TO mislaid`;
    await service.kit.jobs.publish('match.finished', finished([a, b], [1, 2]));
    await expect
      .poll(async () => (await admin.adminHealth.failedJobs()).jobs)
      .toMatchObject([{ name: 'match.finished', attempts: 6 }]);
    expect((await admin.adminHealth.health()).queues).toContainEqual({ service: 'stats', waiting: 0, failed: 1 });
    await stats.db.$executeRaw`ALTER TABLE stats.mislaid RENAME TO totals`;
    await admin.adminHealth.retryJob(
      (await admin.adminHealth.failedJobs()).jobs.map(({ service, id }) => ({ service, id }))[0],
    );
    await expect.poll(() => statsOf(a)).toMatchObject({ played: 1, ratings: [{ matches: 1 }] });
  });

  test('eight seats are rated in order, ties alike, and a leaver is counted as abandoned', async () => {
    const field = await players(8);
    const id = await play(field, [1, 1, 3, 4, 5, 6, 7, 8], { game: 'dots', abandoned: [7] });
    const { results } = (await admin.stats.result({ id })).match;
    const after = results.map(({ rating }) => rating.after);
    expect(after[0]).toBe(after[1]);
    expect(after.slice(2)).toEqual(after.slice(2).toSorted((a, b) => b - a));
    expect(after[0]).toBeGreaterThan(after[7]);
    expect(results.map(({ result, points }) => `${result} ${points}`).filter((_, seat) => seat % 7 === 0)).toEqual([
      'drawn 5',
      'abandoned 0',
    ]);
  });

  test('bots are counted apart and pay up to a cap; undo, a shared device and an abort count nowhere', async () => {
    const [me, other] = await players(2);
    for (let match = 0; match < 4; match++) await play([me, 'highest'], [1, 2], { rated: false });
    await play([me, 'highest'], [1, 2], { rated: false, entries: [{ type: 'undo', seat: 0, at: 0, wall: 0 }] });
    await play([me, me], [1, 2], { rated: false });
    await play([me, other], undefined);
    expect(await statsOf(me)).toMatchObject({ played: 0, againstBots: { played: 4, won: 4 }, points: 25, ratings: [] });
  });

  test('only registered opponents settle a rating, and a pair is rated only so often', async () => {
    const [me, member, guest] = [await player(), await player(), await player({ guest: true })];
    for (let match = 0; match < 5; match++) await play([me, guest], [1, 2]);
    expect(await statsOf(me)).toMatchObject({ played: 5, points: 25, ratings: [{ matches: 3, provisional: true }] });
    for (let match = 0; match < 2; match++) await play([me, member], [1, 2]);
    expect(await placeOf(me)).toMatchObject({ provisional: false });
  });

  test('a match whose log has gone from Redis is archived as lost', async () => {
    const { seed: _, ...match } = finished(await players(2)).log.header;
    await service.kit.jobs.publish('match.started', { match });
    await expect
      .poll(() => heard.find((job) => job.match?.id === match.id))
      .toMatchObject({ abortReason: 'lost', payouts: [] });
    expect((await admin.stats.result(match)).match.status).toBe('aborted');
  });
});

describe('boards', () => {
  const timeBoard = { game: 'dots', kind: 'time' };

  test('every page, own rank and "around me" agree on one order and tie rule', async () => {
    const random = fastRandom(3);
    const field = await players(14);
    const lengths = field.map((_, index) => (index < 2 ? 1 + index : 10 + 7 * random.int(6)));
    await Promise.all(field.map((user, index) => play([user], [1], times(lengths[index]))));
    const expectedRank = (length) => 1 + lengths.filter((other) => other < length).length;

    const whole = [];
    for (let cursor; cursor !== null; ) {
      const page = await admin.leaderboards.get({ ...timeBoard, limit: 3, cursor });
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
    expect(await admin.leaderboards.rankOf({ ...timeBoard, value: 3 })).toEqual({ rank: 3 });

    field[5].friends = [field[1].id];
    const { entries } = await field[5].client.leaderboards.get({ ...timeBoard, scope: 'friends' });
    expect(entries).toEqual(whole.filter(({ userId }) => [field[1].id, field[5].id].includes(userId)));
  });

  test('a guest appears once registered, and an old change does not undo a newer', async () => {
    const [guest, other] = [await player({ guest: true }), await player()];
    await play([guest, other], [1, 2]);
    expect(await placeOf(guest)).toBeNull();
    await change(guest, 2, { guest: false, name: 'Newly named' });
    await change(guest, 1, { guest: true });
    expect(await placeOf(guest)).toMatchObject({ name: 'Newly named', provisional: true, rating: expect.any(Number) });
  });

  test('a guest is on no board, but has a best time of their own', async () => {
    const guest = await player({ guest: true });
    await play([guest], [1], times(900));
    const matchId = await play([guest], [1], times(800));
    await play([guest], [1], times(850));
    expect(await placeOf(guest, timeBoard)).toBeNull();
    const { records } = await guest.client.stats.bestTimes({ game: 'dots' });
    expect(records).toEqual([{ board: 'length', timeMs: 800, matchId }]);
  });

  test('a deleted player is forgotten, and their opponent keeps the match', async () => {
    const [gone, other] = await players(2);
    const id = await play([gone, other], [1, 2]);
    await change(gone, 1, { deleted: true });
    await service.kit.signIns.removeCard(gone.id);
    const data = await callService({ ...service.kit.config, LUDOTECA_STATS_URL: service.url }, internal.statsData, {
      userId: gone.id,
    });
    expect(Object.values(data).flat()).toEqual([]);
    expect((await other.client.stats.history({ name: other.name })).matches).toMatchObject([
      { id, seats: [{ name: 'Anonymous' }, { name: other.name }] },
    ]);
  });

  test('staff hide a player, and remove a record so that the next best stands', async () => {
    const [me] = await players(1);
    const honest = await play([me], [1], times(900));
    const matchId = await play([me], [1], times(800));
    await admin.adminBoards.removeRecord({ matchId, userId: me.id, board: 'length', reason: 'Cut a corner' });
    expect(await placeOf(me, timeBoard)).toMatchObject({ value: 900, matchId: honest });
    await admin.adminBoards.setHidden({ userId: me.id, hidden: true, reason: 'Again' });
    expect(await placeOf(me, timeBoard)).toBeNull();
    expect((await admin.adminBoards.hiddenPlayers()).players).toEqual([{ userId: me.id, name: me.name }]);
    await expect
      .poll(() =>
        heard
          .filter(({ target }) => target?.id === me.id)
          .map(({ reason }) => reason)
          .sort(),
      )
      .toEqual(['Again', 'Cut a corner']);
  });

  test('voiding a match takes back its rating change, record and points, once', async () => {
    const [a, b] = await players(2);
    await play([a, b], [2, 1], times(700, 710));
    const before = [await statsOf(a, 'dots'), await placeOf(a, timeBoard)];
    const matchId = await play([a, b], [1, 2], times(600, 610));
    await admin.adminBoards.voidMatch({ matchId, reason: 'Collusion' });
    expect([await statsOf(a, 'dots'), await placeOf(a, timeBoard)]).toEqual(before);
    await expect(admin.adminBoards.voidMatch({ matchId, reason: 'Twice' })).rejects.toMatchObject({ status: 409 });
    await expect
      .poll(() => heard.find((job) => job.matchId === matchId)?.payouts)
      .toContainEqual({ userId: a.id, points: 10 });
  });

  test('a closed season stays as it was, while all-time goes on', async () => {
    const [a, b] = await players(2);
    await play([a, b], [1, 2]);
    const { number } = await admin.adminBoards.closeSeason({ reason: 'End of term' });
    await play([a, b], [2, 1]);
    const points = async (season) => (await placeOf(a, { kind: 'points', season })).value;
    expect([await points(number - 1), await points(number), await points()]).toEqual([10, 1, 11]);
  });

  test('a season that has run out is followed by the next, on the calendar', async () => {
    const [current] = (await admin.leaderboards.seasons()).seasons;
    await stats.db.season.update({ where: { number: current.number }, data: { endsAt: new Date(Date.now() - 1) } });
    expect((await admin.leaderboards.seasons()).seasons[0].number).toBe(current.number + 1);
    expect(nextBoundary(new Date('2031-11-15'), 3)).toEqual(new Date('2032-01-01'));
  });

  test('a rebuild restores exactly what settling had built', async () => {
    const read = () =>
      Promise.all(['rating', 'points', 'time'].map((kind) => admin.leaderboards.get({ game: 'dots', kind })));
    const before = await read();
    await stats.db.boardEntry.deleteMany({ where: { game: 'dots', score: { lt: 5 } } });
    await stats.db.boardBand.updateMany({ where: { game: 'dots' }, data: { entries: 99 } });
    expect(await read()).not.toEqual(before);
    await admin.adminBoards.rebuild({ game: 'dots', reason: 'Damaged' });
    expect(await read()).toEqual(before);
  });

  test.each([{ game: 'none' }, { game: 'trio', mode: 'none' }, { game: 'trio', cursor: 'junk' }])(
    'refuses %j',
    async (query) => {
      await expect(admin.leaderboards.get(query)).rejects.toMatchObject({ status: query.cursor ? 400 : 404 });
    },
  );
});

test('history pages by cursor, and shows private matches only to their player', async () => {
  const [me, other] = await players(2);
  const ids = [
    await play([me, other], [1, 2]),
    await play([me, other], [1, 2], { visibility: 'private' }),
    await play([me, other], [2, 1]),
  ];
  const first = await me.client.stats.history({ name: me.name, limit: 2 });
  const rest = await me.client.stats.history({ name: me.name, cursor: first.nextCursor });
  expect([...first.matches, ...rest.matches].map(({ id }) => id)).toEqual(ids.toReversed());
  expect((await other.client.stats.history({ name: me.name })).matches).toHaveLength(2);
  expect((await other.client.stats.ratingHistory({ name: me.name, game: 'trio', mode: 'duel' })).history).toHaveLength(
    3,
  );
});

test('the dashboard counts today’s matches', async () => {
  const today = async () => (await admin.adminHealth.activity({ days: 7 })).days.at(-1);
  const before = await today();
  await play(await players(2), [1, 2], { abandoned: [1] });
  expect(await today()).toEqual({ ...before, finished: before.finished + 1, abandoned: before.abandoned + 1 });
});

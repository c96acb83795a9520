import { internal } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { finished, startTestStats, statsOf } from '../testing';
import { settle } from './settle';

let club;
beforeAll(async () => {
  club = await startTestStats({
    LUDOTECA_SETTLING_MATCHES: '2',
    LUDOTECA_RATED_PER_PAIR_PER_DAY: '3',
    LUDOTECA_CASUAL_POINTS_PER_DAY: '25',
    LUDOTECA_LOG_LEVEL: 'silent',
  });
});
afterAll(() => club.stop());

describe('settling', () => {
  test('a job delivered many times at once counts once, and announces the same payout each time', async () => {
    const [winner, loser] = await club.players(2);
    const job = await finished([winner, loser], [1, 2], { achievements: [{ points: 3, tallies: { score: 60 } }] });
    await Promise.all([settle(club, job), settle(club, job), club.announce(job)]);

    const settled = () => club.heard.filter(({ match }) => match?.id === job.log.header.id);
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
    const log = (await callService(club.addresses, internal.archivedMatch, job.log.header)).log;
    expect(log).toEqual(job.log);
  });

  test('a job from a backup of release 1, which carries its log, settles the match', async () => {
    const [winner, loser] = await club.players(2);
    const job = await finished([winner, loser], [1, 2], { version: 1 });
    await club.kit.matches.put(job.log, { heardAt: 0 });
    await club.kit.jobs.queue('stats').add('match.finished', { version: 1, data: job });
    await expect.poll(() => statsOf(winner)).toMatchObject({ won: 1 });
  });

  test.each([
    ['aborts', { reason: 'player', seat: 1 }, 1],
    ['never moves', { reason: 'no-show' }, 0],
    ['is stopped by staff', { reason: 'staff' }, undefined],
  ])('of a match that a player %s, the others hear who spoilt it', async (_, abort, spoiltBy) => {
    const id = await club.play(await club.players(2), undefined, {
      entries: [{ type: 'abort', at: 0, wall: 0, ...abort }],
    });
    await expect
      .poll(() => club.heard.filter(({ match }) => match?.id === id).map((job) => job.spoiltBy))
      .toEqual([spoiltBy]);
    expect((await callService(club.addresses, internal.archivedFacts, { id })).spoiltBy).toBe(spoiltBy);
  });

  test('matches that end together each build on the rating that the other left', async () => {
    const [hero, ...others] = await club.players(7);
    const ids = await Promise.all(others.map((other) => club.play([hero, other], [1, 2])));
    const results = await Promise.all(
      ids.map(async (id) => (await hero.client.stats.result({ id })).match.results[0].rating),
    );
    const chain = results.toSorted((a, b) => a.before - b.before);
    expect(chain.map(({ before }) => before)).toEqual([1000, ...chain.slice(0, -1).map(({ after }) => after)]);
    expect((await statsOf(hero)).ratings).toMatchObject([{ matches: 6, rating: chain.at(-1).after }]);
  });

  test('a job that keeps failing is kept, shown, and applied once when retried', async () => {
    const [a, b] = await club.players(2);
    await club.db.$executeRaw`ALTER TABLE stats.totals RENAME TO mislaid`;
    await club.announce(await finished([a, b], [1, 2]));
    await expect
      .poll(async () => (await club.admin.adminHealth.failedJobs()).jobs)
      .toMatchObject([{ name: 'match.finished', attempts: 6 }]);
    expect((await club.admin.adminHealth.health()).queues).toContainEqual({ service: 'stats', waiting: 0, failed: 1 });
    await club.db.$executeRaw`ALTER TABLE stats.mislaid RENAME TO totals`;
    const [{ service, id }] = (await club.admin.adminHealth.failedJobs()).jobs;
    await club.admin.adminHealth.retryJob({ service, id, reason: 'The table is back' });
    await expect
      .poll(() => club.heard)
      .toContainEqual(expect.objectContaining({ action: 'job.retry', reason: 'The table is back' }));
    await expect.poll(() => statsOf(a)).toMatchObject({ played: 1, ratings: [{ matches: 1 }] });
  });

  test('eight seats are rated in order, ties alike, and a leaver is counted as abandoned', async () => {
    const field = await club.players(8);
    const id = await club.play(field, [1, 1, 3, 4, 5, 6, 7, 8], { game: 'dots', abandoned: [7] });
    const { results } = (await club.admin.stats.result({ id })).match;
    const after = results.map(({ rating }) => rating.after);
    expect(after[0]).toBe(after[1]);
    expect(after).toEqual(after.toSorted((a, b) => b - a));
    expect(after[0]).toBeGreaterThan(after[7]);
    expect(results.map(({ result, points }) => `${result} ${points}`).filter((_, seat) => seat % 7 === 0)).toEqual([
      'drawn 5',
      'abandoned 0',
    ]);
  });

  test('bots are counted apart and pay up to a cap; undo, a shared device and an abort count nowhere', async () => {
    const [me, other] = await club.players(2);
    for (let match = 0; match < 4; match++) await club.play([me, 'highest'], [1, 2], { rated: false });
    await club.play([me, 'highest'], [1, 2], { rated: false, entries: [{ type: 'undo', seat: 0, at: 0, wall: 0 }] });
    await club.play([me, me], [1, 2], { rated: false });
    await club.play([me, other], undefined);
    expect(await statsOf(me)).toMatchObject({ played: 0, againstBots: { played: 4, won: 4 }, points: 25, ratings: [] });
  });

  test('a match from a position that its player set up is counted, but earns nothing', async () => {
    const [me] = await club.players(1);
    const mate = { game: 'chess', rated: false, achievements: [{ tallies: { checkmates: 1 } }] };
    await club.play([me, 'casual'], [1, 2], { ...mate, options: { fen: '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1' } });
    await club.play([me, 'casual'], [1, 2], mate);
    expect(await statsOf(me, 'chess')).toMatchObject({
      againstBots: { won: 2 },
      points: 10,
      tallies: { checkmates: 1 },
    });
  });

  test('only registered opponents settle a rating, and a pair is rated only so often', async () => {
    const [me, member, guest] = [await club.player(), await club.player(), await club.player({ guest: true })];
    for (let match = 0; match < 5; match++) await club.play([me, guest], [1, 2]);
    expect(await statsOf(me)).toMatchObject({ played: 5, points: 25, ratings: [{ matches: 3, provisional: true }] });
    for (let match = 0; match < 2; match++) await club.play([me, member], [1, 2]);
    expect((await me.client.leaderboards.get({ game: 'trio' })).me).toMatchObject({ provisional: false });
  });

  test('a match whose log has gone from Redis is archived as lost', async () => {
    const { seed: _, ...match } = (await finished(await club.players(2))).log.header;
    await club.kit.jobs.publish('match.started', { match });
    await expect
      .poll(() => club.heard.find((job) => job.match?.id === match.id))
      .toMatchObject({ abortReason: 'lost', payouts: [] });
    expect((await club.admin.stats.result(match)).match.status).toBe('aborted');
  });
});

test('history pages by cursor, and shows private matches only to their player', async () => {
  const [me, other] = await club.players(2);
  const ids = [
    await club.play([me, other], [1, 2]),
    await club.play([me, other], [1, 2], { visibility: 'private' }),
    await club.play([me, other], [2, 1]),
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
  const today = async () => (await club.admin.adminHealth.activity({ days: 7 })).days.at(-1);
  const before = await today();
  await club.play(await club.players(2), [1, 2], { abandoned: [1] });
  expect(await today()).toEqual({ ...before, finished: before.finished + 1, abandoned: before.abandoned + 1 });
});

import { readMigrations } from '@ludoteca/db/sql';
import { internal } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { finished, startTestStats, statsOf } from '../testing';
import { settle } from './settle';

let club;
beforeAll(async () => {
  club = await startTestStats();
});
afterAll(() => club.stop());

const strike = (matchId) => club.admin.adminBoards.voidMatch({ matchId, reason: 'Collusion' });
const closeSeason = async () => (await club.admin.adminBoards.closeSeason({ reason: 'End of term' })).number - 1;
const chartOf = ({ name }) => club.admin.stats.ratingHistory({ name, game: 'trio', mode: 'duel' });
const placeOf = async ({ client }, query) => (await client.leaderboards.get({ game: 'trio', ...query })).me;
const dataOf = ({ id }) => callService(club.addresses, internal.statsData, { userId: id });

/** Every place that tells a player's present rating. */
async function ratingsShown(player) {
  const { matches } = await club.admin.stats.history({ name: player.name });
  const data = await dataOf(player);
  return [
    (await placeOf(player))?.value,
    (await statsOf(player)).ratings[0]?.rating,
    (await chartOf(player)).history.at(-1)?.rating,
    matches.flatMap(({ results }) => results).find(({ userId }) => userId === player.id)?.rating.after,
    data.ratings.find(({ season }) => season === 0)?.rating,
    data.matches.findLast(({ voidedAt }) => !voidedAt)?.ratingAfter,
  ];
}
const everywhere = (rating) => Array(6).fill(rating);

test('after a void every figure agrees, and the correction is shown', async () => {
  const [a, b, c] = await club.players(3);
  const first = await club.play([a, b], [1, 2], { achievements: [{}, { tallies: { score: 5 } }] });
  const second = await club.play([a, c], [1, 2]);
  expect(await ratingsShown(a)).toEqual(everywhere(1256));
  const ofC = await ratingsShown(c);
  await strike(first);

  expect(await ratingsShown(a)).toEqual(everywhere(1119));
  expect(await ratingsShown(b)).toEqual(everywhere(undefined));
  expect(await ratingsShown(c)).toEqual(ofC);
  expect((await club.admin.stats.result({ id: second })).match.results[0].rating).toEqual({
    before: 1000,
    after: 1119,
  });
  expect((await club.admin.stats.result({ id: first })).match).toMatchObject({
    voided: true,
    results: [],
    takenBack: [{ userId: a.id, points: 10, rating: { before: 1000, after: 1138 } }, { userId: b.id }],
  });
  expect(await dataOf(b)).toMatchObject({ ratings: [], totals: [], matches: [{ voidedAt: expect.any(String) }] });

  await strike(second);
  expect((await chartOf(a)).corrections).toMatchObject([
    { matchId: first, before: 1256, after: 1119 },
    { matchId: second, before: 1119, after: 1000 },
  ]);
  await club.play([a, b], [1, 2]);
  expect(await ratingsShown(a)).toEqual(everywhere(1138));
});

test('a season’s boards drop a player whose only match in it was voided, and later seasons follow', async () => {
  const [a, b] = await club.players(2);
  await club.play([a, b], [1, 2]);
  const autumn = await closeSeason();
  const only = await club.play([a, b], [1, 2]);
  const winter = await closeSeason();
  await club.play([a, b], [2, 1]);
  await strike(only);

  for (const kind of ['rating', 'points']) expect(await placeOf(a, { kind, season: winter })).toBeNull();
  const seasons = [await placeOf(a, { season: autumn }), await placeOf(a, { season: winter + 1 })];
  expect(seasons.map(({ value }) => value)).toEqual((await chartOf(a)).history.map(({ rating }) => rating));
});

test('a result that settles late takes its place in the history', async () => {
  const [a, b, c] = await club.players(3);
  const late = { ...(await finished([a, b], [1, 2])), endedAt: Date.now() - 60_000 };
  await club.play([a, c], [1, 2]);
  await settle(club, late);
  expect(await ratingsShown(a)).toEqual(everywhere(1256));
});

test('an upgrade corrects the voids and the programs’ entries that release 1 stored', async () => {
  const [a, b, c] = await club.players(3);
  await club.play([b, c], [1, 2]);
  const season = (await closeSeason()) + 1;
  const first = await club.play([a, b], [1, 2]);
  await club.play([a, c], [1, 2]);
  const { db } = club;
  const tables = () =>
    Promise.all(
      ['participations', 'ratings', 'totals', 'board_entries', 'board_bands'].map((table) =>
        db.$queryRawUnsafe(
          `SELECT * FROM stats.${table} ${table === 'board_bands' ? 'WHERE entries > 0' : ''} ORDER BY 1, 2, 3, 4`,
        ),
      ),
    );
  const rebuild = () => club.admin.adminBoards.rebuild({ game: 'trio', reason: 'A test' });
  const parts = await db.participation.findMany({ where: { userId: a.id } });
  await strike(first);
  await db.player.update({ where: { id: c.id }, data: { bot: true } });
  await rebuild();
  const corrected = await tables();

  // Release 1 left later matches as they were, kept emptied rows, and listed programs among people.
  for (const { matchId, userId, ratingBefore, ratingAfter } of parts) {
    await db.participation.updateMany({ where: { matchId, userId }, data: { ratingBefore, ratingAfter } });
  }
  const earlier = await db.rating.findFirst({ where: { userId: b.id, season: 0 } });
  await db.rating.create({ data: { ...earlier, season } });
  await db.total.create({ data: { userId: b.id, game: 'trio', season, against: 'people', tallies: {} } });
  await db.player.update({ where: { id: c.id }, data: { bot: false } });
  await rebuild();
  await db.player.update({ where: { id: c.id }, data: { bot: true } });
  expect((await chartOf(a)).history.at(-1).rating).not.toBe((await placeOf(a)).value);
  expect(await placeOf(b, { season })).not.toBeNull();

  await db.$executeRawUnsafe(readMigrations().find(({ name }) => name.endsWith('_correct_boards')).sql);
  expect(await tables()).toEqual(corrected);
});

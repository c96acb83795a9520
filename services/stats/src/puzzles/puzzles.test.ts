import { createClient } from '@ludoteca/client';
import { internal, switchesSchema } from '@ludoteca/protocol';
import { callService, DAY_MS } from '@ludoteca/service-kit';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { applyUserChange } from '../players/players';
import { startTestStats } from '../testing';
import { dailyPuzzle } from './daily';
import { today } from './days';
import { Stock } from './stock';
import { installTables, numberOf, refusalOf, say, solve } from './testing';

const stats = await startTestStats();
afterAll(() => stats.stop());
const visitor = createClient({ url: stats.addresses.LUDOTECA_STATS_URL });

const game = 'tables';
await installTables(
  stats,
  game,
  Array.from({ length: 200 }, (_, at) => 401 + 10 * at),
);

const next = ({ client }, id = game) => client.puzzles.next({ game: id });
const standingOf = async ({ client }) => (await client.puzzles.standing({ game })).standing;
let revision = 0;
const change = (user, fields) =>
  applyUserChange(stats, { ...user, revision: ++revision, ban: null, deleted: false, ...fields });

function travel(days) {
  const now = Date.now();
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  vi.setSystemTime(now + days * DAY_MS);
  onTestFinished(() => void vi.useRealTimers());
}

async function switchTo(switches) {
  await stats.kit.switches.put(switchesSchema.parse(switches));
  onTestFinished(() => stats.kit.switches.put(switchesSchema.parse({})));
}

describe('the daily puzzle', () => {
  test('is one for all who ask at once, and for another copy after more have been added', async () => {
    const [first, ...others] = await Promise.all([1, 2, 3, 4].map(() => visitor.puzzles.daily({ game })));
    expect(others).toEqual([first, first, first]);
    expect(first).toEqual({
      id: expect.any(String),
      view: { n: expect.any(Number), said: [] },
      day: today(),
      endsAt: expect.stringMatching(/T00:00:00.000Z$/),
    });
    const data = [1299, 1300].map((n) => ({
      id: crypto.randomUUID(),
      game,
      rating: n,
      data: JSON.stringify({ n, answers: [2 * n, 3 * n] }),
    }));
    await stats.db.puzzle.createMany({ data });
    expect((await dailyPuzzle({ ...stats, stock: new Stock(stats) }, game, today())).id).toBe(first.id);
  });

  test('makes a streak over days, also at a second try, which a missed day ends', async () => {
    const ann = await stats.player();
    const start = () => ann.client.puzzles.startDaily({ game });
    const monday = await solve(ann, await start());
    expect(monday.standing).toMatchObject({ streak: 1, solvedToday: true, rating: 1000, attempted: 0 });
    expect((await start()).attempt).toEqual(monday.attempt);

    travel(1);
    expect(await ann.client.puzzles.standing({ game })).toMatchObject({
      daily: null,
      standing: { streak: 1, solvedToday: false },
    });
    const failed = await say(ann, await start(), 1);
    expect(failed.attempt.puzzleId).not.toBe(monday.attempt.puzzleId);
    expect((await solve(ann, await ann.client.puzzles.retry(failed.attempt))).standing.streak).toBe(2);

    travel(2);
    await solve(ann, await ann.client.puzzles.retry(monday.attempt));
    expect(await standingOf(ann)).toMatchObject({ streak: 0, bestStreak: 2 });
  });

  test('that is begun before midnight and solved after it keeps the streak', async () => {
    const ann = await stats.player();
    const start = () => ann.client.puzzles.startDaily({ game });
    await solve(ann, await start());
    travel(1);
    const begun = await start();
    travel(1);
    expect((await solve(ann, begun)).standing.streak).toBe(3);
  });

  test('needs a game that has puzzles', async () => {
    expect(await refusalOf(visitor.puzzles.daily({ game: 'trio' }))).toBe('404 no-puzzles');
    expect(await refusalOf(visitor.puzzles.daily({ game: 'nothing' }))).toBe('404 not-found');
  });
});

describe('a rated puzzle', () => {
  test('tells nothing but its position until it is over, and takes an action that is as good', async () => {
    const ann = await stats.player();
    const dealt = await next(ann);
    const n = numberOf(dealt.attempt);
    expect(Math.abs(n - 1000)).toBeLessThan(150);
    expect(await refusalOf(say(ann, dealt, 0))).toBe('422 zero');
    expect(await refusalOf(say(ann, dealt, 'two'))).toBe('422 invalid-action');

    const halfway = await say(ann, dealt, -2 * n);
    expect(halfway).toEqual({
      attempt: { ...dealt.attempt, turn: 1, view: { n, said: [-2 * n] }, ending: null },
      standing: dealt.standing,
      verdict: 'right',
      via: [{ n, said: [] }],
    });
    const { attempt, standing } = await say(ann, halfway, 3 * n);
    expect(attempt.ending).toMatchObject({
      first: 'solved',
      solution: { actions: [-2 * n, 3 * n] },
      puzzleRating: n,
      themes: ['tables'],
      rating: { before: 1000, after: standing.rating },
    });
    expect(standing).toMatchObject({ attempted: 1, solved: 1, run: 1, streak: 1, provisional: true });
    expect(standing.rating).toBeGreaterThan(1000);
  });

  test('is the same on every device until it ends, and each tap counts once', async () => {
    const ann = await stats.player();
    const [dealt, ...others] = await Promise.all([1, 2, 3].map(() => next(ann)));
    expect(others).toEqual([dealt, dealt]);
    const n = numberOf(dealt.attempt);
    const [halfway, repeat] = await Promise.all([say(ann, dealt, 2 * n), say(ann, dealt, 2 * n)]);
    expect(repeat).toEqual(halfway);
    expect((await next(ann)).attempt).toEqual(halfway.attempt);
    expect(await refusalOf(say(ann, dealt, 1))).toBe('409 stale-attempt');
    expect(await refusalOf(ann.client.puzzles.retry(halfway.attempt))).toBe('409 stale-attempt');

    const guesses = await Promise.all([1, 2, 4].map((guess) => refusalOf(say(ann, halfway, guess))));
    expect(guesses.sort()).toEqual(['409 stale-attempt', '409 stale-attempt', 'ok']);
    expect(await standingOf(ann)).toMatchObject({ attempted: 1, solved: 0 });
    expect(await refusalOf(say(await stats.player(), halfway, 3 * n))).toBe('404 not-found');
  });

  test('that is given up is lost, and solving it afterwards wins nothing back', async () => {
    const ann = await stats.player();
    await solve(ann, await next(ann));
    const dealt = await next(ann);
    const n = numberOf(dealt.attempt);
    const [lost, repeat] = await Promise.all([1, 2].map(() => ann.client.puzzles.giveUp(dealt.attempt)));
    expect(repeat).toEqual(lost);
    expect(lost.attempt.ending.solution.views.map(({ said }) => said)).toEqual([[], [], [2 * n], [2 * n, 3 * n]]);
    expect(lost.standing).toMatchObject({ attempted: 2, run: 0, bestRun: 1 });
    expect(lost.standing.rating).toBeLessThan(dealt.standing.rating);

    const again = await ann.client.puzzles.retry(lost.attempt);
    expect(again.attempt).toMatchObject({ status: 'open', tries: 2, ending: null });
    expect(await solve(ann, again)).toMatchObject({
      standing: lost.standing,
      attempt: { ending: { first: 'failed' } },
    });
  });

  test('follows the rating, and is never one that was seen', async () => {
    const ann = await stats.player();
    const numbers = [];
    for (let count = 0; count < 10; count++) {
      const dealt = await next(ann);
      numbers.push(numberOf(dealt.attempt));
      expect(Math.abs(numbers.at(-1) - dealt.standing.rating)).toBeLessThan(150);
      await solve(ann, dealt);
    }
    expect(new Set(numbers).size).toBe(10);
    expect(await standingOf(ann)).toMatchObject({ provisional: false, run: 10 });
  });

  test('cannot be looked up by meeting it as the daily one', async () => {
    await installTables(stats, 'single', [700]);
    const ann = await stats.player();
    const dealt = await next(ann, 'single');
    const daily = await ann.client.puzzles.startDaily({ game: 'single' });
    expect(daily.attempt).toMatchObject({ id: dealt.attempt.id, rated: true, day: today() });
    const { standing } = await ann.client.puzzles.giveUp(daily.attempt);
    expect(standing.rating).toBeLessThan(1000);

    const practice = await next(ann, 'single');
    expect(practice.attempt).toMatchObject({ rated: false, status: 'open', day: null });
    expect((await solve(ann, practice)).standing.rating).toBe(standing.rating);
  });

  test('that an update drops is replaced at no cost, as is the daily one', async () => {
    await installTables(stats, 'changing', [900]);
    const [ann, bob] = await stats.players(2);
    const dealt = await next(ann, 'changing');
    await bob.client.puzzles.startDaily({ game: 'changing' });
    await installTables(stats, 'changing', [950]);
    expect(await refusalOf(say(ann, dealt, 1800))).toBe('410 puzzle-retired');
    expect(await next(ann, 'changing')).toMatchObject({ attempt: { view: { n: 950 } }, standing: { attempted: 0 } });
    expect(numberOf((await bob.client.puzzles.startDaily({ game: 'changing' })).attempt)).toBe(950);
  });

  test('that an update cannot solve is replaced, and is back once the game is mended', async () => {
    await installTables(stats, 'mended');
    const [ann, bob] = await stats.players(2);
    const { attempt } = await next(ann, 'mended');
    const n = numberOf(attempt);
    const slip = `answer: ({ n, answers, said }) => (n === ${n} ? 1 : answers[said.length])`;
    await installTables(stats, 'mended', [3000], slip);
    expect(await refusalOf(ann.client.puzzles.giveUp(attempt))).toBe('410 puzzle-retired');
    expect(numberOf((await next(ann, 'mended')).attempt)).toBe(3000);
    await installTables(stats, 'mended', [3000]);
    expect(numberOf((await next(bob, 'mended')).attempt)).toBe(n);
  });

  test('outlives an update whose list fails', async () => {
    await installTables(stats, 'failing', [900]);
    const ann = await stats.player();
    const dealt = await next(ann, 'failing');
    await installTables(stats, 'failing', undefined, 'generate: undefined, list() { throw new Error("No list"); }');
    expect(await next(ann, 'failing')).toEqual(dealt);
  });

  test('is generated when none is near, and one serves a whole class', async () => {
    await installTables(stats, 'made');
    const players = await stats.players(5);
    const dealt = await Promise.all(players.map((player) => next(player, 'made')));
    expect(new Set(dealt.map(({ attempt }) => attempt.puzzleId)).size).toBe(1);
    await solve(players[0], dealt[0]);
    const { attempt } = await next(players[0], 'made');
    expect(attempt.rated).toBe(true);
    expect(attempt.puzzleId).not.toBe(dealt[0].attempt.puzzleId);
  });

  test.each([
    [{ maintenance: true }, '503 maintenance', 'ok'],
    [{ disabledGames: [game] }, '403 game-disabled', '403 game-disabled'],
  ])('can be finished under %j, but none begins', async (switches, refusal, daily) => {
    const ann = await stats.player();
    const dealt = await next(ann);
    await switchTo(switches);
    expect((await solve(ann, dealt)).verdict).toBe('solved');
    const post = (path) => refusalOf(ann.client.transport.fetch('POST', `/games/${game}/puzzles/${path}`));
    expect([await post('next'), await post('daily/attempt')]).toEqual([refusal, refusal]);
    expect(await refusalOf(visitor.puzzles.daily({ game }))).toBe(daily);
  });
});

test('the board follows a solver from guest to member to banned to deleted', async () => {
  const ann = await stats.player({ guest: true });
  const { standing } = await solve(ann, await next(ann));
  const entry = async () =>
    (await stats.admin.leaderboards.get({ game, kind: 'puzzles' })).entries.find(({ userId }) => userId === ann.id);
  const download = () => callService(stats.addresses, internal.statsData, { userId: ann.id });
  expect(await entry()).toBeUndefined();
  await change(ann, { guest: false });
  expect(await entry()).toMatchObject({ name: ann.name, rating: standing.rating, provisional: true });
  await stats.admin.adminBoards.rebuild({ game, reason: 'To see' });
  expect(await entry()).toMatchObject({ rating: standing.rating });
  for (const fields of [{ sheltered: true }, { ban: { until: null } }]) {
    await change(ann, { guest: false, ...fields });
    expect(await entry()).toBeUndefined();
  }
  expect(await download()).toMatchObject({ puzzleRatings: [{ solved: 1 }], puzzleAttempts: [{ first: 'solved' }] });
  await change(ann, { deleted: true });
  expect(await download()).toMatchObject({ puzzleRatings: [], puzzleAttempts: [] });
  expect(await refusalOf(next(ann))).toBe('404 not-found');
});

test('an installed game keeps its id when a release comes with a game of the same', async () => {
  const shipped = stats.catalog.get('counter');
  await installTables(stats, 'counter', [600]);
  expect(stats.catalog.get('counter', 1).source).toBeDefined();
  expect(stats.catalog.scoringOf('counter')).not.toBe(shipped.game);
  expect(stats.catalog.builds().flatMap(([{ manifest }]) => manifest.id)).toContain('counter');
  expect(numberOf(await visitor.puzzles.daily({ game: 'counter' }))).toBe(600);
});

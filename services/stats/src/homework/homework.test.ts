import { createClient } from '@ludoteca/client';
import { DAY_MS } from '@ludoteca/service-kit';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { installTables, numberOf, refusalOf, say, solve } from '../puzzles/testing';
import { startTestStats } from '../testing';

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

describe('homework', () => {
  const inDays = (days) => new Date(Date.now() + days * DAY_MS).toISOString();
  const terms = { game, title: 'Tables', dueAt: inDays(1), puzzles: { count: 2, rating: 800 } };

  async function newClass(settings = {}) {
    const id = crypto.randomUUID();
    const member = (role, fields) => stats.player({ groups: [{ id, kind: 'class', role }], ...fields });
    const pupil = (realName) => member('member', { pupil: { realName, meet: 'class', ...settings } });
    return { id, leader: await member('leader'), pupils: [await pupil('Ana'), await pupil('Biel')] };
  }
  const start = ({ client }, { id, puzzleIds }, at) => client.homework.start({ id, puzzleId: puzzleIds[at] });
  const noticesOf = ({ id }) => stats.heard.filter(({ subject }) => subject === `homework:${id}`);

  test('is set once, told to the pupils, and marked for their leader', async () => {
    const { id, leader, pupils } = await newClass({ playStopped: true });
    const [ana, biel] = pupils;
    const [homework, repeat] = await Promise.all([1, 2].map(() => leader.client.homework.set({ id, ...terms })));
    expect(repeat).toEqual(homework);
    await expect
      .poll(() => noticesOf(homework))
      .toMatchObject([{ userIds: [ana.id, biel.id], news: { type: 'homework', title: 'Tables' } }]);
    expect((await ana.client.homework.mine()).homework).toEqual([homework]);
    expect(await refusalOf(next(ana))).toBe('403 play-stopped');

    expect((await solve(ana, await start(ana, homework, 0))).standing).toMatchObject({ attempted: 0, streak: 1 });
    const slip = await say(biel, await start(biel, homework, 0), 1);
    await solve(biel, await biel.client.puzzles.retry(slip.attempt));
    await start(biel, homework, 1);
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: Date.now() + 2 * DAY_MS });
    onTestFinished(() => void vi.useRealTimers());
    await say(ana, await start(ana, homework, 1), 1);

    const { members, puzzles } = await leader.client.homework.results(homework);
    expect(puzzles.map((puzzle) => puzzle.id)).toEqual(homework.puzzleIds);
    expect(members).toMatchObject([
      {
        realName: 'Ana',
        marks: [
          { mark: 'solved', late: false },
          { mark: 'failed', late: true },
        ],
      },
      { realName: 'Biel', marks: [{ mark: 'corrected' }, { mark: 'started' }] },
    ]);
    expect((await leader.client.homework.ofGroup({ id })).homework).toMatchObject([{ progress: { done: 1, of: 2 } }]);
    expect((await biel.client.homework.ofGroup({ id })).homework[0]).not.toHaveProperty('progress');

    const extended = await leader.client.homework.change({ id: homework.id, dueAt: inDays(1) });
    expect((await ana.client.homework.get(extended)).marks[1]).toEqual({ mark: 'failed', late: false });
    await leader.client.homework.remove(homework);
    expect((await ana.client.homework.mine()).homework).toEqual([]);
    await expect.poll(() => noticesOf(homework).filter(({ news }) => news === null)).toHaveLength(1);
  });

  test('of a level that the generator cannot reach is its hardest, and it is not asked over and over', async () => {
    await installTables(stats, 'limited');
    const { id, leader } = await newClass();
    const choose = (rating, count) => leader.client.homework.choices({ id, game: 'limited', rating, count });
    const stored = () => stats.db.puzzle.count({ where: { game: 'limited' } });
    await Promise.all([choose(2000, 30), choose(500, 10)]);
    const before = await stored();
    const { puzzles } = await choose(3500, 5);
    expect(puzzles.filter(({ rating }) => rating > 1800)).toHaveLength(5);
    expect(await stored()).toBeLessThanOrEqual(before + 3);
  });

  test('keeps apart from the daily puzzle and open rated ones', async () => {
    await installTables(stats, 'apart', [1000, 1100, 1300, 2500]);
    const { id, leader, pupils } = await newClass();
    const set = (title) =>
      leader.client.homework.set({ id, ...terms, title, game: 'apart', puzzles: { count: 1, rating: 1000 } });
    const { attempt } = await next(pupils[0], 'apart');
    const first = await set('First');
    const daily = await visitor.puzzles.daily({ game: 'apart' });
    const second = await set('Second');
    expect(new Set([attempt.puzzleId, ...first.puzzleIds, daily.id, ...second.puzzleIds]).size).toBe(4);
    expect(numberOf(daily)).toBe(1300);
  });

  test('is not marked as solved by one who was shown the answer elsewhere', async () => {
    const { id, leader, pupils } = await newClass();
    const [ana] = pupils;
    const { attempt } = await ana.client.puzzles.startDaily({ game });
    const homework = await leader.client.homework.set({ id, ...terms, puzzles: [attempt.puzzleId] });
    const begun = await start(ana, homework, 0);
    await ana.client.puzzles.giveUp(attempt);
    await solve(ana, begun);
    expect((await ana.client.homework.get(homework)).marks).toMatchObject([{ mark: 'corrected' }]);
  });

  test('is no business of another class’s leader, nor a pupil’s to run', async () => {
    const [{ id, leader, pupils }, other] = [await newClass(), await newClass()];
    const homework = await leader.client.homework.set({ id, ...terms });
    const [puzzleId] = homework.puzzleIds;
    const runs = ({ client: { homework: calls } }) => [
      calls.results(homework),
      calls.change({ id: homework.id, title: 'Mine' }),
      calls.remove(homework),
      calls.set({ id, ...terms }),
      calls.choices({ id, game, rating: 800 }),
      calls.preview({ id, game, puzzleId }),
    ];
    const { homework: calls } = other.leader.client;
    const outside = [
      ...runs(other.leader),
      calls.get(homework),
      calls.ofGroup({ id }),
      start(other.leader, homework, 0),
    ];
    expect(new Set(await Promise.all(outside.map(refusalOf)))).toEqual(new Set(['404 not-found']));
    expect(new Set(await Promise.all(runs(pupils[0]).map(refusalOf)))).toEqual(new Set(['403 leaders-only']));
  });

  test('may be chosen and tried first, is listed by pages, and goes with its class', async () => {
    const { id, leader, pupils } = await newClass();
    const { homework: calls } = leader.client;
    const choose = async () => (await calls.choices({ id, game, rating: 1500, count: 10 })).puzzles.map(({ id }) => id);
    const puzzles = await choose();
    expect((await calls.preview({ id, game, puzzleId: puzzles[0] })).attempt.rated).toBe(false);
    const first = await calls.set({ id, ...terms, puzzles });
    expect(first.puzzleIds).toEqual(puzzles);
    expect((await choose()).filter((one) => puzzles.includes(one))).toEqual([]);
    const second = await calls.set({ id, ...terms });
    expect(await refusalOf(pupils[0].client.homework.start({ id: second.id, puzzleId: puzzles[0] }))).toBe(
      '404 not-found',
    );

    const page = await calls.ofGroup({ id, limit: 1 });
    const rest = await calls.ofGroup({ id, cursor: page.nextCursor });
    expect([...page.homework, ...rest.homework]).toMatchObject([second, first]);

    await installTables(stats, 'few', [800]);
    const faults = [{ dueAt: inDays(-1) }, { puzzles: ['nonsense'] }, { game: 'few' }, { game: 'few', puzzles }];
    expect(await Promise.all(faults.map((fault) => refusalOf(calls.set({ id, ...terms, ...fault }))))).toEqual([
      '400 due-in-past',
      '404 not-found',
      '409 too-few-puzzles',
      '404 not-found',
    ]);

    await stats.kit.jobs.publish('class.deleted', { id });
    await expect.poll(() => stats.db.homework.count({ where: { groupId: id } })).toBe(0);
  });
});

import { runArena } from '@ludoteca/engine/arena';
import { expect, test } from 'vitest';
import trio from '../rules';
import server from '.';

const plan = { game: trio, server, bots: ['highest', 'highest', 'highest'], games: 30, seed: 7 };

test('every match is a win for one bot or a tie', async () => {
  const { games, wins, ties, meanRounds } = await runArena({ ...plan, options: { cards: 5 } });
  expect(games).toBe(30);
  expect(wins).toHaveLength(3);
  expect(wins.reduce((sum, count) => sum + count, ties)).toBe(30);
  expect(meanRounds).toBe(5);
});

test('the seed decides the result', async () => {
  expect(await runArena(plan)).toEqual(await runArena(plan));
  expect(await runArena({ ...plan, seed: 8 })).not.toEqual(await runArena(plan));
});

test('a bot takes each seat in turn, and gets only its own view', async () => {
  const turns = [];
  const spy = {
    choose(turn) {
      turns.push(turn);
      return server.bots.highest.choose(turn);
    },
  };
  const bots = ['spy', 'highest', 'highest'];
  await runArena({ ...plan, server: { bots: { ...server.bots, spy } }, bots, games: 3, budgetMs: 40 });
  expect([...new Set(turns.map(({ seat }) => seat))]).toEqual([0, 2, 1]);
  expect(turns[0].view).toHaveProperty('hand');
  expect(turns[0].view).not.toHaveProperty('hands');
  expect(turns[0].budgetMs).toBe(40);
});

test('wins go to the bot, whichever seat it held', async () => {
  const rules = trio.versions[0];
  const rigged = {
    ...rules,
    setUp: (setup, random) => ({
      ...rules.setUp(setup, random),
      scores: setup.seats.map(({ bot }) => (bot === 'throwing' ? 1000 : 0)),
    }),
  };
  const report = await runArena({
    ...plan,
    game: { ...trio, versions: [rigged] },
    bots: ['highest', 'throwing', 'highest'],
  });
  expect(report.wins).toEqual([0, 30, 0]);
});

test('a bot that throws or cheats is counted, and the default action is played', async () => {
  const report = await runArena({ ...plan, bots: ['highest', 'throwing', 'cheating'], games: 2 });
  expect(report.faults).toEqual([0, 12, 12]);
  expect(report.firstFault).toBe('A deliberate fault in a bot');
});

test('a wrong bot, seat count or option is named', async () => {
  await expect(runArena({ ...plan, bots: ['highest', 'toString'] })).rejects.toThrow(/no bot "toString".*highest/);
  await expect(runArena({ ...plan, bots: ['highest'] })).rejects.toThrow('2 to 3 seats');
  await expect(runArena({ ...plan, options: { cards: 0 } })).rejects.toThrow('options.cards');
});

import { runArena } from '@ludoteca/engine/arena';
import { expect, test, vi } from 'vitest';
import fourInARow from '../../../../examples/four-in-a-row/rules';
import { botRequest, botTurn, createHeader, defineGame, seedFrom, serverOf, startTurnMatch, z } from '..';

const seats = [0, 1].map(() => ({ type: 'bot', bot: 'master' }));
const start = (game, seed) => startTurnMatch(game, createHeader(game, { seats, seed: seedFrom(seed) }));
const ask = (game, match, more) => game.bots.master.choose({ ...botTurn(botRequest(match, 0, 0, 1000)), ...more });

test.each([
  ['casual', 'beginner', 10],
  ['master', 'casual', 2],
])('at four in a row, %s beats %s', async (stronger, weaker, games) => {
  const plan = { game: fourInARow, server: serverOf(fourInARow), bots: [stronger, weaker], games, seed: 1 };
  const { wins, faults } = await runArena(plan);
  expect(wins[0]).toBeGreaterThanOrEqual(games * 0.8);
  expect(faults).toEqual([0, 0]);
});

/** Seat 0 wins by naming the cup that hides the pea. */
function cups(hiding) {
  const names = [0, 1, 2, 3].map((cup) => ({ cup }));
  return defineGame({
    id: 'cups',
    action: z.object({ cup: z.int() }),
    setUp: ({ random }) => ({ pea: random.int(4), named: null }),
    legalActions: () => names,
    apply: ({ pea }, { cup }) => ({ pea, named: cup }),
    outcome: ({ pea, named }) => (named === null ? null : { winner: Number(named !== pea) }),
    ...hiding,
  });
}

test('a bot finds a pea that is in view, and chooses alike wherever a hidden one lies', () => {
  const choices = (game) => {
    const match = start(game, 1);
    const withPea = (pea) => ({ ...match, state: { ...match.state, game: { pea, named: null } } });
    return [0, 1, 2, 3].map((pea) => ask(game, withPea(pea), { repeatable: true }).cup);
  };
  const hidden = { view: ({ named }) => ({ named }), guess: ({ named }, _, random) => ({ named, pea: random.int(4) }) };
  expect(choices(cups({}))).toEqual([0, 1, 2, 3]);
  expect(new Set(choices(cups(hidden))).size).toBe(1);
});

test('a bot answers within its budget, even if not one playout fits in it', () => {
  let nowMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  const { definition } = fourInARow;
  const slow = defineGame({
    ...definition,
    apply(...given) {
      nowMs += 4;
      return definition.apply(...given);
    },
  });
  for (const budgetMs of [20, 1000]) {
    const askedAt = nowMs;
    expect(ask(slow, start(slow, 1), { budgetMs })).toEqual({ column: expect.any(Number) });
    expect(nowMs - askedAt).toBeLessThan(budgetMs);
  }
  clock.mockRestore();
});

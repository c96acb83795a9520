import { turnConformance } from '@ludoteca/engine/conformance';
import { expect, test } from 'vitest';
import game from '.';
import { MOST_TAKEN, rules } from './rules';

const harness = {
  scenarios: [{ seats: 2 }, { seats: 2, options: { stones: 5 } }],
  legalAction: (state, _seat, random) => ({ type: 'take', count: 1 + random.int(Math.min(MOST_TAKEN, state.stones)) }),
  changeSecrets: null,
};

test.each(turnConformance(game, harness))('$name', ({ run }) => run());

const twoLeft = { stones: 2, turn: 0, turnMs: 30_000, deadline: 30_000 };
const take = (count, seat) => rules.apply(twoLeft, { type: 'take', count }, { seat, now: 0 });

test('whoever takes the last stone wins', () => {
  expect(rules.outcome(take(1, 0).state)).toBeNull();
  expect(rules.outcome(take(2, 0).state)).toEqual({ reason: 'last-stone', ranks: [1, 2] });
});

test('nobody takes out of turn, or more than is there', () => {
  expect(take(1, 1)).toMatchObject({ refused: 'not-your-turn' });
  expect(take(3, 0)).toMatchObject({ refused: 'too-few-stones' });
});

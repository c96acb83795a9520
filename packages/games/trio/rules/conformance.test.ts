import { turnConformance } from '@ludoteca/engine/conformance';
import { describe, expect, test } from 'vitest';
import trio from '.';
import { trioRules } from './rules';

const harness = {
  scenarios: [{ seats: 3 }, { seats: 2, options: { cards: 40, turnMs: 300 } }],
  legalAction: (state, seat, random) =>
    state.die === null ? { type: 'roll' } : { type: 'play', card: random.pick(state.hands[seat]) },
  changeSecrets: (state, viewer, random) => ({
    ...state,
    hands: state.hands.map((hand, seat) => (seat === viewer ? hand : hand.map(() => 1 + random.int(9)))),
  }),
};

test.each(turnConformance(trio, harness))('$name', ({ run }) => run());

describe('the suite catches', () => {
  const faults = {
    'a leaked hand': ['secrets', { view: (state, viewer) => ({ ...trioRules.view(state, viewer), all: state.hands }) }],
    'unseeded chance': [
      'same log',
      { setUp: (setup, random) => ({ ...trioRules.setUp(setup, random), scores: [++calls, 0, 0] }) },
    ],
    'a changed argument': ['ends', { toAct: (state) => [state.turn % state.hands.length], apply: mutatingApply }],
    'an illegal default action': ['default action', { defaultAction: () => ({ type: 'play', card: 99 }) }],
  };
  let calls = 0;
  function mutatingApply(state, action, context) {
    state.scores[0] += 1;
    return trioRules.apply(state, action, context);
  }

  test.each(Object.entries(faults))('%s', (_, [checkName, broken]) => {
    const game = { ...trio, versions: [{ ...trioRules, ...broken }] };
    const scenarios = [{ seats: 3, options: { turnMs: null } }];
    const check = turnConformance(game, { ...harness, scenarios }).find(({ name }) => name.includes(checkName));
    expect(check).toBeDefined();
    expect(() => check.run()).toThrow(/shows a secret|another state|changed the state|was refused/);
  });
});

import { fastRandom } from '@ludoteca/engine';
import { expect, test, vi } from 'vitest';
import { ostrichRules as rules } from '../rules/rules';
import server from '../server';

function play(bots, options, seed, budgetMs = 1000) {
  const random = fastRandom(seed);
  let state = rules.setUp({ options: rules.options.parse(options), seats: bots.map((bot) => ({ bot })) }, random);
  while (!rules.outcome(state)) {
    const [seat] = rules.toAct(state);
    const action = server.bots[bots[seat]].choose({ view: rules.view(state, seat), seat, random, budgetMs });
    const step = rules.apply(state, rules.action.parse(action), { seat, now: 0, random });
    if (step.refused) throw new Error(`${bots[seat]} was refused: ${step.refused}`);
    state = step.state;
  }
  return rules.outcome(state).ranks;
}

test.each([
  ['prediction', 'random'],
  ['black-die', 'prediction'],
  ['expert', 'black-die'],
])('%s wins at least 60 in 100 decided duels against %s', (stronger, weaker) => {
  const duels = Array.from({ length: 80 }, (_, seed) =>
    seed % 2 === 0 ? play([stronger, weaker], {}, seed) : play([weaker, stronger], {}, seed).reverse(),
  );
  const decided = duels.filter(([a, b]) => a !== b);
  expect(decided.filter(([rank]) => rank === 1).length / decided.length).toBeGreaterThanOrEqual(0.6);
});

test.each([{ track: 'nuba', redDice: 5 }, { track: 'noamomi', doubling: 'last' }, { track: 'random' }])(
  'all four play a legal party with %j',
  (options) => expect(play(Object.keys(server.bots), options, 1)).toContain(1),
);

test('the expert makes fewer guesses on a short budget, and still plays a legal race', () => {
  const random = fastRandom(1);
  const start = rules.setUp(
    { options: rules.options.parse({}), seats: [{ bot: 'expert' }, { bot: 'expert' }] },
    random,
  );
  const { state } = rules.apply(start, { type: 'roll' }, { seat: 0, now: 0, random });
  const guessesIn = (budgetMs) => {
    const int = vi.fn((below) => random.int(below));
    server.bots.expert.choose({ view: rules.view(state, 0), seat: 0, random: { float: () => 0, int }, budgetMs });
    return int.mock.calls.length;
  };
  expect([guessesIn(1000), guessesIn(20)]).toEqual([64, 20]);
  expect(play(['expert', 'random'], {}, 1, 20)).toContain(1);
});

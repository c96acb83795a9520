import { solutionFrom } from '@ludoteca/engine';
import { puzzleConformance } from '@ludoteca/engine/conformance';
import { expect, test } from 'vitest';
import ticTacToe from '../../template/rules';
import { defineGame, serverOf } from '..';

const withPuzzles = (lines, changes) => {
  const puzzles = lines.map((cells) => ({ after: [...cells].map((cell) => ({ cell: Number(cell) })) }));
  return serverOf(defineGame({ ...ticTacToe.definition, puzzles, ...changes })).puzzles;
};
const check = async (rules) => {
  for (const { run } of puzzleConformance(rules)) await run();
};

// X X .    X O .
// O O .    . X .
// . . .    . . O
const [IN_ONE, FORK] = ['0314', '0148'];

test('the kit finds the quickest win, and grades it by its length', () => {
  const rules = withPuzzles([IN_ONE, FORK]);
  const solved = rules.list().map(({ data, rating }) => [rating, solutionFrom(rules, rules.start(data)).length]);
  expect(solved).toEqual([
    [700, 1],
    [1100, 2],
  ]);
});

test('either fork is right, a slower win is wrong, and an illegal action is refused', () => {
  const rules = withPuzzles([FORK]);
  const start = rules.start(rules.list()[0].data);
  const answers = [0, 2, 3, 5, 6, 7].map((cell) => rules.step(start, { cell })).map((it) => it.verdict ?? it.refused);
  expect(answers).toEqual(['taken', 'wrong', 'right', 'wrong', 'right', 'wrong']);

  const { state, via } = rules.step(start, { cell: 3 });
  expect([...via, state].map((each) => rules.view(each))).toMatchObject([
    { seat: 0, toAct: 1, legalActions: [], last: { seat: 0 } },
    { seat: 0, toAct: 0, last: { seat: 1 } },
  ]);
  expect(rules.view(start)).not.toHaveProperty('length');
});

test.each([
  ['a draw', [FORK, '04'], 'Puzzle 2: The seat to act has no certain win'],
  ['an illegal action', ['00'], 'Puzzle 1: Action 2, {"cell":0}, is not legal'],
  ['a finished match', ['03142'], 'over already'],
  ['a repeat', [FORK, '4801'], 'Puzzle 2 is the same as puzzle 1'],
])('the check names %s', async (_, lines, fault) => {
  await expect(check(withPuzzles(lines))).rejects.toThrow(fault);
});

test('chance and secrets leave no win certain', async () => {
  const apply = (state, action, turn) => ({
    ...ticTacToe.definition.apply(state, action, turn),
    die: turn.random.int(6),
  });
  await expect(check(withPuzzles([FORK], { apply }))).rejects.toThrow('draws on chance');
  expect(() => withPuzzles([FORK], { view: (state) => state, guess: (view) => view })).toThrow('without "view"');
});

test('the check fails puzzle rules whose answer is wrong, or that change their state', async () => {
  const rules = withPuzzles([IN_ONE]);
  await check(rules);
  await expect(check({ ...rules, answer: () => ({ cell: 8 }) })).rejects.toThrow('{"cell":8}, is wrong');
  const step = (state, action) => {
    const next = rules.step(state, action);
    Object.assign(state, next.state);
    return next;
  };
  await expect(check({ ...rules, step })).rejects.toThrow('must not change');
  await expect(check({ ...rules, generate: () => null })).rejects.toThrow('gave no puzzle');
});

import { simpleConformance } from 'ludoteca/kit/conformance';
import { expect, test } from 'vitest';
import game from './rules';

const { setUp, apply, outcome } = game.definition;
/** The board after these columns have been played in turn. */
const after = (drops) =>
  [...drops].reduce((board, column, turn) => apply(board, { column: Number(column) }, { seat: turn % 2 }), setUp());

test.each(simpleConformance(game))('$name', ({ run }) => run());

test.each([
  ['across', '0011223', 0],
  ['upright', '01010121', 1],
  ['rising', '01122323363', 0],
  ['falling', '65544343303', 0],
  ['by filling a gap', '0011332', 0],
])('four %s wins', (_, drops, winner) => {
  expect(outcome(after(drops.slice(0, -1)))).toBeNull();
  expect(outcome(after(drops))).toEqual({ winner, reason: 'four' });
});

test('the winning discs are marked', () => {
  expect(after('0011332').line).toEqual([0, 1, 2, 3].map((column) => ({ column, row: 0 })));
});

test('a column takes six discs', () => {
  expect(after('0000000')).toMatchObject({ refused: 'column-full' });
});

test('a full frame is a draw', () => {
  expect(outcome(after('000000111111222222433333344444555555666666'))).toEqual({ winner: null, reason: 'full' });
});

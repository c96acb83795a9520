import { expect, test } from 'vitest';
import { crosstable } from './testing';
import { tieBreaksOf } from './tie-breaks';

const table = (rows) => [...tieBreaksOf(crosstable(rows).players).values()].map(Object.values);

test('Buchholz adds up the opponents’ scores, and Sonneborn–Berger weighs them by the result', () => {
  expect(table(['3w1 2b=', '4b1 1w=', '1b0 4w1', '2w0 3b0'])).toEqual([
    [1.5, 2.5, 1.75, 1],
    [1.5, 1.5, 0.75, 1],
    [1.5, 1.5, 0, 1],
    [1.5, 2.5, 0, 0],
  ]);
});

test('rounds after a withdrawal are draws to the opponents, and a bye is a game against a dummy', () => {
  // The first player's opposition: 4 with two draws (1), 2 (2), and a dummy of 3 points capped at half the rounds (1.5).
  expect(table(['4w1 2b1 U', '3b1 1w0 3w1', '2w0 U 2b0', '1b0 Z Z'])[0]).toEqual([3.5, 4.5, 4.5, 3]);
});

test('a forfeit’s dummy has no more than the absent opponent, and a missed round is the one cut', () => {
  const [winner, , absentee] = table(['2w1 3b+', '1b0 4w0', '4w1 1w-', '3b0 2b1']);
  expect(winner).toEqual([1, 1, 1, 2]);
  expect(absentee).toEqual([1, 2, 1, 1]);
  expect(table(['2w1 H 3b1', '1b0 3w0 Z', 'U 2b1 1w0'])[0].slice(0, 2)).toEqual([2.5, 4]);
});

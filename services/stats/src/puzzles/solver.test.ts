import { fastRandom } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import { afterRated, afterSolvingOn, NEW_SOLVER, standingOn } from './solver';

test.each([400, 1000, 2200])('a solver of strength %i comes to be rated about so', (strength) => {
  const random = fastRandom(strength);
  let solver = NEW_SOLVER;
  for (let count = 0; count < 200; count++) {
    const chance = 1 / (1 + 10 ** ((solver.rating - strength) / 400));
    solver = afterRated(solver, solver.rating, random.float() < chance);
  }
  expect(Math.abs(solver.rating - strength)).toBeLessThan(150);
});

test('a day counts once, across a year’s end, and a clock that steps back takes nothing', () => {
  const solver = ['2027-12-31', '2027-12-31', '2028-01-01', '2027-12-31'].reduce(afterSolvingOn, NEW_SOLVER);
  expect(['2028-01-01', '2028-01-02', '2028-01-03'].map((day) => standingOn(solver, day).streak)).toEqual([2, 2, 0]);
});

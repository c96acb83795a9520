import { expect, test } from 'vitest';
import { moveTo, newRace } from './race';
import { PREDICTIONS, scoreOf } from './score';
import { TRACKS } from './tracks';

const prediction = { podium: [1, 2, 3], straggler: 4 };
const finished = (order) => order.reduce((race, ostrich) => moveTo(race, ostrich, 'finish'), newRace(TRACKS.teda));

test('every finishing order together gives exactly the possible scores', () => {
  const totals = PREDICTIONS.flatMap(({ podium, straggler }) =>
    [[], [straggler]].map((scared) => scoreOf(prediction, { ...finished(podium), scared }, 'scared').total),
  );
  expect(PREDICTIONS).toHaveLength(120);
  expect([...new Set(totals)].sort((a, b) => a - b)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 24]);
});

test('a score says how it adds up', () => {
  const race = { ...finished([1, 5, 2]), scared: [4] };
  expect(scoreOf(prediction, race, 'scared')).toEqual({ places: [5, 2, 0], doubled: true, total: 14 });
});

test('the printed rule doubles for a straggler that is last, scared or not', () => {
  const race = finished([1, 2, 3]);
  const ahead = (ostrich) => moveTo(race, ostrich, { row: 0, lane: 0 });
  expect(scoreOf(prediction, ahead(5), 'last').total).toBe(24);
  expect(scoreOf(prediction, race, 'last').total).toBe(24);
  expect(scoreOf(prediction, { ...ahead(4), scared: [4] }, 'last').total).toBe(12);
});

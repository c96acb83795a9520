import { expect, test } from 'vitest';
import { splitIntoMatches } from './seating';

const among =
  (pairs) =>
  (...two) =>
    pairs.includes(two.sort().join(''));
const split = (users, seats, { apart = [], met = [] } = {}) =>
  splitIntoMatches([...users], seats, { areApart: among(apart), haveJustMet: among(met) }).map((match) =>
    match.join(''),
  );

test('an odd class leaves one over, and larger matches are filled evenly', () => {
  expect(split('abcde', 2)).toEqual(['ab', 'cd', 'e']);
  expect(split('abcde', 4)).toEqual(['abc', 'de']);
  expect(split('abcdefghi', 4)).toEqual(['abc', 'def', 'ghi']);
});

test('a block always parts two pupils, and a recent match does when it can', () => {
  expect(split('abcd', 2, { apart: ['ab'] })).toEqual(['ac', 'bd']);
  expect(split('ab', 2, { apart: ['ab'] })).toEqual(['a', 'b']);
  expect(split('abcd', 2, { met: ['ab', 'cd'] })).toEqual(['ac', 'bd']);
  expect(split('ab', 2, { met: ['ab'] })).toEqual(['ab']);
});

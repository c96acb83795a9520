import { expect, test } from 'vitest';
import { asSet, isGroup, isRun, setValue } from './sets';
import { tiles } from './testing';

test('a group is three or four of a number, and takes each colour once', () => {
  expect(isGroup(tiles('r13 g13 k13'))).toBe(true);
  expect(isGroup(tiles('r13 J k13 b13'))).toBe(true);
  expect(isGroup(tiles('r13 k13 k13b'))).toBe(false);
  expect(isGroup(tiles('r13 k13'))).toBe(false);
  expect(isGroup(tiles('r13 g13 k13 b13 J'))).toBe(false);
  expect(isGroup(tiles('r13 g13 k12'))).toBe(false);
});

test('a run is three or more in a row, in one colour, from 1 to 13', () => {
  expect(isRun(tiles('b1 b2 b3'))).toBe(true);
  expect(isRun(tiles('b1 J Jb b4'))).toBe(true);
  expect(isRun(tiles('b1 r2 b3'))).toBe(false);
  expect(isRun(tiles('b12 b13 b1'))).toBe(false);
  expect(isRun(tiles('b12 b13 J'))).toBe(false);
  expect(isRun(tiles('J b1 b2'))).toBe(false);
});

test.each([
  ['r6 r4 r5', 'r4 r5 r6'],
  ['r4 r6 J', 'r4 J r6'],
  ['r4 r5 J r6', 'r4 r5 r6 J'],
  ['r12 r13 J', 'J r12 r13'],
  ['J r4 r5', 'J r4 r5'],
])('%s is put in order as %s', (given, ordered) => {
  expect(asSet(tiles(given))).toEqual(tiles(ordered));
});

test.each(['r4 r7 J', 'r4 r4b r5', 'r4 b5 r6', 'J Jb', ''])('no order makes a set of "%s"', (given) => {
  expect(asSet(tiles(given))).toBeNull();
});

test.each([
  ['k10 b10 J', 30],
  ['J r9 r10', 27],
  ['r9 r10 J', 30],
  ['r9 J Jb', 30],
  ['J Jb r10', 30],
])('%s is worth %i: a joker counts as the tile it stands for', (set, value) => {
  expect(setValue(tiles(set))).toBe(value);
});

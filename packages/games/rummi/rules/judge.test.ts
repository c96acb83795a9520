import { describe, expect, test } from 'vitest';
import { judgePlay } from './judge';
import { sets, tiles } from './testing';

const judge = (table, rack, proposed, opened = true) => {
  const verdict = judgePlay({ table: sets(table), rack: tiles(rack), opened }, sets(proposed));
  return verdict.refused ?? verdict.laid.length;
};

describe('an opening', () => {
  test('needs 30 points, from one set or several', () => {
    expect(judge('', 'r9 r10 r11', 'r9 r10 r11', false)).toBe(3);
    expect(judge('', 'r8 r9 r10 k1 b1 g1', 'r8 r9 r10 | k1 b1 g1', false)).toBe(6);
    expect(judge('', 'r2 r3 r4 k5 b5 g5 r5', 'r2 r3 r4 | k5 b5 g5 r5', false)).toBe('opening-too-low');
  });

  test('counts nothing that is on the table', () => {
    expect(judge('k11 k12 k13', 'r1 r2 r3', 'k11 k12 k13 | r1 r2 r3', false)).toBe('opening-too-low');
  });

  test('may not touch the table, even once it has its 30', () => {
    expect(judge('b1 b2 b3', 'r9 r10 r11 b4', 'b1 b2 b3 b4 | r9 r10 r11', false)).toBe('open-first');
    expect(judge('b1 b2 b3 | b4 b5 b6', 'r9 r10 r11', 'b1 b2 b3 b4 b5 b6 | r9 r10 r11', false)).toBe('open-first');
  });
});

describe('after opening, a player may', () => {
  test.each([
    ['extend a run', 'b4 b5 b6', 'b3 b7', 'b3 b4 b5 b6 b7', 2],
    ['take a fourth tile', 'k4 b4 g4 r4', 'b3 b5', 'k4 g4 r4 | b3 b4 b5', 2],
    ['split a run', 'r4 r5 r6 r7 r8', 'r6b', 'r4 r5 r6 | r6b r7 r8', 1],
    ['free a joker with either missing colour', 'k3 b3 J', 'g3 r7 r8', 'k3 b3 g3 | r7 r8 J', 3],
    ['free a joker with a table tile', 'r2 J r4 | k3 b3 g3 r3', 'k9 b9', 'r2 r3 r4 | k3 b3 g3 | k9 b9 J', 2],
  ])('%s', (_, table, rack, proposed, laid) => {
    expect(judge(table, rack, proposed)).toBe(laid);
  });
});

test.each([
  ['invalid-set', 'r4 r5 r6', 'r8', 'r4 r5 r6 r8'],
  ['nothing-laid', 'r1 r2 r3 r4 r5 r6', 'k1', 'r1 r2 r3 | r4 r5 r6'],
  ['tile-taken', 'k3 b3 J', 'g3', 'k3 b3 g3'],
])('a turn is refused as %s', (reason, table, rack, proposed) => {
  expect(judge(table, rack, proposed)).toBe(reason);
});

import { expect, test } from 'vitest';
import { playTimeOf } from './play-time';

const minutesFor = (...minutes) => playTimeOf({ entries: minutes.map((minute) => ({ at: minute * 60_000 })) }) / 60_000;

test('time played runs to the last entry, but a night away from the board counts as three minutes', () => {
  expect(minutesFor(1, 2, 4.5)).toBe(4.5);
  expect(minutesFor(1, 600, 601)).toBe(5);
});

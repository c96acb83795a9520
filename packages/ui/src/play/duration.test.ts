import { expect, test } from 'vitest';
import { formatDuration } from './duration';

test.each([
  [-5, 0, '0:00'],
  [59_999, 0, '0:59'],
  [9_999, 1, '0:09.9'],
  [61_005, 3, '1:01.005'],
  [3_725_000, 0, '1:02:05'],
])('%i ms with %i decimals reads %s', (ms, decimals, text) => {
  expect(formatDuration(ms, decimals)).toBe(text);
});

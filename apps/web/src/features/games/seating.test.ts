import { expect, test } from 'vitest';
import { seatAmong } from './seating';

const order = (...args) => seatAmong(...args).map((seat) => seat.bot ?? 'me');

test('the player takes the chosen seat, or the last if the table has shrunk', () => {
  expect(order(['a', 'b'], 1)).toEqual(['a', 'me', 'b']);
  expect(order(['a'], 3)).toEqual(['a', 'me']);
});

test('a lot can give any seat', () => {
  expect([0, 0.5, 0.999].map((chance) => order(['a', 'b'], 'lot', () => chance).indexOf('me'))).toEqual([0, 1, 2]);
});

import { expect, test } from 'vitest';
import { linesOf } from './basket';

const shopAt = (level) => ({ goods: [{ id: 'speed', prices: [30, 90, 180], level }] });

test('a basket is priced level by level', () => {
  expect(linesOf({ speed: 3 }, shopAt(1))).toEqual([{ id: 'speed', from: 1, to: 3, price: 270 }]);
});

test('levels that were bought meanwhile drop out of it', () => {
  expect(linesOf({ speed: 1 }, shopAt(2))).toEqual([]);
  expect(linesOf({}, shopAt(0))).toEqual([]);
});

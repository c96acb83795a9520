import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cheapestPairs } from './matching';

function cheapestByTrying([first, ...rest], costOf) {
  if (first === undefined) return 0;
  const without = (mate) => rest.filter((other) => other !== mate);
  return Math.min(...rest.map((mate) => (costOf(first, mate) ?? Infinity) + cheapestByTrying(without(mate), costOf)));
}

test('the pairs cost as little as the best of all pairings, and are missing only if there is none', () => {
  const costs = fc.array(fc.option(fc.nat(30), { freq: 3 }), { minLength: 100, maxLength: 100 });
  fc.assert(
    fc.property(fc.constantFrom(3, 6, 8, 10), costs, (size, table) => {
      const items = Array.from({ length: size }, (_, at) => at);
      const costOf = (a, b) => table[a * 10 + b];
      const pairs = cheapestPairs(items, (a, b) => (costOf(a, b) === null ? null : BigInt(costOf(a, b))));
      if (pairs) expect(pairs.flat().toSorted()).toEqual(items);
      const total = pairs?.reduce((sum, [a, b]) => sum + (costOf(a, b) ?? Number.NaN), 0) ?? Infinity;
      expect(total).toBe(cheapestByTrying(items, costOf));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChanges, changesBetween } from './view-changes';

const overTheWire = (value) => JSON.parse(JSON.stringify(value));
/** Makes whatever holds it worth changing piecemeal. */
const BALLAST = 'x'.repeat(2000);

/** Few keys and values, so that two views have much in common. */
const { part } = fc.letrec((tie) => ({
  part: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'é', null, undefined, Number.NaN, new Date(0), new Date(1), BALLAST),
    fc.array(tie('part'), { maxLength: 4 }).map((items) => [BALLAST, ...items]),
    fc
      .array(fc.tuple(fc.constantFrom('a', 'b', '', '7', '3', '~1', 'a/b', 'constructor', '__proto__'), tie('part')), {
        maxLength: 4,
      })
      .map((fields) => Object.fromEntries([['ballast', BALLAST], ...fields])),
  ),
}));

test('changes give the very JSON of the next view, whatever the two hold', () => {
  const operations = new Set();
  const property = fc.property(part, part, (one, other) => {
    const [before, after] = [one, other].map((part) => ({ ballast: BALLAST, part }));
    const view = overTheWire(before);
    const changes = overTheWire(changesBetween(before, after));
    applyChanges(view, changes);
    expect(JSON.stringify(view)).toBe(JSON.stringify(after));
    for (const { op } of changes) operations.add(op);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect([...operations].sort()).toEqual(['add', 'remove', 'replace']);
});

test('a list that grows sends its new item, and one that is all different is sent whole', () => {
  const moves = Array.from({ length: 100 }, (_, ply) => ({ ply }));
  const before = { moves, legal: ['a2a3', 'a2a4', 'b2b3'] };
  const after = { moves: [...overTheWire(moves), { ply: 100 }], legal: ['a7a6', 'a7a5'] };
  expect(changesBetween(before, after)).toEqual([
    { op: 'add', path: '/moves/100', value: { ply: 100 } },
    { op: 'replace', path: '/legal', value: ['a7a6', 'a7a5'] },
  ]);
  expect(changesBetween(before, overTheWire(before))).toEqual([]);
  expect(changesBetween({ count: 1 }, { count: 2 })).toBeNull();
});

test('a change cannot reach what every object shares', () => {
  expect(() => applyChanges({}, [{ op: 'add', path: '/__proto__/polluted', value: 1 }])).toThrow();
  expect({}.polluted).toBeUndefined();
});

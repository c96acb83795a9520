import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptedGap, formGroups } from './pairing';

const POLICY = { gap: 200, gapPerSecond: 30, shortStartMs: 10_000 };
const TWO = { min: 2, max: 2 };
const NOW = 1_000_000;

function ticket(userId, skill, waitedSeconds = 0, more = {}) {
  const since = NOW - waitedSeconds * 1000;
  return { userId, skill, since, provisional: false, blocked: new Set(), lastOpponents: [], ...more };
}

const groupsOf = (tickets, seats = TWO) =>
  formGroups(tickets, seats, POLICY, NOW).map((group) => group.map(({ userId }) => userId).join(' '));

test('whoever has waited longest takes the nearest in skill', () => {
  expect(groupsOf([ticket('far', 1600), ticket('near', 1450), ticket('first', 1500, 5)])).toEqual(['first near']);
});

test('the gap widens with waiting, and both must accept it', () => {
  expect(groupsOf([ticket('a', 1500, 9), ticket('b', 2000, 9)])).toEqual([]);
  expect(groupsOf([ticket('a', 1500, 60), ticket('b', 2000, 9)])).toEqual([]);
  expect(groupsOf([ticket('a', 1500, 60), ticket('b', 2000, 10)])).toEqual(['a b']);
});

test('provisional ratings start with twice the gap', () => {
  const provisional = { provisional: true };
  expect(groupsOf([ticket('a', 1300, 0, provisional), ticket('b', 1700, 0, provisional)])).toEqual(['a b']);
});

test('a block holds in both directions, however many are blocked', () => {
  const pests = Array.from({ length: 200 }, (_, at) => ticket(`pest${at}`, 1500));
  const blocked = new Set(pests.map(({ userId }) => userId));
  expect(groupsOf([ticket('a', 1500, 9, { blocked }), ...pests, ticket('b', 1600)])[0]).toBe('a b');
  expect(groupsOf([ticket('pest0', 1500, 99), ticket('a', 1500, 9, { blocked })])).toEqual([]);
});

test('an instant repeat happens only when there is no choice', () => {
  const again = [ticket('a', 1500, 2, { lastOpponents: ['b'] }), ticket('b', 1500, 1, { lastOpponents: ['a'] })];
  expect(groupsOf([...again, ticket('c', 1650)])).toEqual(['a c']);
  expect(groupsOf(again)).toEqual(['a b']);
});

test('a full table starts at once, and a short one after a wait', () => {
  const crowd = (count, waited) =>
    Array.from({ length: count }, (_, at) => ticket(`${at}`, 1500 + at, at ? 0 : waited));
  const seats = { min: 3, max: 8 };
  expect(groupsOf(crowd(9, 1), seats)).toEqual(['0 1 2 3 4 5 6 7']);
  expect(groupsOf(crowd(7, 9), seats)).toEqual([]);
  expect(groupsOf(crowd(3, 10), seats)).toEqual(['0 1 2']);
  expect(groupsOf(crowd(2, 99), seats)).toEqual([]);
});

test('in any queue, nobody is seated twice, every group is acceptable, and no pair that could play is left', () => {
  const wish = fc.record({
    skill: fc.integer({ min: 800, max: 2400 }),
    waited: fc.nat(20),
    blocks: fc.array(fc.nat(30), { maxLength: 4 }),
    met: fc.array(fc.nat(30), { maxLength: 2 }),
  });
  const suit = (a, b) =>
    Math.abs(a.skill - b.skill) <= Math.min(acceptedGap(a, POLICY, NOW), acceptedGap(b, POLICY, NOW)) &&
    !a.blocked.has(b.userId) &&
    !b.blocked.has(a.userId);
  const pairsOf = (list) => list.flatMap((a, at) => list.slice(at + 1).map((b) => [a, b]));

  const property = fc.property(
    fc.array(wish, { maxLength: 30, size: 'max' }),
    fc.integer({ min: 2, max: 8 }),
    (wishes, max) => {
      const tickets = wishes.map(({ skill, waited, blocks, met }, at) =>
        ticket(`${at}`, skill, waited, { blocked: new Set(blocks.map(String)), lastOpponents: met.map(String) }),
      );
      const groups = formGroups(tickets, { min: 2, max }, POLICY, NOW);
      const seated = new Set(groups.flat());
      expect(seated.size).toBe(groups.flat().length);
      expect(groups.every((group) => group.length >= 2 && group.length <= max)).toBe(true);
      expect(groups.flatMap(pairsOf).every(([a, b]) => suit(a, b))).toBe(true);
      const left = tickets.filter((one) => !seated.has(one));
      if (max === 2) expect(pairsOf(left).some(([a, b]) => suit(a, b))).toBe(false);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 300 });
});

import { rate } from 'openskill';
import { expect, test } from 'vitest';
import { beliefsAfter, cautiousRating, NEWCOMER } from './scale';

/** Every way in which so many can finish, ties included, best first. */
function finishes(seats) {
  if (seats === 1) return [[1]];
  return finishes(seats - 1).flatMap((ranks) => [
    [...ranks, ranks.at(-1)],
    [...ranks, seats],
  ]);
}

/** Regular play brings sigma down to about 1.5. */
const EQUALS = [NEWCOMER, { mu: 12, sigma: 5 }, { mu: 31.7, sigma: 3 }, { mu: 40, sigma: 1.4 }];

test.each([2, 3, 4, 5, 6, 7, 8])('among %i equals a better place earns more, and a tie the same', (seats) => {
  for (const belief of EQUALS) {
    for (const finish of finishes(seats)) {
      for (const ranks of [finish, finish.toReversed(), [...finish.slice(1), finish[0]]]) {
        const ratings = beliefsAfter(ranks.map((rank) => ({ belief, rank }))).map(cautiousRating);
        const ranksByRating = ratings.map((own) => 1 + ratings.filter((other) => other > own).length);
        expect(ranksByRating).toEqual(ranks);
      }
    }
  }
});

test('two players get exactly what openskill gives them', () => {
  for (const one of EQUALS) {
    for (const other of EQUALS) {
      for (const rank of [...finishes(2), [2, 1]]) {
        const duel = [one, other].map((belief, seat) => ({ belief, rank: rank[seat] }));
        expect(beliefsAfter(duel)).toEqual(rate([[one], [other]], { rank }).flat());
      }
    }
  }
});

test('winning a crowded match is worth as much as winning a duel', () => {
  const winner = (ranks) => cautiousRating(beliefsAfter(ranks.map((rank) => ({ belief: NEWCOMER, rank })))[0]);
  expect([winner([1, 2]), winner([1, 2, 3, 4, 5, 6, 7, 8])]).toEqual([1138, 1138]);
});

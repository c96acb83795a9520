import { expect, test } from 'vitest';
import { boardsOf, canDropRound, championsOf } from './pairings';

test('a champion whose account is deleted is still the champion, if they had scored', () => {
  const gone = { player: null, rank: 1, points: 2 };
  const second = { player: { id: 'ben' }, rank: 2, points: 1 };
  expect(championsOf({ format: 'swiss', winners: [], entrants: [gone, second] })).toEqual([gone]);
  expect(championsOf({ format: 'swiss', winners: [], entrants: [{ ...gone, points: 0 }] })).toEqual([]);
});

test('a Swiss can be shortened to the round that is being played, and no further', () => {
  expect([3, 2].map((rounds) => canDropRound({ rounds, pairings: [{ round: 2 }] }))).toEqual([true, false]);
  expect([2, 1].map((rounds) => canDropRound({ rounds, pairings: [] }))).toEqual([true, false]);
});

test('a bye takes no board, and a real board keeps its number', () => {
  const pairings = [
    { number: 1, round: 1, seeds: [1, null] },
    { number: 2, round: 1, seeds: [2, 3] },
    { number: 3, round: 2, seeds: [1, 2], board: 4 },
  ];
  expect(Object.fromEntries(boardsOf({ format: 'round-robin', pairings }))).toEqual({ 2: 1, 3: 4 });
});

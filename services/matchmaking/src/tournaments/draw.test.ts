import { describe, expect, test } from 'vitest';
import { makeDraw } from './draw';
import { conclude, promote, seatOrder } from './progress';
import { standingsOf } from './standings';

/** Plays a whole tournament. `play` gets the seeds in seat order, and says how their match ends. */
function playOut(format, players, play, withdrawn = []) {
  const { bouts } = makeDraw(format, players);
  for (;;) {
    promote(bouts, format, new Set(withdrawn), (bout) => {
      bout.status = 'due';
    });
    const due = bouts.filter(({ status }) => status === 'due');
    const playing = due.flatMap(({ seeds }) => seeds);
    expect(new Set(playing).size).toBe(playing.length);
    if (due.length === 0) break;
    for (const bout of due) {
      const ending = play(...seatOrder(bout, format, bout.matchIds.length));
      bout.matchIds.push('match');
      conclude(bout, ending, { format, replays: 2 });
    }
  }
  expect(bouts.every(({ result }) => result)).toBe(true);
  const standings = standingsOf(bouts, format);
  return { bouts, standings, ranks: Array.from({ length: players }, (_, at) => standings.get(at + 1).rank) };
}

const favouriteWins = (first, second) => ({ type: 'won', seat: first < second ? 0 : 1 });
const sizes = Array.from({ length: 19 }, (_, at) => at + 2);

describe('a knockout', () => {
  test('gives the byes to the best seeds', () => {
    const { bouts, ranks } = playOut('knockout', 5, favouriteWins);
    expect(bouts.map(({ seeds }) => seeds.join('-'))).toEqual(['1-', '4-5', '2-', '3-', '1-4', '2-3', '1-2']);
    expect(ranks).toEqual([1, 2, 3, 3, 5]);
  });

  test.each(sizes)('of %i takes one match fewer, and keeps the best two for the final', (players) => {
    const { bouts } = playOut('knockout', players, favouriteWins);
    expect(bouts.flatMap(({ matchIds }) => matchIds)).toHaveLength(players - 1);
    expect(bouts.at(-1).seeds).toEqual([1, 2]);
  });

  test('replays a draw with the seats swapped, and in the end favours the better seed', () => {
    const seatings = [];
    const { bouts } = playOut('knockout', 2, (...seeds) => seatings.push(seeds.join()) && { type: 'drawn' });
    expect(seatings).toEqual(['1,2', '2,1', '1,2']);
    expect(bouts[0].result).toEqual({ winner: 1, reason: 'seed' });
  });

  test('gives a replay to whoever wins it, whatever their seat', () => {
    const { ranks } = playOut('knockout', 2, (first) => (first === 1 ? { type: 'drawn' } : { type: 'won', seat: 0 }));
    expect(ranks).toEqual([2, 1]);
  });

  test('goes on when both players of a pairing have gone', () => {
    const { bouts, ranks } = playOut('knockout', 4, favouriteWins, [1, 4]);
    expect(bouts.at(-1).result).toEqual({ winner: 2, reason: 'bye' });
    expect(ranks).toEqual([3, 1, 3, 3]);
  });
});

describe('a round robin', () => {
  test.each(sizes)('of %i pairs everyone once, and shares out the first seat', (players) => {
    const { bouts, ranks } = playOut('round-robin', players, favouriteWins);
    expect(new Set(bouts.map(({ seeds }) => seeds.toSorted().join())).size).toBe((players * (players - 1)) / 2);
    expect(bouts).toHaveLength((players * (players - 1)) / 2);
    expect(ranks).toEqual(ranks.map((_, at) => at + 1));
    const firsts = ranks.map((seed) => bouts.filter(({ seeds }) => seeds[0] === seed).length);
    expect(Math.max(...firsts) - Math.min(...firsts)).toBeLessThanOrEqual(1);
  });

  test('gives half a point for a draw, and shares a rank that nothing separates', () => {
    const { standings } = playOut('round-robin', 3, () => ({ type: 'drawn' }));
    expect([...standings.values()]).toEqual(Array(3).fill({ points: 1, rank: 1 }));
  });

  test('breaks a tie by the strength of those beaten', () => {
    const beats = ['2>1', '1>3', '1>4', '2>3', '4>2', '3>4'];
    const { ranks } = playOut('round-robin', 4, (a, b) => ({ type: 'won', seat: beats.includes(`${a}>${b}`) ? 0 : 1 }));
    expect(ranks).toEqual([2, 1, 4, 3]);
  });
});

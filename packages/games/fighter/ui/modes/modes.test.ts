import { fastRandom } from '@ludoteca/engine';
import { describe, expect, test } from 'vitest';
import { afterWin, mergeProgress, NO_PROGRESS, resumable, startRun } from './arcade-run';
import { FORMATS, progressOf } from './bracket';

function playOut(format, size, scoreOf) {
  const scores = [];
  for (;;) {
    const progress = progressOf(format, size, scores);
    const next = progress.ties.find(({ score }) => !score);
    if (!next) return { champion: progress.champion, bouts: progress.ties.map(({ entrants }) => entrants.join('-')) };
    scores.push(scoreOf(...next.entrants));
  }
}
const laterWins = (a, b) => (a > b ? [2, 0] : [0, 2]);

describe('a tournament', () => {
  test('by knockout pairs entrants in the order picked', () => {
    expect(playOut('knockout', 4, laterWins)).toEqual({ bouts: ['0-1', '2-3', '1-3'], champion: 3 });
  });

  test('by knockout gives byes to those picked last', () => {
    expect(playOut('knockout', 5, laterWins).bouts).toEqual(['0-1', '1-2', '3-4', '2-4']);
  });

  test.each([2, 3, 4, 5, 6, 7, 8])('of %i in a round robin has every pair meet once', (size) => {
    const { bouts, champion } = playOut('league', size, laterWins);
    expect([bouts.length, new Set(bouts).size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
    expect(champion).toBe(size - 1);
  });

  test('that ends level goes by rounds, and then to a play-off', () => {
    const circle = (a, b) => ((a + 1) % 3 === b ? [2, 1] : [1, 2]);
    expect(playOut('league', 3, (a, b) => (a === 1 && b === 2 ? [2, 0] : circle(a, b)))).toMatchObject({ champion: 1 });
    expect(playOut('league', 3, circle).bouts).toHaveLength(5);
  });
});

describe('an arcade run', () => {
  const roster = ['a', 'b', 'c', 'd'];

  function opponents(seed) {
    const random = fastRandom(seed);
    const met = [];
    let save = { ...NO_PROGRESS, run: startRun('b', roster, random) };
    for (; save.run; save = afterWin(save, save.run, roster, random)) met.push(save.run.opponent);
    expect(save.cleared).toEqual(['b']);
    return met;
  }

  test('meets every other fighter once, in an order that varies', () => {
    const orders = [1, 2, 3, 4, 5, 6].map(opponents);
    for (const order of orders) expect(order.toSorted()).toEqual(['a', 'c', 'd']);
    expect(new Set(orders.map(String)).size).toBeGreaterThan(1);
  });

  test('that was saved copes with fighters that have been removed', () => {
    const save = { ...NO_PROGRESS, run: { fighter: 'a', opponent: 'gone', beaten: ['b'], continues: 0 } };
    expect(resumable(save, roster).opponent).toBe('c');
    expect(resumable(save, ['b', 'c'])).toBeNull();
  });
});

describe('arcade on two devices', () => {
  const runAs = (fighter, ...beaten) => ({ fighter, opponent: 'z', beaten, continues: 0 });
  const save = (run, ...cleared) => ({ version: 1, run, cleared });

  test('endings add up, and a page’s own run moves on without a question', () => {
    expect(mergeProgress(save(runAs('a'), 'b'), save(runAs('a', 'c'), 'd'), runAs('a'))).toEqual({
      merged: save(runAs('a', 'c'), 'b', 'd'),
      rival: null,
    });
  });

  test('a run played elsewhere is the player’s to give up, and outlasts one that ends here', () => {
    expect(mergeProgress(save(runAs('b', 'c')), save(runAs('a')), null).rival).toEqual(runAs('b', 'c'));
    expect(mergeProgress(save(runAs('b')), save(null, 'a'), runAs('a'))).toEqual({
      merged: save(runAs('b'), 'a'),
      rival: null,
    });
  });
});

test.each(FORMATS)('in a %s the first entrant is always on the left, where a lone player fights', (format) => {
  const random = fastRandom(5);
  for (let size = 2; size <= 8; size++) {
    const scores = [];
    while (progressOf(format, size, scores).champion === undefined)
      scores.push(
        random.pick([
          [1, 0],
          [0, 1],
        ]),
      );
    expect(progressOf(format, size, scores).ties.map(({ entrants }) => entrants[1])).not.toContain(0);
  }
});

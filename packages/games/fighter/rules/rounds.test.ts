import { describe, expect, test } from 'vitest';
import { BUILT_IN, Ring } from '../testing/ring';
import { rules } from '.';
import { assetsFrom } from './assets';
import { choosePacks } from './choose-packs';
import { LP, POINTER_SHIFT, RIGHT } from './pad';
import { SELECT_TICKS } from './select';

function knockOut(ring, ...seats) {
  ring.until(() => ring.fight.phase === 'fight');
  [ring.left.x, ring.right.x] = [-3000, 3000];
  for (const seat of seats) ring.fight.fighters[seat].life = 1;
  ring.play(seats.includes(1) ? '5+MP*6' : '5', seats.includes(0) ? '5+MP*6' : '5');
  ring.until(() => ring.fight.phase !== 'ending');
  return rules.outcome(ring.fight);
}

test('two knock-outs win a best of three', () => {
  const ring = new Ring();
  expect([knockOut(ring, 1), knockOut(ring, 0)]).toEqual([null, null]);
  expect(knockOut(ring, 0)).toEqual({ reason: 'knockout', ranks: [2, 1] });
});

test('on time, to the tick, the fuller bar wins, though it holds less life', () => {
  const ring = new Ring({ fighters: ['brom', 'zeca'], roundSeconds: 30 });
  ring.left.life -= 1;
  expect(ring.left.life).toBeGreaterThan(ring.right.life);
  expect(ring.until(() => ring.fight.phase === 'ending')).toBe(1800);
  expect(ring.fight).toMatchObject({ finish: 'time', wins: [0, 1] });
});

test('nothing lands once the round is over', () => {
  const ring = new Ring();
  ring.fight.clock = 3;
  expect(ring.play('5+MP*30').fight).toMatchObject({ winner: null, fighters: [{ life: 1000 }, { life: 1000 }] });
});

test('a double knock-out goes to nobody, and the cap ends a string of them', () => {
  const ring = new Ring();
  for (let round = 1; round < 5; round++) expect(knockOut(ring, 0, 1)).toBeNull();
  expect(knockOut(ring, 0, 1)).toEqual({ reason: 'draw', ranks: [1, 1] });
  expect(ring.fight).toMatchObject({ finish: 'double-knockout', wins: [0, 0], round: 5 });
});

test('one round won among draws wins the match', () => {
  const ring = new Ring();
  expect([knockOut(ring, 1), knockOut(ring, 0, 1)]).toEqual([null, null]);
  expect(knockOut(ring, 0, 1)).toEqual({ reason: 'rounds', ranks: [1, 2] });
});

describe('the select screen', () => {
  const assets = assetsFrom(BUILT_IN, rules.options.parse({}));
  const open = (bot = null) => rules.setUp({ seats: [{ bot: null }, { bot }] }, assets, 7);
  const hold = (fight, inputs, ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++) rules.step(fight, inputs, assets);
  };
  const point = (tile) => (tile + 1) << POINTER_SHIFT;

  test('takes a fighter each, by pad or pointer, then a stage', () => {
    const fight = open();
    hold(fight, [RIGHT, 0], 5);
    hold(fight, [LP, point(3)], 30);
    expect([fight.phase, fight.fighters.map(({ pack }) => pack)]).toEqual(['stage', [1, 3]]);
    hold(fight, [LP, 0], 40);
    expect(fight.choices[0].locked, 'a button still held chooses nothing').toBe(false);
    hold(fight, [point(2), point(2)], 30);
    expect([fight.phase, fight.stage]).toEqual(['intro', 2]);
  });

  test('waits for no bot, and for a person only so long', () => {
    const fight = open('easy');
    expect(fight.choices.map(({ locked }) => locked)).toEqual([false, true]);
    hold(fight, [point(30), 0], 2 * SELECT_TICKS);
    expect(fight.phase).toBe('intro');
  });
});

test('a match takes only the packs that it can use', () => {
  const installed = BUILT_IN.map(({ kind, id }) => ({ kind, id, hash: id }));
  const choose = (options, from = installed) => choosePacks(from, rules.options.parse(options));
  expect(choose({})).toHaveLength(installed.length);
  expect(choose({ fighters: ['zeca', 'mara'], stage: 'gym' }).map(({ id }) => id)).toEqual(['mara', 'zeca', 'gym']);
  expect(choose({ stage: 'moon' })).toMatchObject({ refused: 'unknown-pack' });
  expect(choose({}, [])).toMatchObject({ refused: 'nothing-installed' });
});

test('both fighters are placed from the deciding knock-out, while the winner is still celebrating', () => {
  const ring = new Ring();
  const placed = () => [0, 1].map((seat) => rules.isPlaced(ring.fight, seat, ring.assets));
  const afterEachRound = [1, 2].map(() => {
    ring.until(() => ring.fight.phase === 'fight');
    ring.right.life = 0;
    ring.until(() => ring.fight.phase === 'ending');
    return placed();
  });
  expect(afterEachRound).toEqual([
    [false, false],
    [true, true],
  ]);
  expect(rules.outcome(ring.fight)).toBeNull();
});

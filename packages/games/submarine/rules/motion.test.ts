import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hold, pool, raceOn, started } from '../testing/races';
import { length, UNIT } from './arithmetic';
import { current, rock, wheel } from './course/pieces';
import { clearanceAt } from './course/terrain';
import { courseOf, PLANS } from './courses';
import { byUpgrade, MAX_LEVEL, MODELS, RADIUS, STOCK, specsOf } from './craft';
import { DOWN, LEFT, RIGHT, UP } from './input';
import { FACTORY_PAINT } from './loadout';

const stock = specsOf('ictineo', STOCK);
const wall = rock([1000, -400, 14], [1000, 1200, 14]);

describe('steering', () => {
  test.each([RIGHT, DOWN, RIGHT | DOWN])('input %i reaches the top speed and no more', (input) => {
    const [submarine] = hold(started(raceOn(pool())), [input], 60).state.submarines;
    expect(length(submarine.vx, submarine.vy)).toBeGreaterThan(stock.speed - 5);
    expect(length(submarine.vx, submarine.vy)).toBeLessThanOrEqual(stock.speed);
  });

  test('with no input a submarine comes to rest', () => {
    const race = hold(hold(started(raceOn(pool())), [RIGHT | DOWN], 40), [0], 120);
    expect(race.state.submarines[0]).toMatchObject({ vx: 0, vy: 0 });
  });

  test('it faces the way it travels, not the way it pushes', () => {
    const race = hold(hold(started(raceOn(pool())), [RIGHT], 60), [LEFT], 5);
    expect(race.state.submarines[0].facing).toBe(1);
    expect(hold(race, [LEFT], 40).state.submarines[0].facing).toBe(-1);
  });

  test('it can leap from the water, but not fly', () => {
    const race = hold(started(raceOn(pool())), [UP], ({ submarines }) => submarines[0].y < -20 * UNIT);
    expect(Math.abs(hold(race, [UP], 600).state.submarines[0].y)).toBeLessThan(10 * UNIT);
  });

  test('a current carries an idle submarine', () => {
    const [submarine] = hold(started(raceOn(pool([current([200, 366], [900, 366], 150, 120)]))), [0], 60).state
      .submarines;
    expect(submarine.x / UNIT).toBeCloseTo(400 + 120, -1);
  });
});

describe('blows', () => {
  const struck = ({ submarines }) => submarines[0].blowTick > 0;

  test('rock bounces a submarine back, and a harder blow costs more hull', () => {
    const [fast] = hold(started(raceOn(pool([wall]))), [RIGHT], struck).state.submarines;
    const [slow] = hold(started(raceOn(pool([wall], { start: [935, 400] }))), [RIGHT], struck).state.submarines;
    expect(fast.vx).toBeLessThan(0);
    expect(slow.hull).toBeLessThan(stock.hull);
    expect(fast.hull).toBeLessThan(slow.hull);
  });

  test('a glancing blow keeps the speed along the wall', () => {
    const race = hold(started(raceOn(pool([], { start: [400, 900] }))), [RIGHT | DOWN], struck);
    expect(race.state.submarines[0].vx).toBeGreaterThan(700);
    expect(race.state.submarines[0].vy).toBeLessThan(0);
  });

  test('leaning on a wall costs nothing', () => {
    const race = hold(started(raceOn(pool([wall]))), [RIGHT], 400);
    const { hull } = race.state.submarines[0];
    expect(hold(race, [RIGHT], 400).state.submarines[0].hull).toBe(hull);
  });

  test('two submarines that meet head on bounce apart and suffer alike', () => {
    const race = started(raceOn(pool(), { seats: 2 }));
    const [left, right] = race.state.submarines;
    Object.assign(left, { x: 500 * UNIT, y: 400 * UNIT });
    Object.assign(right, { x: 1100 * UNIT, y: 400 * UNIT });
    hold(race, [RIGHT, LEFT], struck);
    expect(left.vx).toBeLessThan(0);
    expect(right.vx).toBe(-left.vx);
    expect(left.hull).toBeLessThan(stock.hull);
    expect(right.hull).toBe(left.hull);
  });

  test('a wheel strikes a submarine that lies still, the way that it turns', () => {
    const race = hold(started(raceOn(pool([wheel([400, 500], 170, 90, 1)]))), [0], struck);
    expect(race.state.submarines[0].vx).toBeGreaterThan(300);
  });
});

describe('rock is solid', () => {
  test('a boosted racer does not go through a thin wall', () => {
    const race = started(raceOn(pool([wall])));
    const [submarine] = race.state.submarines;
    for (let speed = 5; speed < 2000; speed += 7) {
      Object.assign(submarine, { x: 900 * UNIT, y: 400 * UNIT, vx: speed * UNIT, vy: 0, hull: 1e9 });
      hold(race, [RIGHT], 2);
      expect(submarine.x).toBeLessThan(1000 * UNIT);
    }
  });

  const speed = fc.integer({ min: -300 * UNIT, max: 300 * UNIT });
  const loadout = fc
    .record({ model: fc.constantFrom(...MODELS), level: fc.integer({ min: 0, max: MAX_LEVEL }) })
    .map(({ model, level }) => ({ model, paint: FACTORY_PAINT[model], levels: byUpgrade(() => level) }));
  const moves = fc.array(fc.tuple(fc.array(fc.nat(15), { minLength: 4, maxLength: 4 }), speed, speed), {
    minLength: 6,
  });

  test.each(Object.keys(PLANS))('on %s nobody ends up in it or stuck to it, at any speed or upgrade', (id) => {
    const course = courseOf(id);
    const spots = [...course.coins, ...course.checkpoints, ...course.wheels];
    const property = fc.property(loadout, fc.constantFrom(...spots), moves, (loadout, { x, y }, moves) => {
      const race = started(raceOn(id, { seats: 4, loadout }));
      const { submarines } = race.state;
      for (const submarine of submarines) Object.assign(submarine, { x, y, hull: 1e9 });
      let least = Number.POSITIVE_INFINITY;
      for (const [inputs, vx, vy] of moves) {
        Object.assign(submarines[0], { vx, vy });
        for (let tick = 0; tick < 40; tick++) {
          hold(race, inputs, 1);
          least = Math.min(least, ...submarines.map(({ x, y }) => clearanceAt(course.terrain, x, y)));
        }
      }
      expect(least).toBeGreaterThanOrEqual(RADIUS);

      const { x: endX, y: endY } = submarines[0];
      const getsAway = (input) => {
        const alone = started(raceOn(id));
        Object.assign(alone.state.submarines[0], { x: endX, y: endY });
        const [moved] = hold(alone, [input], 30).state.submarines;
        return length(moved.x - endX, moved.y - endY) > RADIUS;
      };
      expect([LEFT, RIGHT, UP, DOWN].some(getsAway)).toBe(true);
    });
    fc.assert(property, { seed: 1859, numRuns: 60 });
  });
});

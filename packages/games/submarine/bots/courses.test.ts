import { describe, expect, test } from 'vitest';
import { UNIT } from '../rules/arithmetic';
import { piecesOf, pointAt } from '../rules/course/build';
import { joinRoute, UNREACHABLE } from '../rules/course/chart';
import { clearanceAt, SKY } from '../rules/course/terrain';
import { CIRCUITS, courseOf, PLANS } from '../rules/courses';
import { MODELS, RADIUS, STOCK } from '../rules/craft';
import { LEFT, RIGHT, UP } from '../rules/input';
import { FACTORY_PAINT } from '../rules/loadout';
import { totalMs } from '../rules/progress';
import { gridSlots } from '../rules/state';
import { hold, playBots, raceOn, started } from '../testing/races';
import { safeRoute } from './navigator';

function soloTime(id, bot, model = 'ictineo') {
  const race = raceOn(id, { loadout: { model, paint: FACTORY_PAINT[model], levels: STOCK } });
  playBots(race, [bot]);
  return totalMs(race.state.submarines[0]);
}

describe.each(Object.keys(PLANS))('%s', (id) => {
  test('is plain data', () => {
    expect(JSON.parse(JSON.stringify(PLANS[id]))).toEqual(PLANS[id]);
  });

  test('has its grid, coins, air and signs in water that can be reached', () => {
    const course = courseOf(id);
    const { plan, coins, beacons, bubbles, checkpoints, terrain } = course;
    const arrows = piecesOf(plan, 'arrow').map(({ at }) => pointAt(at));
    const route = safeRoute(course, { to: 'coin', index: 0 });
    const astray = [...gridSlots(plan, 8), ...coins, ...beacons, ...bubbles, ...checkpoints, ...arrows].filter(
      (point) => clearanceAt(terrain, point.x, point.y) < RADIUS || joinRoute(route, point).cost >= UNREACHABLE,
    );
    expect(astray.map(({ x, y }) => [x / UNIT, y / UNIT])).toEqual([]);
  });

  test('has checkpoints that end at rock or at the top of the sky', () => {
    const { checkpoints, terrain } = courseOf(id);
    const posts = checkpoints.flatMap(({ from, to }) => [from, to]);
    expect(posts.filter(({ x, y }) => y > -SKY * UNIT && Math.abs(clearanceAt(terrain, x, y)) > 8 * UNIT)).toEqual([]);
  });

  test.each(MODELS)('can be finished in a stock %s', (model) => {
    expect(soloTime(id, 'pilot', model)).toBeGreaterThan(0);
  });

  test('is finished by cadet, pilot and captain, each faster than the last', () => {
    const [cadet, pilot, captain] = ['cadet', 'pilot', 'captain'].map((bot) => soloTime(id, bot));
    expect(captain).toBeGreaterThan(0);
    expect(pilot).toBeGreaterThan(captain * 1.1);
    expect(cadet).toBeGreaterThan(pilot * 1.1);
  });
});

test.each(CIRCUITS)('a full field of bots all finish %s', (id) => {
  const race = raceOn(id, { seats: 8 });
  playBots(race, ['cadet', 'pilot', 'captain', 'cadet', 'pilot', 'captain', 'pilot', 'captain']);
  expect(race.state.submarines.map(({ status }) => status)).toEqual(Array(8).fill('finished'));
});

test.each(CIRCUITS)('a bot that takes over a lost submarine finishes %s', (id) => {
  const race = hold(hold(started(raceOn(id)), [RIGHT], 150), [LEFT | UP], 300);
  playBots(race, ['pilot']);
  expect(race.state.submarines[0].status).toBe('finished');
});

test('there are three open circuits and three closed, each kind from easy to hard', () => {
  const difficulties = (closed) =>
    CIRCUITS.map((id) => PLANS[id])
      .filter(({ goal }) => goal.laps > 1 === closed)
      .map(({ difficulty }) => difficulty);
  expect([difficulties(false), difficulties(true)]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

test('a small child can finish the harbour by holding right', () => {
  const race = hold(started(raceOn('harbour')), [RIGHT], ({ phase }) => phase === 'over');
  expect(race.state.submarines[0].status).toBe('finished');
});

import { ONE, type Point, UNIT } from '../rules/arithmetic';
import type { Course } from '../rules/course/build';
import { joinRoute } from '../rules/course/chart';
import type { Specs } from '../rules/craft';
import { nextCheckpoint } from '../rules/progress';
import type { Submarine } from '../rules/state';
import { carried } from '../rules/supplies';
import { type Destination, safeRoute, wayAhead } from './navigator';

/** Where to go next, as up to `count` points about 32 pixels apart. */
export function courseAhead(submarine: Submarine, course: Course, specs: Specs, count: number): Point[] {
  const { goal } = course.plan;
  if (goal.type === 'expedition') {
    return wayAhead(safeRoute(course, nextErrand(submarine, course, specs, goal.coins)), submarine, count);
  }
  const index = nextCheckpoint(submarine, course);
  const way = wayAhead(safeRoute(course, { to: 'checkpoint', index }), submarine, count);
  const forward = course.checkpoints[index]?.forward ?? { x: ONE, y: 0 };
  const line = way.at(-1) ?? submarine;
  // The way goes straight on through the line.
  for (let beyond = 32 * UNIT; way.length < count; beyond += 32 * UNIT) {
    way.push({ x: line.x + (forward.x * beyond) / ONE, y: line.y + (forward.y * beyond) / ONE });
  }
  return way;
}

function nextErrand(submarine: Submarine, course: Course, { cargo }: Specs, coinsWanted: number): Destination {
  const missing = (to: 'coin' | 'beacon', all: readonly Point[], had: readonly number[]) =>
    all.flatMap((_, index) => (had.includes(index) ? [] : { to, index }));
  const wantsCoins = submarine.coins.length < coinsWanted && carried(submarine) < cargo;
  const errands = [
    ...missing('beacon', course.beacons, submarine.beacons),
    ...(wantsCoins ? missing('coin', course.coins, submarine.coins) : []),
  ];
  const costOf = (errand: Destination) => joinRoute(safeRoute(course, errand), submarine, 2).cost;
  return errands.sort((a, b) => costOf(a) - costOf(b))[0] ?? { to: 'surface' };
}

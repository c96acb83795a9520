import { isWithin, type Point, UNIT } from './arithmetic';
import type { Course } from './course/build';
import { RADIUS, type Specs } from './craft';
import type { Submarine } from './state';

/** Ticks of oxygen gained in each tick of air. */
const REFILL = 24;
/** Nine hull points a second. */
const SUFFOCATION = 15;
const COIN_REACH = RADIUS + 22 * UNIT;
const BEACON_REACH = RADIUS + 50 * UNIT;

/** Whether the tower is out of the water. */
export function isSurfaced({ y }: Point): boolean {
  return y <= RADIUS;
}

export function hasAir(point: Point, { bubbles }: Course): boolean {
  return isSurfaced(point) || bubbles.some((cloud) => isWithin(point.x - cloud.x, point.y - cloud.y, cloud.radius));
}

export function breathe(submarine: Submarine, course: Course, specs: Specs): void {
  if (hasAir(submarine, course)) submarine.oxygen = Math.min(submarine.oxygen + REFILL, specs.oxygen);
  else if (submarine.oxygen > 0) submarine.oxygen--;
  else submarine.hull = Math.max(0, submarine.hull - SUFFOCATION);
}

export function carried({ coins, banked }: Submarine): number {
  return coins.length - banked;
}

/** A racer's coins are safe at once. A diver's fill the hold, and are safe only at the surface. */
export function gather(submarine: Submarine, { coins, beacons, plan }: Course, { cargo }: Specs): void {
  const racing = plan.goal.type === 'race';
  if (racing || carried(submarine) < cargo)
    submarine.coins = withReached(submarine.coins, coins, submarine, COIN_REACH);
  if (racing || isSurfaced(submarine)) submarine.banked = submarine.coins.length;
  submarine.beacons = withReached(submarine.beacons, beacons, submarine, BEACON_REACH);
}

function withReached(
  had: readonly number[],
  things: readonly Point[],
  { x, y }: Submarine,
  reach: number,
): readonly number[] {
  for (let index = 0; index < things.length; index++) {
    const thing = things[index] as Point;
    if (isWithin(x - thing.x, y - thing.y, reach) && !had.includes(index)) return [...had, index];
  }
  return had;
}

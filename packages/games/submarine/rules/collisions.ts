import { TICKS_PER_SECOND } from '@ludoteca/engine';
import {
  along,
  between,
  direction,
  divide,
  heading,
  isWithin,
  length,
  nearestShare,
  ONE,
  type Point,
  UNIT,
} from './arithmetic';
import type { Course, Wheel } from './course/build';
import type { Terrain } from './course/terrain';
import { RADIUS } from './craft';
import { bounce, push, rebound, travel } from './motion';
import type { Submarine } from './state';

/** Half a spoke's thickness. */
export const SPOKE = 11 * UNIT;
/** Slower blows than this are free, so leaning on a wall costs nothing. */
const HARMLESS_SPEED = 320;
/** Blows this close together count as one, the hardest: being pinned by a wheel is not instant death. */
const BLOW_TICKS = 15;
const DEGREES_PER_RADIAN = 57;

/** Each unit of speed past the harmless costs a hundredth of a hull point: about 12 for rock at full tilt. */
export function suffer(submarine: Submarine, blow: number, tick: number): void {
  const damage = blow - HARMLESS_SPEED;
  const paid = tick - submarine.blowTick < BLOW_TICKS ? submarine.blowDamage : 0;
  if (damage <= paid) return;
  submarine.hull = Math.max(0, submarine.hull - (damage - paid));
  submarine.blowTick = tick;
  submarine.blowDamage = damage;
}

export function collide(a: Submarine, b: Submarine, terrain: Terrain, tick: number): void {
  if (!isWithin(a.x - b.x, a.y - b.y, 2 * RADIUS)) return;
  const normal = direction(a.x - b.x, a.y - b.y);
  const overlap = 2 * RADIUS - length(a.x - b.x, a.y - b.y);
  const blow = Math.max(0, along(b.vx - a.vx, b.vy - a.vy, normal));
  recoil(a, normal, blow, overlap, terrain, tick);
  recoil(b, { x: -normal.x | 0, y: -normal.y | 0 }, blow, overlap, terrain, tick);
}

/** Another submarine gives way, as rock does not, so each takes half of everything. */
function recoil(
  submarine: Submarine,
  away: Point,
  blow: number,
  overlap: number,
  terrain: Terrain,
  tick: number,
): void {
  push(submarine, away, divide(rebound(blow), 2));
  shove(submarine, away, divide(overlap + 1, 2), terrain);
  suffer(submarine, divide(blow, 2), tick);
}

function wheelDegrees({ degreesPerSecond }: Wheel, tick: number): number {
  return divide(tick * degreesPerSecond, TICKS_PER_SECOND);
}

export function meetWheels(submarine: Submarine, { wheels, terrain }: Course, tick: number): void {
  for (const wheel of wheels) {
    if (!isWithin(submarine.x - wheel.x, submarine.y - wheel.y, wheel.radius + SPOKE + RADIUS)) continue;
    for (let spoke = 0; spoke < wheel.spokes; spoke++) {
      const outward = heading(wheelDegrees(wheel, tick) + divide(spoke * 360, wheel.spokes));
      meetSpoke(submarine, wheel, outward, terrain, tick);
    }
  }
}

function meetSpoke(submarine: Submarine, wheel: Wheel, outward: Point, terrain: Terrain, tick: number): void {
  const tip = {
    x: wheel.x + divide(outward.x * wheel.radius, ONE),
    y: wheel.y + divide(outward.y * wheel.radius, ONE),
  };
  const share = nearestShare(submarine.x, submarine.y, wheel, tip);
  const dx = submarine.x - between(wheel.x, tip.x, share);
  const dy = submarine.y - between(wheel.y, tip.y, share);
  const overlap = RADIUS + SPOKE - length(dx, dy);
  if (overlap <= 0) return;
  const normal = direction(dx, dy);
  const sweep = divide(between(0, wheel.radius, share) * wheel.degreesPerSecond, DEGREES_PER_RADIAN * TICKS_PER_SECOND);
  const surfaceSpeed = divide(sweep * along(-outward.y, outward.x, normal), ONE);
  suffer(submarine, bounce(submarine, normal, surfaceSpeed), tick);
  shove(submarine, normal, overlap, terrain);
}

function shove(submarine: Submarine, towards: Point, distance: number, terrain: Terrain): void {
  travel(submarine, divide(towards.x * distance, ONE), divide(towards.y * distance, ONE), terrain);
}

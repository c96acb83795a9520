import type { Input } from '@ludoteca/engine';
import { along, distanceToSegment, divide, length, ONE, type Point, UNIT } from './arithmetic';
import type { Course } from './course/build';
import { clearanceAt, normalAt, type Terrain } from './course/terrain';
import { RADIUS, type Specs } from './craft';
import { DOWN, LEFT, RIGHT, UP } from './input';
import type { Submarine } from './state';

/** Rock keeps a submarine's centre out of a band 56 pixels wide, which no stride this short can clear. */
const STRIDE = 8 * UNIT;
/** An axis with no input loses one part in this many of its speed each tick. */
const DRAG = 22;
const GRAVITY = 100;
const SINKING = 12;
const TURNING_SPEED = 48;
/** ONE / √2: a diagonal pushes no harder than a straight. */
const DIAGONAL = 724;
const BOUNCE_PERCENT = 55;

export function steer(submarine: Submarine, input: Input, { speed, acceleration }: Specs): void {
  const across = (input & RIGHT ? 1 : 0) - (input & LEFT ? 1 : 0);
  const airborne = submarine.y < 0;
  const down = airborne ? 0 : (input & DOWN ? 1 : 0) - (input & UP ? 1 : 0);
  const thrust = across && down ? divide(acceleration * DIAGONAL, ONE) : acceleration;
  const before = length(submarine.vx, submarine.vy);
  submarine.vx = across ? submarine.vx + across * thrust : slowed(submarine.vx);
  submarine.vy = down ? submarine.vy + down * thrust : slowed(submarine.vy);
  if (airborne) submarine.vy += GRAVITY;
  if (submarine.status === 'wrecked') submarine.vy += SINKING;

  // A blow may throw a submarine past its top speed. The excess fades, and the engine never adds to it.
  const limit = Math.max(speed, slowed(before));
  const after = length(submarine.vx, submarine.vy);
  if (after > limit) {
    submarine.vx = divide(submarine.vx * limit, after);
    submarine.vy = divide(submarine.vy * limit, after);
  }
  if (Math.abs(submarine.vx) > TURNING_SPEED) submarine.facing = submarine.vx > 0 ? 1 : -1;
}

function slowed(speed: number): number {
  return speed - divide(speed, DRAG) - Math.sign(speed);
}

/** How the water moves at a point. A current is strongest along its middle, and fades to nothing at its edge. */
export function flowAt({ currents }: Course, { x, y }: Point): Point {
  const total = { x: 0, y: 0 };
  for (const { from, to, radius, flow } of currents) {
    if (x < Math.min(from.x, to.x) - radius || x > Math.max(from.x, to.x) + radius) continue;
    const distance = distanceToSegment(x, y, from, to);
    if (distance >= radius) continue;
    const strength = ONE - divide(distance * distance * ONE, radius * radius);
    total.x += divide(flow.x * strength, ONE);
    total.y += divide(flow.y * strength, ONE);
  }
  return total;
}

/**
 * The only way in which a submarine ever changes place. It goes in short strides and takes none that ends in rock,
 * so it can neither enter a wall nor pass one. Gives the speed of its hardest blow against rock, or 0.
 */
export function travel(submarine: Submarine, dx: number, dy: number, terrain: Terrain): number {
  let blow = 0;
  let restX = dx;
  let restY = dy;
  for (let strides = divide(Math.abs(dx) + Math.abs(dy), STRIDE) + 1; strides > 0; strides--) {
    const x = submarine.x + divide(restX, strides);
    const y = submarine.y + divide(restY, strides);
    restX -= x - submarine.x;
    restY -= y - submarine.y;
    if (clearanceAt(terrain, x, y) >= RADIUS) {
      submarine.x = x;
      submarine.y = y;
    } else {
      blow = Math.max(blow, bounce(submarine, normalAt(terrain, x, y), 0));
      slideAlongRock(submarine, x, y, terrain);
    }
  }
  return blow;
}

/** Moves to the clear place nearest to one that touches rock, or stays put when there is none close by. */
function slideAlongRock(submarine: Submarine, touchingX: number, touchingY: number, terrain: Terrain): void {
  let x = touchingX;
  let y = touchingY;
  for (let attempt = 0; attempt < 3; attempt++) {
    const normal = normalAt(terrain, x, y);
    const depth = Math.min(RADIUS - clearanceAt(terrain, x, y) + UNIT / 8, STRIDE);
    x += divide(normal.x * depth, ONE);
    y += divide(normal.y * depth, ONE);
    if (clearanceAt(terrain, x, y) < RADIUS) continue;
    submarine.x = x;
    submarine.y = y;
    return;
  }
}

/** Bounces off a surface that moves along its own normal at `surfaceSpeed`. Gives the speed of the blow, or 0. */
export function bounce(submarine: Submarine, normal: Point, surfaceSpeed: number): number {
  const blow = surfaceSpeed - along(submarine.vx, submarine.vy, normal);
  if (blow <= 0) return 0;
  push(submarine, normal, rebound(blow));
  return blow;
}

/** The whole change of speed that a blow brings about. */
export function rebound(blow: number): number {
  return divide(blow * (100 + BOUNCE_PERCENT), 100);
}

export function push(submarine: Submarine, towards: Point, speed: number): void {
  submarine.vx += divide(towards.x * speed, ONE);
  submarine.vy += divide(towards.y * speed, ONE);
}

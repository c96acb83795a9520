import { TICKS_PER_SECOND } from '@ludoteca/engine';
import { along, between, direction, divide, heading, ONE, type Point, UNIT } from '../arithmetic';
import { carve } from './carve';
import { chartOf, type Route, routeTo } from './chart';
import type { At, CoursePlan, Piece } from './format';
import { clearanceAt, type Terrain } from './terrain';

/** A line across the way, from rock to rock or sky. */
export interface Checkpoint extends Point {
  forward: Point;
  from: Point;
  to: Point;
}

export interface Current {
  from: Point;
  to: Point;
  radius: number;
  /** Units a tick, along its middle. */
  flow: Point;
}

export interface Wheel extends Point {
  radius: number;
  spokes: number;
  degreesPerSecond: number;
}

/** A plan made ready for play. Its measures are in units. */
export interface Course {
  plan: CoursePlan;
  terrain: Terrain;
  checkpoints: readonly Checkpoint[];
  /** The way to each checkpoint, which tells who is ahead. */
  routes: readonly Route[];
  currents: readonly Current[];
  wheels: readonly Wheel[];
  bubbles: readonly (Point & { radius: number })[];
  coins: readonly Point[];
  beacons: readonly Point[];
}

const APPROACH = 48 * UNIT;

export function buildCourse(plan: CoursePlan): Course {
  const terrain = carve(plan);
  const checkpoints = piecesOf(plan, 'checkpoint').map((piece) => span(terrain, pointAt(piece.at), piece.heading));
  const chart = chartOf(terrain, () => 10);
  return {
    plan,
    terrain,
    checkpoints,
    routes: checkpoints.map((checkpoint) => routeTo(chart, (point) => isAtApproach(checkpoint, point))),
    currents: piecesOf(plan, 'current').map(({ from, to, radius, pixelsPerSecond }) => {
      const towards = direction(to[0] - from[0], to[1] - from[1]);
      const speed = divide(pixelsPerSecond * UNIT, TICKS_PER_SECOND);
      const flow = { x: divide(towards.x * speed, ONE), y: divide(towards.y * speed, ONE) };
      return { from: pointAt(from), to: pointAt(to), radius: radius * UNIT, flow };
    }),
    wheels: piecesOf(plan, 'wheel').map(({ at, radius, spokes, degreesPerSecond }) => ({
      ...pointAt(at),
      radius: radius * UNIT,
      spokes,
      degreesPerSecond,
    })),
    bubbles: piecesOf(plan, 'bubbles').map(({ at, radius }) => ({ ...pointAt(at), radius: radius * UNIT })),
    coins: piecesOf(plan, 'coins').flatMap(({ from, to, count }) => row(pointAt(from), pointAt(to), count)),
    beacons: piecesOf(plan, 'beacon').map(({ at }) => pointAt(at)),
  };
}

export function piecesOf<Name extends Piece['piece']>(plan: CoursePlan, name: Name): Extract<Piece, { piece: Name }>[] {
  return plan.pieces.filter((piece): piece is Extract<Piece, { piece: Name }> => piece.piece === name);
}

export function pointAt([x, y]: At): Point {
  return { x: x * UNIT, y: y * UNIT };
}

/** How far past a checkpoint's line a point is: negative before it. */
export function pastLine(checkpoint: Checkpoint, { x, y }: Point): number {
  return along(x - checkpoint.x, y - checkpoint.y, checkpoint.forward);
}

export function isBetweenPosts({ from, to }: Checkpoint, { x, y }: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return (x - from.x) * dx + (y - from.y) * dy >= 0 && (x - to.x) * dx + (y - to.y) * dy <= 0;
}

export function isAtApproach(checkpoint: Checkpoint, point: Point): boolean {
  const past = pastLine(checkpoint, point);
  return past < 0 && past >= -APPROACH && isBetweenPosts(checkpoint, point);
}

function span(terrain: Terrain, middle: Point, degrees: number): Checkpoint {
  const post = (side: Point): Point => {
    for (let reach = 0; ; reach += 4 * UNIT) {
      const point = { x: middle.x + divide(side.x * reach, ONE), y: middle.y + divide(side.y * reach, ONE) };
      if (clearanceAt(terrain, point.x, point.y) <= 0) return point;
    }
  };
  return { ...middle, forward: heading(degrees), from: post(heading(degrees - 90)), to: post(heading(degrees + 90)) };
}

function row(from: Point, to: Point, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const share = divide(index * ONE, Math.max(1, count - 1));
    return { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
  });
}

import { type Point, type Pose, poseOn } from '../../rules/layout';
import type { Ostrich, Position } from '../../rules/race';
import { LANES, ROWS_PER_TILE, type Square, type Track } from '../../rules/track';
import { type Course, courseOf, extentOf, type Leg, placeIn, type Size } from './course';

/** A course on its patch of savannah. The unit is the shorter side of a place. */
export interface Ground extends Course, Size {
  left: number;
  top: number;
  /** A place's width and height. */
  stretch: Point;
}

/** Just enough for the head of an ostrich in the outer lane. */
const HEADROOM = 0.13;
/** For the track's border. */
const VERGE = 0.03;
const OUTLINE_STEPS = 12;

/** Along and across the start: three nests in front, and two behind. */
const NESTS: Record<Ostrich, [number, number]> = {
  1: [0.74, 0.22],
  2: [0.3, 0.34],
  3: [0.74, 0.51],
  4: [0.3, 0.7],
  5: [0.74, 0.8],
};
/** From the middle of the finish, by place. The podium always faces the viewer. */
export const PODIUM_STEPS: readonly Point[] = [
  { x: 0, y: 0.02 },
  { x: -0.28, y: 0.09 },
  { x: 0.28, y: 0.14 },
];

/** The track as it would lie on a table, with its tiles square. */
export function groundOf(track: Track): Ground {
  const course = courseOf(track);
  const { x, y, ...places } = extentOf(course);
  const [width, height] = [places.width + 2 * HEADROOM, places.height + 2 * HEADROOM];
  return { ...course, stretch: { x: 1, y: 1 }, left: x - width / 2, top: y - height / 2, width, height };
}

/** A ground of the room's own shape, with the course stretched over as much of it as it can be. */
export function groundFilling(room: Size, course: Course): Ground {
  const { x, y, ...places } = extentOf(course);
  const place = placeIn(room, { width: places.width + 2 * VERGE, height: places.height + HEADROOM + VERGE });
  const unit = Math.min(place.width, place.height);
  const stretch = { x: place.width / unit, y: place.height / unit };
  const [width, height] = [room.width / unit, room.height / unit];
  const middle = { x: x * stretch.x, y: (y - (HEADROOM - VERGE) / 2) * stretch.y };
  return { ...course, stretch, left: middle.x - width / 2, top: middle.y - height / 2, width, height };
}

/** `along` runs from 0 at a leg's entry to 1 at its exit, and `across` from 0 at the left edge to 1 at the right. */
export function poseAlong({ stretch }: Ground, leg: Leg, along: number, across: number): Pose {
  const index = Math.min(leg.length - 1, Math.floor(along * leg.length));
  const { x, y, heading } = poseOn(leg[index] ?? leg[0], along * leg.length - index, across);
  return { x: x * stretch.x, y: y * stretch.y, heading };
}

/** Rows past the last lie on the finish. */
export function legAt({ legs, finish }: Ground, row: number): Leg {
  return legs[Math.floor(row / ROWS_PER_TILE)] ?? [finish[0]];
}

export function middleOf(ground: Ground, { row, lane }: Square): Pose {
  const along = ((row % ROWS_PER_TILE) + 0.5) / ROWS_PER_TILE;
  return poseAlong(ground, legAt(ground, row), along, (lane + 0.5) / LANES.length);
}

export function nestOf(ground: Ground, ostrich: Ostrich): Pose {
  return poseAlong(ground, ground.start, ...NESTS[ostrich]);
}

export function podiumOf(ground: Ground): Point {
  return poseAlong(ground, ground.finish, 0.5, 0.5);
}

/** Where an ostrich stands. `place` is its index on the podium, once it is home. */
export function spotOf(ground: Ground, ostrich: Ostrich, position: Position, place: number): Pose {
  if (position === 'nest') return nestOf(ground, ostrich);
  if (position !== 'finish') return middleOf(ground, position);
  const { x = 0, y = 0 } = PODIUM_STEPS[place] ?? {};
  const podium = podiumOf(ground);
  return { x: podium.x + x, y: podium.y + y, heading: 0 };
}

/** For an element laid over the drawing. */
export function offsetOf({ left, top, width, height }: Ground, { x, y }: Point): { left: string; top: string } {
  return { left: `${(100 * (x - left)) / width}%`, top: `${(100 * (y - top)) / height}%` };
}

type Span = [number, number];

/** The SVG path round a part of a leg, which bends with it. */
export function patchOf(ground: Ground, leg: Leg, [from, to]: Span, [left, right]: Span): string {
  return `M${lineOn(ground, leg, [from, to], left)}L${lineOn(ground, leg, [to, from], right)}z`;
}

/** The SVG path of a leg's two sides. */
export function sidesOf(ground: Ground, leg: Leg): string {
  return `M${lineOn(ground, leg, [0, 1], 0)}M${lineOn(ground, leg, [0, 1], 1)}`;
}

function lineOn(ground: Ground, leg: Leg, [from, to]: Span, across: number): string {
  const steps = OUTLINE_STEPS * leg.length;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = poseAlong(ground, leg, from + ((to - from) * step) / steps, across);
    return `${x.toFixed(3)} ${y.toFixed(3)}`;
  }).join('L');
}

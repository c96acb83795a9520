import { type LaidTile, layOut, overlapsItself, type Point } from '../../rules/layout';
import type { Shape, Track } from '../../rules/track';

/** One tile of a track as it is drawn: on one place of the grid, or on two as a long straight or a hairpin. */
export type Leg = readonly [LaidTile, ...LaidTile[]];

export interface Course {
  start: Leg;
  legs: readonly Leg[];
  finish: Leg;
}

export interface Size {
  width: number;
  height: number;
}

/** About what a phone leaves for the board, either way up. */
const PHONE_ROOM: Size = { width: 4, height: 3 };
/** How many times longer than wide a place may be drawn. */
const MOST_STRETCH = 2;

export function placesOf({ start, legs, finish }: Course): LaidTile[] {
  return [start, ...legs, finish].flat();
}

/** The places that the course spans, and the middle of them. */
export function extentOf(course: Course): Size & Point {
  const places = placesOf(course);
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left + 1, height: bottom - top + 1 };
}

/** The size of one place, when so many of them fill the room. */
export function placeIn(room: Size, places: Size): Size {
  const [width, height] = [room.width / places.width, room.height / places.height];
  return { width: Math.min(width, MOST_STRETCH * height), height: Math.min(height, MOST_STRETCH * width) };
}

/** The track as its tiles would lie on a table. */
export function courseOf(track: Track): Course {
  const { start, tiles, finish } = layOut(track);
  return { start: [start], legs: tiles.map((tile) => [tile]), finish: [finish] };
}

/**
 * The track folded to leave a phone as little scenery as it can. A straight stays straight, and a curve bends the same
 * way, which is all that the rules know of a shape.
 */
export function foldedCourseOf(track: Track): Course {
  const shapes: Shape[] = ['straight', ...track.map(({ shape }) => shape), 'straight'];
  // Between equals the earliest wins, so the start and the finish are the last to be given a second place.
  const bitOf = (leg: number): number => (leg + shapes.length - 1) % shapes.length;
  let best = courseOf(track);
  for (let doubled = 1; doubled < 2 ** shapes.length; doubled++) {
    const course = laidOut(shapes.map((shape, leg) => ((doubled >> bitOf(leg)) & 1 ? [shape, shape] : [shape])));
    if (course && meritOf(course) > meritOf(best)) best = course;
  }
  return best;
}

/** The same course, given a quarter turn if that makes it taller than wide, or wider than tall, as asked. */
export function turnedTo(shape: 'tall' | 'wide', course: Course): Course {
  const { width, height } = extentOf(course);
  if (shape === 'tall' ? height >= width : width >= height) return course;
  const turn = ({ x, y, heading, shape }: LaidTile): LaidTile => ({ x: 0 - y, y: x, heading: heading + 90, shape });
  const turned = ([first, ...rest]: Leg): Leg => [turn(first), ...rest.map(turn)];
  return { start: turned(course.start), legs: course.legs.map(turned), finish: turned(course.finish) };
}

function laidOut(legShapes: readonly Shape[][]): Course | null {
  const between = legShapes
    .flat()
    .slice(1, -1)
    .map((shape) => ({ shape, rocks: [] }));
  if (overlapsItself(between)) return null;
  const { start, tiles, finish } = layOut(between);
  const places = [start, ...tiles, finish];
  const legs = legShapes.map(({ length }) => places.splice(0, length) as [LaidTile, ...LaidTile[]]);
  return { start: legs[0] as Leg, legs: legs.slice(1, -1), finish: legs.at(-1) as Leg };
}

/** The area that it covers, times the size of a place: a longer course fills any room, but with smaller squares. */
function meritOf(course: Course): number {
  const { width, height } = placeIn(PHONE_ROOM, extentOf(turnedTo('wide', course)));
  return placesOf(course).length * (width * height) ** 1.5;
}

import type { Point } from '../../rules/layout';
import type { Ground } from './geometry';

const MARK_TILES = 0.28;
const FINGER_PX = 44;
/** From middle to middle, in marks, as they push each other apart. A little over 1, so that they settle. */
const SPREAD = 1.04;
const PUSHES = 24;
const SHRINKING = 0.95;
const DIRECTIONS = 24;
const RINGS_PER_MARK = 8;

export interface MarkLayout {
  /** A mark's diameter, in tiles. */
  size: number;
  places: Point[];
}

export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/**
 * Where to put a mark for each spot, so that no two overlap. The squares of a curve's inner lane, and most squares on a
 * small screen, lie closer than a finger is wide. So marks push each other apart, and one that still has no room takes
 * the nearest free place. They shrink only if the whole board has none.
 */
export function layOutMarks(ground: Ground, spots: readonly Point[], boardPx: number): MarkLayout {
  for (let size = Math.max(MARK_TILES, (FINGER_PX * ground.width) / boardPx); ; size *= SHRINKING) {
    const places = placeMarks(ground, pushedApart(ground, spots, size), size);
    if (places.every((place) => place !== undefined)) return { size, places };
  }
}

function pushedApart({ left, top, width, height }: Ground, spots: readonly Point[], size: number): Point[] {
  const places = spots.map(({ x, y }) => ({ x, y }));
  const room = size * SPREAD;
  for (let push = 0; push < PUSHES; push++) {
    for (const one of places) {
      for (const other of places) {
        const apart = distance(one, other);
        if (apart === 0 || apart >= room) continue;
        const share = (room - apart) / apart / 2;
        const [x, y] = [(one.x - other.x) * share, (one.y - other.y) * share];
        Object.assign(one, { x: one.x + x, y: one.y + y });
        Object.assign(other, { x: other.x - x, y: other.y - y });
      }
      one.x = Math.max(left + room / 2, Math.min(left + width - room / 2, one.x));
      one.y = Math.max(top + room / 2, Math.min(top + height - room / 2, one.y));
    }
  }
  return places;
}

function placeMarks(ground: Ground, spots: readonly Point[], size: number): (Point | undefined)[] {
  const taken: Point[] = [];
  function takeFirstFree(places: Iterable<Point>): Point | undefined {
    for (const place of places) {
      if (!isOnGround(ground, place, size / 2) || taken.some((other) => distance(place, other) < size)) continue;
      taken.push(place);
      return place;
    }
  }
  const settled = spots.map((spot) => takeFirstFree([spot]));
  const reach = Math.hypot(ground.width, ground.height);
  return spots.map((spot, index) => settled[index] ?? takeFirstFree(around(spot, size / RINGS_PER_MARK, reach)));
}

function isOnGround({ left, top, width, height }: Ground, { x, y }: Point, margin: number): boolean {
  return Math.min(x - left, left + width - x, y - top, top + height - y) >= margin;
}

function* around({ x, y }: Point, step: number, reach: number): Generator<Point> {
  for (let radius = step; radius < reach; radius += step) {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const angle = (2 * Math.PI * direction) / DIRECTIONS;
      yield { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    }
  }
}

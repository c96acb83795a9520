import type { Point } from '../../rules/layout';
import type { Ground } from './geometry';

const MARK_TILES = 0.2;
/** About a square on a phone. Any larger, and most marks would have to leave their squares. */
const LEAST_MARK_PX = 30;
/** From middle to middle, in marks. It leaves room for one to swell under the pointer. */
const SPACING = 1.1;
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
 * Where to put a mark for each spot, so that no two touch. The squares of a curve's inner lane, and all squares on a
 * small screen, lie closer than a mark is wide. A mark without room on its spot takes the nearest free place, and
 * marks shrink only if the whole board has none.
 */
export function layOutMarks(ground: Ground, spots: readonly Point[], boardPx: number): MarkLayout {
  for (let size = Math.max(MARK_TILES, (LEAST_MARK_PX * ground.width) / boardPx); ; size *= SHRINKING) {
    const places = placeMarks(ground, spots, size);
    if (places.every((place) => place !== undefined)) return { size, places };
  }
}

function placeMarks(ground: Ground, spots: readonly Point[], size: number): (Point | undefined)[] {
  const taken: Point[] = [];
  function takeFirstFree(places: Iterable<Point>): Point | undefined {
    for (const place of places) {
      if (!isOnGround(ground, place, size / 2) || taken.some((other) => distance(place, other) < size * SPACING))
        continue;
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

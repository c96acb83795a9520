import type { Shape, Track } from './track';

/** A tile is one unit wide. As in SVG, y grows downwards. */
export interface Point {
  x: number;
  y: number;
}

/** `heading` is in degrees, clockwise from east. */
export interface Pose extends Point {
  heading: number;
}

/** A tile's centre, and the heading with which runners enter it. */
export interface LaidTile extends Pose {
  shape: Shape;
}

export interface Layout {
  start: LaidTile;
  tiles: LaidTile[];
  finish: LaidTile;
}

const BEND: Record<Shape, number> = { straight: 0, left: -1, right: 1 };
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

function nextTile(previous: LaidTile, shape: Shape): LaidTile {
  const heading = previous.heading + 90 * BEND[previous.shape];
  return {
    x: previous.x + Math.round(Math.cos(radians(heading))),
    y: previous.y + Math.round(Math.sin(radians(heading))),
    heading,
    shape,
  };
}

/** Lays the tiles on a grid, eastwards from a start at the origin. */
export function layOut(track: Track): Layout {
  const start: LaidTile = { x: 0, y: 0, heading: 0, shape: 'straight' };
  const tiles: LaidTile[] = [];
  for (const { shape } of track) tiles.push(nextTile(tiles.at(-1) ?? start, shape));
  return { start, tiles, finish: nextTile(tiles.at(-1) ?? start, 'straight') };
}

export function overlapsItself(track: Track): boolean {
  const { start, tiles, finish } = layOut(track);
  const cells = [start, ...tiles, finish].map(({ x, y }) => `${x},${y}`);
  return new Set(cells).size < cells.length;
}

/** `along` runs from 0 at a tile's entry to 1 at its exit, and `across` from 0 at the left edge to 1 at the right. */
export function poseOn(tile: LaidTile, along: number, across: number): Pose {
  const bend = BEND[tile.shape];
  // A curve is a quarter circle about the inner corner of its entry.
  const radius = 0.5 - bend * (across - 0.5);
  const forward = (bend === 0 ? along : radius * Math.sin(radians(90 * along))) - 0.5;
  const right = bend === 0 ? across - 0.5 : bend * (0.5 - radius * Math.cos(radians(90 * along)));
  const [cos, sin] = [Math.cos(radians(tile.heading)), Math.sin(radians(tile.heading))];
  return {
    x: tile.x + forward * cos - right * sin,
    y: tile.y + forward * sin + right * cos,
    heading: tile.heading + 90 * bend * along,
  };
}

import { type LaidTile, type Layout, layOut, type Point, type Pose, poseOf, poseOn } from '../../rules/layout';
import type { Ostrich, Position } from '../../rules/race';
import type { Track } from '../../rules/track';

/** A track on its patch of savannah, in tiles. */
export interface Ground extends Layout {
  left: number;
  top: number;
  width: number;
  height: number;
  /** The middle of four places that are kept free of scenery. */
  clearing?: Point;
}

/** Just enough for the head of an ostrich in the outer lane. */
const MARGIN = 0.1;
const OUTLINE_STEPS = 8;

/** Along and across the start tile: three nests in front, and two behind. */
const NESTS: Record<Ostrich, [number, number]> = {
  1: [0.74, 0.22],
  2: [0.3, 0.34],
  3: [0.74, 0.51],
  4: [0.3, 0.7],
  5: [0.74, 0.8],
};
/** From the middle of the finish tile, by place. The podium always faces the viewer. */
export const PODIUM_STEPS: readonly Point[] = [
  { x: 0, y: 0.02 },
  { x: -0.28, y: 0.09 },
  { x: 0.28, y: 0.14 },
];

export function groundOf(track: Track): Ground {
  return groundUnder(layOut(track));
}

/** The same ground, given a quarter turn if that makes it taller than wide, or wider than tall, as asked. */
export function turnedTo(shape: 'tall' | 'wide', ground: Ground): Ground {
  if (shape === 'tall' ? ground.height >= ground.width : ground.width >= ground.height) return ground;
  const turn = ({ x, y, heading, shape }: LaidTile): LaidTile => ({ x: 0 - y, y: x, heading: heading + 90, shape });
  return groundUnder({ start: turn(ground.start), tiles: ground.tiles.map(turn), finish: turn(ground.finish) });
}

/** The middle of a square of four places that the track leaves free, if there is one. */
export function clearingOf(ground: Ground): Point | undefined {
  const tiles = tilesOf(ground);
  const steps = (from: number, length: number): number[] =>
    Array.from({ length: Math.floor(length) - 1 }, (_, step) => Math.ceil(from) + step + 0.5);
  return steps(ground.top, ground.height)
    .flatMap((y) => steps(ground.left, ground.width).map((x) => ({ x, y })))
    .findLast(({ x, y }) => tiles.every((tile) => Math.abs(tile.x - x) > 1 || Math.abs(tile.y - y) > 1));
}

function groundUnder(layout: Layout): Ground {
  const tiles = tilesOf(layout);
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 0.5 - MARGIN, Math.min(...ys) - 0.5 - MARGIN];
  return {
    ...layout,
    left,
    top,
    width: Math.max(...xs) + 0.5 + MARGIN - left,
    height: Math.max(...ys) + 0.5 + MARGIN - top,
  };
}

export function tilesOf({ start, tiles, finish }: Layout): LaidTile[] {
  return [start, ...tiles, finish];
}

export function nestOf(ground: Ground, ostrich: Ostrich): Pose {
  return poseOn(ground.start, ...NESTS[ostrich]);
}

/** Where an ostrich stands. `place` is its index on the podium, once it is home. */
export function spotOf(ground: Ground, ostrich: Ostrich, position: Position, place: number): Pose {
  if (position === 'nest') return nestOf(ground, ostrich);
  if (position !== 'finish') return poseOf(ground, position);
  const { x = 0, y = 0 } = PODIUM_STEPS[place] ?? {};
  return { x: ground.finish.x + x, y: ground.finish.y + y, heading: 0 };
}

/** For an element laid over the drawing. */
export function offsetOf({ left, top, width, height }: Ground, { x, y }: Point): { left: string; top: string } {
  return { left: `${(100 * (x - left)) / width}%`, top: `${(100 * (y - top)) / height}%` };
}

/** The SVG path round a part of a tile, which bends with it. */
export function patchOf(tile: LaidTile, [from, to]: [number, number], [left, right]: [number, number]): string {
  return `M${lineOn(tile, from, to, left)}L${lineOn(tile, to, from, right)}z`;
}

/** The SVG path of a tile's two sides. */
export function sidesOf(tile: LaidTile): string {
  return `M${lineOn(tile, 0, 1, 0)}M${lineOn(tile, 0, 1, 1)}`;
}

function lineOn(tile: LaidTile, from: number, to: number, across: number): string {
  return Array.from({ length: OUTLINE_STEPS + 1 }, (_, step) => {
    const { x, y } = poseOn(tile, from + ((to - from) * step) / OUTLINE_STEPS, across);
    return `${x.toFixed(3)} ${y.toFixed(3)}`;
  }).join('L');
}

import { mix } from '@ludoteca/engine';
import { between, clamp, distanceToSegment, divide, nearestShare, ONE, type Point, UNIT } from '../arithmetic';
import type { At, Blob, CoursePlan } from './format';
import { CELL, SKY, type Terrain } from './terrain';

/** Distances stop here, which keeps each piece's work local and each sample within 16 bits. */
const FAR = 110 * UNIT;
/** Pixels of rock that always line the map's sides and bottom. */
const RIM = 48;
const ROUGHNESS = 11 * UNIT;
const ROUGHNESS_CELLS = 6;

interface Disc extends Point {
  radius: number;
}

export function carve({ width, depth, pieces }: CoursePlan): Terrain {
  const columns = Math.ceil(width / CELL) + 1;
  const rows = Math.ceil((depth + SKY) / CELL) + 1;
  const terrain = { columns, rows, samples: new Int16Array(columns * rows).fill(-FAR) };
  for (const piece of pieces) {
    if (piece.piece === 'sea') flood(terrain, piece.floor);
    if (piece.piece === 'tunnel') sweep(terrain, rounded(piece.path, piece.loop ?? false), 'water');
    if (piece.piece === 'rock') sweep(terrain, rounded(piece.path, false), 'rock');
  }
  const map = [
    { x: 0, y: -SKY * UNIT },
    { x: width * UNIT, y: depth * UNIT },
  ];
  rewrite(terrain, map, 0, (sample, x, y) => {
    const toRim = Math.min(x, width * UNIT - x, depth * UNIT - y) - RIM * UNIT;
    return Math.min(sample, toRim) + roughnessAt(x, y);
  });
  return terrain;
}

/** Opens everything above a floor, which runs from left to right. */
function flood(terrain: Terrain, floor: readonly At[]): void {
  const line = rounded(
    floor.map(([x, y]) => [x, y, 0]),
    false,
  );
  const distances = { ...terrain, samples: new Int16Array(terrain.samples.length).fill(FAR) };
  for (const [from, to] of legsOf(line)) {
    rewrite(distances, [from, to], FAR, (sample, x, y) => Math.min(sample, distanceToSegment(x, y, from, to)));
  }
  for (const [from, to] of legsOf(line)) {
    const strip = [
      { x: from.x, y: -SKY * UNIT },
      { x: to.x, y: terrain.rows * CELL * UNIT },
    ];
    rewrite(terrain, strip, 0, (sample, x, y, index) => {
      if (x < from.x || x >= to.x) return sample;
      const bed = between(from.y, to.y, divide((x - from.x) * ONE, to.x - from.x));
      const distance = distances.samples[index] ?? 0;
      return Math.max(sample, y < bed ? distance : -distance);
    });
  }
}

function sweep(terrain: Terrain, path: readonly Disc[], fill: 'water' | 'rock'): void {
  for (const [from, to] of legsOf(path)) {
    rewrite(terrain, [from, to], Math.max(from.radius, to.radius) + FAR, (sample, x, y) => {
      const inside = between(from.radius, to.radius, nearestShare(x, y, from, to)) - distanceToSegment(x, y, from, to);
      return fill === 'water' ? Math.max(sample, inside) : Math.min(sample, -inside);
    });
  }
}

/** Gives a new value to each sample within `margin` of the box around some points. */
function rewrite(
  { columns, rows, samples }: Terrain,
  points: readonly Point[],
  margin: number,
  next: (sample: number, x: number, y: number, index: number) => number,
): void {
  const span = (values: number[], count: number): [number, number] => [
    Math.max(0, Math.floor((Math.min(...values) - margin) / (CELL * UNIT))),
    Math.min(count - 1, Math.ceil((Math.max(...values) + margin) / (CELL * UNIT))),
  ];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y + SKY * UNIT)];
  const [left, right] = span(xs, columns);
  const [top, bottom] = span(ys, rows);
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const index = row * columns + column;
      const sample = next(samples[index] ?? 0, column * CELL * UNIT, (row * CELL - SKY) * UNIT, index);
      samples[index] = clamp(sample, -FAR, FAR);
    }
  }
}

/** Cuts each corner twice (Chaikin's method), so that a few points make a flowing curve. */
function rounded(path: readonly Blob[], loop: boolean): Disc[] {
  let discs = path.map(([x, y, radius]) => ({ x: x * UNIT, y: y * UNIT, radius: radius * UNIT }));
  const closed = () => (loop ? [...discs, ...discs.slice(0, 1)] : discs);
  for (let pass = 0; pass < 2 && path.length > 2; pass++) {
    const cut = legsOf(closed()).flatMap(([from, to]) =>
      [ONE / 4, (3 * ONE) / 4].map((share) => ({
        x: between(from.x, to.x, share),
        y: between(from.y, to.y, share),
        radius: between(from.radius, to.radius, share),
      })),
    );
    discs = loop ? cut : [...discs.slice(0, 1), ...cut, ...discs.slice(-1)];
  }
  return closed();
}

/** A lone point is one leg of no length. */
function legsOf(path: readonly Disc[]): [Disc, Disc][] {
  return path.slice(0, Math.max(1, path.length - 1)).map((from, index) => [from, path[index + 1] ?? from]);
}

/** Value noise, so that walls look like rock and not like pipes. */
function roughnessAt(x: number, y: number): number {
  const size = ROUGHNESS_CELLS * CELL * UNIT;
  const down = y + SKY * UNIT;
  const column = divide(x, size);
  const row = divide(down, size);
  const across = divide((x % size) * ONE, size);
  const top = between(bumpAt(column, row), bumpAt(column + 1, row), across);
  const bottom = between(bumpAt(column, row + 1), bumpAt(column + 1, row + 1), across);
  return between(top, bottom, divide((down % size) * ONE, size));
}

function bumpAt(column: number, row: number): number {
  return (mix(column * 4099 + row) % (2 * ROUGHNESS)) - ROUGHNESS;
}

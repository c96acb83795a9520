import { direction, type Point, UNIT } from '../arithmetic';

/** How much of the map lies above the surface, in pixels. */
export const SKY = 320;
/** Pixels between two samples. */
export const CELL = 16;
const CELL_UNITS = CELL * UNIT;

/**
 * The distance to the nearest rock, in units, sampled on a grid: positive in water or air, negative inside rock.
 * Collisions, bots and the drawing all read it, so what a player sees is what they hit.
 */
export interface Terrain {
  columns: number;
  rows: number;
  samples: Int16Array;
}

/** Everything off the map counts as rock. */
export function clearanceAt({ columns, rows, samples }: Terrain, x: number, y: number): number {
  const down = y + SKY * UNIT;
  const column = Math.floor(x / CELL_UNITS);
  const row = Math.floor(down / CELL_UNITS);
  if (column < 0 || row < 0 || column >= columns - 1 || row >= rows - 1) return -1;
  const right = x - column * CELL_UNITS;
  const below = down - row * CELL_UNITS;
  const index = row * columns + column;
  const top = (samples[index] ?? 0) * (CELL_UNITS - right) + (samples[index + 1] ?? 0) * right;
  const bottom = (samples[index + columns] ?? 0) * (CELL_UNITS - right) + (samples[index + columns + 1] ?? 0) * right;
  return Math.floor((top * (CELL_UNITS - below) + bottom * below) / (CELL_UNITS * CELL_UNITS));
}

/** The direction that leads straight away from the nearest rock. */
export function normalAt(terrain: Terrain, x: number, y: number): Point {
  const span = CELL_UNITS / 2;
  return direction(
    clearanceAt(terrain, x + span, y) - clearanceAt(terrain, x - span, y),
    clearanceAt(terrain, x, y + span) - clearanceAt(terrain, x, y - span),
  );
}

import { type Cell, clamp, type Grid } from './layout';

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A grid on the screen, in pixels from the board's top left corner. */
export interface Zone extends Grid, Point {
  cellWidth: number;
  cellHeight: number;
}

/** The least width and height of anything that a finger has to hit. */
export const FINGER = 44;
/** A cell's height over its width: a tile and a little air. */
const CELL_SHAPE = 1.36;
const TILE_SHAPE = 1.35;
/** Between rows of tiles. */
const AIR = 3;
/** A phone is short of height, so its tiles may be square. */
const SQUARE_CELL = FINGER + AIR;
const PHONE_WIDTH = 560;
const SHORT_HEIGHT = 280;
/** Kept free on the rack, for setting tiles apart. */
const SPARE_SLOTS = 3;
/** Of the board's height: the rack's rows are squeezed past the first, and past the second it gains no more. */
const RACK_SHARE = { easy: 0.38, most: 0.6 };
export const MARGIN = 6;
/** Between the felt and the rack. */
export const GUTTER = 6;

const fingersAcross = (width: number): number => Math.floor(width / FINGER);

/** The margins give way, where that keeps cells as wide as a finger. */
function across(width: number, columns: number): Pick<Zone, 'x' | 'cellWidth'> {
  const spare = width - columns * FINGER;
  const x = spare < 0 ? MARGIN : Math.min(MARGIN, spare / 2);
  return { x, cellWidth: (width - 2 * x) / columns };
}

/** As many columns as the board holds when tiles have their full size. */
export function fewestColumns({ width, height }: Size): number {
  const fullSize = clamp(Math.min(width / 19, height / 11), FINGER, 58);
  return Math.min(fingersAcross(width), Math.round(width / fullSize));
}

/** The smallest rack that holds this many tiles, and the cells in use. It gains rows before tiles get too narrow. */
export function rackZone(size: Size, tiles: number, inUse: readonly Cell[]): Zone {
  const most = { columns: fingersAcross(size.width), rows: Math.floor((RACK_SHARE.most * size.height) / SQUARE_CELL) };
  const fewestRows = size.height < SHORT_HEIGHT || size.width < PHONE_WIDTH ? 1 : 2;
  const grid = {
    columns: clamp(Math.max(...inUse.map(({ column }) => column + 1)), fewestColumns(size), most.columns),
    rows: clamp(Math.max(...inUse.map(({ row }) => row + 1)), fewestRows, most.rows),
  };
  while (grid.columns * grid.rows < tiles + SPARE_SLOTS) {
    if (grid.columns >= most.columns && grid.rows < most.rows) grid.rows++;
    else grid.columns++;
  }
  const { x, cellWidth } = across(size.width, grid.columns);
  const squeezed = Math.max(SQUARE_CELL, (RACK_SHARE.easy * size.height) / grid.rows);
  const cellHeight = Math.min(cellWidth * CELL_SHAPE + AIR, squeezed);
  return { ...grid, cellWidth, cellHeight, x, y: size.height - MARGIN - grid.rows * cellHeight };
}

export function feltHeight(size: Size, rack: Zone | null): number {
  return rack ? rack.y - MARGIN - GUTTER : size.height;
}

/** The whole table is always in view: more columns make smaller tiles, and so more rows too. */
export function tableZone(size: Size, rack: Zone | null, columns: number): Zone {
  const { x, cellWidth } = across(size.width, columns);
  const least = Math.min(cellWidth * CELL_SHAPE, size.width < PHONE_WIDTH ? SQUARE_CELL : Number.POSITIVE_INFINITY);
  const height = Math.max(least, feltHeight(size, rack) - 2 * MARGIN);
  const rows = Math.max(1, Math.floor(height / least));
  return { columns, rows, cellWidth, cellHeight: height / rows, x, y: MARGIN };
}

export function tileSize({ cellWidth, cellHeight }: Pick<Zone, 'cellWidth' | 'cellHeight'>): Size {
  return { width: cellWidth, height: Math.min(cellWidth * TILE_SHAPE, Math.max(FINGER, cellHeight - AIR)) };
}

export function middleOf(zone: Zone, { row, column }: Cell): Point {
  return { x: zone.x + (column + 0.5) * zone.cellWidth, y: zone.y + (row + 0.5) * zone.cellHeight };
}

/** The nearest row, and the column with its fraction. */
export function aimAt(zone: Zone, { x, y }: Point): { row: number; aim: number } {
  return {
    row: clamp(Math.floor((y - zone.y) / zone.cellHeight), 0, zone.rows - 1),
    aim: clamp((x - zone.x) / zone.cellWidth - 0.5, -0.49, zone.columns - 0.51),
  };
}

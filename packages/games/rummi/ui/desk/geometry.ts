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

/** A cell's least height over its width: a tile and a little air. */
const CELL_SHAPE = 1.36;
const PHONE_WIDTH = 560;
const SHORT_HEIGHT = 280;
const FEWEST_COLUMNS = 10;
/** Kept free on the rack, for setting tiles apart. */
const SPARE_SLOTS = 3;
export const MARGIN = 6;
/** Between the felt and the rack. */
export const GUTTER = 6;

/** As many columns as the board holds when tiles have their full size. */
export function fewestColumns({ width, height }: Size): number {
  const fullSize = clamp(Math.min(width / 19, height / 11), 34, 58);
  return Math.max(FEWEST_COLUMNS, Math.round((width - 2 * MARGIN) / fullSize));
}

/** The smallest rack that holds this many tiles, and the cells in use. A phone's gains a row before tiles shrink. */
export function rackZone(size: Size, tiles: number, inUse: readonly Cell[]): Zone {
  const grid = {
    columns: Math.max(fewestColumns(size), ...inUse.map(({ column }) => column + 1)),
    rows: size.height < SHORT_HEIGHT ? 1 : 2,
  };
  const canGainRow = (): boolean => size.width < PHONE_WIDTH && grid.rows < Math.floor(grid.columns / 3.3);
  if (canGainRow() && inUse.some(({ row }) => row >= grid.rows)) grid.rows++;
  while (grid.columns * grid.rows < tiles + SPARE_SLOTS) {
    if (canGainRow()) grid.rows++;
    else grid.columns++;
  }
  const cellWidth = (size.width - 2 * MARGIN) / grid.columns;
  const cellHeight = cellWidth * CELL_SHAPE + 3;
  return { ...grid, cellWidth, cellHeight, x: MARGIN, y: size.height - MARGIN - grid.rows * cellHeight };
}

export function feltHeight(size: Size, rack: Zone | null): number {
  return rack ? rack.y - MARGIN - GUTTER : size.height;
}

/** The table never scrolls: more columns make smaller tiles, and so more rows too. */
export function tableZone(size: Size, rack: Zone | null, columns: number): Zone {
  const cellWidth = (size.width - 2 * MARGIN) / columns;
  const height = Math.max(cellWidth * CELL_SHAPE, feltHeight(size, rack) - 2 * MARGIN);
  const rows = Math.max(1, Math.floor(height / (cellWidth * CELL_SHAPE)));
  return { columns, rows, cellWidth, cellHeight: height / rows, x: MARGIN, y: MARGIN };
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

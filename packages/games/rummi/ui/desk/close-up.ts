import { FINGER, type Point, type Zone } from './geometry';
import { clamp } from './layout';

// A run of 13 at a finger's width is wider than a phone, so a crowded table is enlarged only where it is touched.

export const isTooFineForFingers = ({ cellWidth }: Zone): boolean => cellWidth < FINGER;

/** The table with cells as wide as a finger, and with whatever was at `point` still there. */
export function closeUpAt(whole: Zone, point: Point): Zone {
  const scale = FINGER / whole.cellWidth;
  const enlarged = { ...whole, cellWidth: FINGER, cellHeight: whole.cellHeight * scale };
  return slid(whole, enlarged, { x: (whole.x - point.x) * (scale - 1), y: (whole.y - point.y) * (scale - 1) });
}

/**
 * A close-up, moved no further than brings its edge to where the whole table has its own. The top edge comes a finger
 * lower, out from under the button that leaves the close-up.
 */
export function slid(whole: Zone, closeUp: Zone, by: Point): Zone {
  return {
    ...closeUp,
    x: clamp(closeUp.x + by.x, whole.x - whole.columns * (closeUp.cellWidth - whole.cellWidth), whole.x),
    y: clamp(closeUp.y + by.y, whole.y - whole.rows * (closeUp.cellHeight - whole.cellHeight), whole.y + FINGER),
  };
}

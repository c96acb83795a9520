import { useEffect, useState } from 'react';
import { closeUpAt, isTooFineForFingers, slid } from '../desk/close-up';
import type { Desk } from '../desk/desk';
import type { Point, Zone } from '../desk/geometry';

/** As long as the slowest slide of a tile. */
const SETTLING_MS = 600;

export interface Zoom {
  /** The desk as it is drawn. */
  desk: Desk;
  /** `far` is the whole table when its tiles are too small to tap, and `near` a part of it. */
  level: 'whole' | 'far' | 'near';
  /** Whether tiles may be outside the felt: in a close-up, and on their way back from one. */
  spills: boolean;
  closeIn(point: Point): void;
  slide(by: Point): void;
  drawBack(): void;
}

export function useZoom(desk: Desk, isInteractive: boolean): Zoom {
  const { tableZone: whole, scene } = desk;
  // What another player has just laid, or a new grid, must not be missed.
  const occasion = [scene.turn, whole.columns, whole.cellWidth, whole.cellHeight, isInteractive].join();
  const [closeUp, setCloseUp] = useState<{ zone: Zone; occasion: string } | null>(null);
  if (closeUp && closeUp.occasion !== occasion) setCloseUp(null);
  const isNear = closeUp !== null;

  const [wasNear, setWasNear] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setWasNear, isNear ? 0 : SETTLING_MS, isNear);
    return () => clearTimeout(timer);
  }, [isNear]);

  return {
    desk: closeUp ? { ...desk, tableZone: closeUp.zone } : desk,
    level: isNear ? 'near' : isTooFineForFingers(whole) ? 'far' : 'whole',
    spills: isNear || wasNear,
    closeIn: (point) => setCloseUp({ zone: closeUpAt(whole, point), occasion }),
    slide: (by) => setCloseUp((last) => last && { ...last, zone: slid(whole, last.zone, by) }),
    drawBack: () => setCloseUp(null),
  };
}

import { type DOMAttributes, type KeyboardEvent, useState } from 'react';
import type { Piece } from '../../rules/drafts';
import { type Desk, rackOf, type ZoneName, zoneNamed } from '../desk/desk';
import { aimAt, middleOf } from '../desk/geometry';
import { type Cell, clamp, pieceAt } from '../desk/layout';
import { tailFrom } from '../desk/moves';
import type { Hand } from './hand';

export interface Cursor extends Cell {
  zone: ZoneName;
}

const ARROWS: Record<string, Cell> = {
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
};
const START: Cursor = { zone: 'rack', row: 0, column: 0 };

export function pieceAtCursor(desk: Desk, cursor: Cursor): Piece | undefined {
  return pieceAt(cursor.zone === 'rack' ? rackOf(desk) : desk.table, cursor);
}

function keptInside(desk: Desk, { zone, row, column }: Cursor): Cursor {
  const { rows, columns } = zoneNamed(desk, zone);
  return { zone: desk.rackZone ? zone : 'table', row: clamp(row, 0, rows - 1), column: clamp(column, 0, columns - 1) };
}

function step(desk: Desk, from: Cursor, by: Cell): Cursor {
  const to = { zone: from.zone, row: from.row + by.row, column: from.column + by.column };
  const crosses = from.zone === 'rack' ? to.row < 0 : to.row >= desk.tableZone.rows;
  if (!crosses || !desk.rackZone) return keptInside(desk, to);
  const zone = from.zone === 'rack' ? 'table' : 'rack';
  const { row, aim } = aimAt(zoneNamed(desk, zone), middleOf(zoneNamed(desk, from.zone), from));
  return { zone, row, column: Math.round(aim) };
}

interface Keyboard {
  /** Null until a key has been used, and again after the pointer has. */
  cursor: Cursor | null;
  keyHandlers: DOMAttributes<HTMLElement>;
}

/** Arrows move, Space picks a tile out (with Shift, its set's tail), and Enter puts what is picked before the cursor. */
export function useCursor(hand: Hand): Keyboard {
  const { desk, selection } = hand;
  const [position, setPosition] = useState(START);
  const [isShown, setShown] = useState(false);
  const cursor = keptInside(desk, position);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const arrow = ARROWS[key];
    const piece = pieceAtCursor(desk, cursor);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === 'Escape' && selection.length > 0) hand.select([]);
    else if (!arrow && key !== ' ' && key !== 'Enter') return;
    else if (!isShown) setShown(true);
    else if (arrow) setPosition(step(desk, cursor, arrow));
    else if (selection.length > 0 && (key === 'Enter' || !piece)) {
      hand.put({ zone: cursor.zone, row: cursor.row, aim: cursor.column - 0.01, pieces: selection, grip: 0 });
    } else if (piece && !shiftKey) hand.toggle(piece);
    else if (piece && hand.tryLifting(piece)) hand.select(tailFrom(desk, piece));
    event.preventDefault();
  }

  const hide = (): void => setShown(false);
  const onKeyUp = ({ key }: KeyboardEvent): unknown => key === 'Tab' && setShown(true);
  return {
    cursor: isShown ? cursor : null,
    keyHandlers: { onKeyDown, onKeyUp, onPointerDownCapture: hide, onBlur: hide },
  };
}

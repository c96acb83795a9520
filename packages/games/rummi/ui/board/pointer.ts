import { type DOMAttributes, type PointerEvent, useEffect, useRef, useState } from 'react';
import type { Piece } from '../../rules/drafts';
import { type Desk, rackOf } from '../desk/desk';
import { aimAt, feltHeight, GUTTER, middleOf, type Point, type Zone } from '../desk/geometry';
import { type Layout, pieceAt } from '../desk/layout';
import { type Move, setAround, tailFrom } from '../desk/moves';
import { sounds } from '../sound/effects';
import type { Hand } from './hand';
import type { Zoom } from './zoom';

/** How long a tile is held still before the rest of its set comes with it. */
const HOLD_MS = 380;
const DOUBLE_TAP_MS = 330;
/** In pixels: a press that moves less is a tap. */
const SLOP = 7;

export interface Carry {
  pieces: readonly Piece[];
  grip: number;
  at: Point;
  byTouch: boolean;
}

export interface Sweep {
  from: Point;
  to: Point;
}

interface Press {
  pointerId: number;
  from: Point;
  piece: Piece | undefined;
  /** The tile pressed, in place of `piece`, if it may not be lifted. */
  barred: Piece | undefined;
  /** How the table looks, to a finger that has pressed on it. */
  level: Zoom['level'];
  /** What a drag would take. */
  pieces: readonly Piece[];
  stage: 'pressed' | 'held' | 'dragged' | 'sliding';
}

export function targetAt(desk: Desk, point: Point): Pick<Move, 'zone' | 'row' | 'aim'> {
  const { rackZone, tableZone, scene } = desk;
  return rackZone && point.y > feltHeight(scene.size, rackZone) + GUTTER / 2
    ? { zone: 'rack', ...aimAt(rackZone, point) }
    : { zone: 'table', ...aimAt(tableZone, point) };
}

function pieceUnder(desk: Desk, point: Point): Piece | undefined {
  const { zone, row, aim } = targetAt(desk, point);
  return pieceAt(zone === 'rack' ? rackOf(desk) : desk.table, { row, column: Math.round(aim) });
}

function piecesSwept(desk: Desk, { from, to }: Sweep): Piece[] {
  const within = (layout: Layout, zone: Zone | null): Layout =>
    layout.filter((spot) => {
      if (!zone) return false;
      const { x, y } = middleOf(zone, spot);
      const spans = (middle: number, one: number, other: number, size: number): boolean =>
        Math.abs(middle - (one + other) / 2) < Math.abs(one - other) / 2 + size * 0.4;
      return spans(x, from.x, to.x, zone.cellWidth) && spans(y, from.y, to.y, zone.cellHeight);
    });
  return [...within(desk.table, desk.tableZone), ...within(rackOf(desk), desk.rackZone)].map(({ piece }) => piece);
}

function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

interface Pointer {
  carry: Carry | null;
  sweep: Sweep | null;
  isSliding: boolean;
  handlers: DOMAttributes<HTMLElement>;
}

/**
 * Mouse, pen and touch: drag, hold or Shift for a set's tail, tap to pick out and to put down, sweep for many. A finger's
 * first tap on a crowded table only enlarges it, and a drag on the felt then slides it.
 */
export function usePointer(hand: Hand, zoom: Zoom): Pointer {
  const { selection } = hand;
  const { desk } = zoom;
  const [isSliding, setSliding] = useState(false);
  const [lifted, setCarry] = useState<Carry | null>(null);
  const [sweep, setSweep] = useState<Sweep | null>(null);
  const press = useRef<Press | null>(null);
  const lastTap = useRef<{ piece: Piece; atMs: number }>(null);
  const holdTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(holdTimer.current), []);

  function release(): void {
    clearTimeout(holdTimer.current);
    press.current = null;
    setCarry(null);
    setSweep(null);
    setSliding(false);
  }

  function takeTail(held: Press, piece: Piece): void {
    const tail = tailFrom(desk, piece);
    if (tail.length < 2) return;
    Object.assign(held, { pieces: tail, stage: 'held' });
    hand.select(tail);
    sounds.lift();
    navigator.vibrate?.(12);
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const from = pointOf(event);
    const level = event.pointerType === 'touch' && targetAt(desk, from).zone === 'table' ? zoom.level : 'whole';
    const under = pieceUnder(desk, from);
    if (under && level === 'whole' && !hand.tryLifting(under)) return;
    const [piece, barred] = under && hand.canLift(under) ? [under] : [undefined, under];
    event.currentTarget.setPointerCapture(event.pointerId);
    const isSelected = piece !== undefined && selection.includes(piece);
    const pieces = isSelected ? selection : piece ? [piece] : [];
    const pressed: Press = { pointerId: event.pointerId, from, piece, barred, level, pieces, stage: 'pressed' };
    press.current = pressed;
    if (!piece || isSelected) return;
    if (event.shiftKey) takeTail(pressed, piece);
    else holdTimer.current = setTimeout(() => takeTail(pressed, piece), HOLD_MS);
  }

  function startMoving(pressed: Press): void {
    const { piece, barred, level } = pressed;
    clearTimeout(holdTimer.current);
    pressed.stage = level === 'near' && !piece ? 'sliding' : 'dragged';
    if (pressed.stage === 'sliding') setSliding(true);
    // Tiles may be carried to any part of the table.
    else zoom.drawBack();
    if (piece) sounds.lift();
    else if (barred && pressed.stage === 'dragged') hand.tryLifting(barred);
  }

  function onPointerMove(event: PointerEvent): void {
    const pressed = press.current;
    if (pressed?.pointerId !== event.pointerId) return;
    const { from, piece, barred, pieces } = pressed;
    const at = pointOf(event);
    if (pressed.stage === 'pressed' || pressed.stage === 'held') {
      if (Math.hypot(at.x - from.x, at.y - from.y) < SLOP) return;
      startMoving(pressed);
    }
    if (pressed.stage === 'sliding') {
      zoom.slide({ x: at.x - from.x, y: at.y - from.y });
      pressed.from = at;
    } else if (piece) setCarry({ pieces, grip: pieces.indexOf(piece), at, byTouch: event.pointerType === 'touch' });
    else if (!barred) {
      setSweep({ from, to: at });
      hand.select(piecesSwept(desk, { from, to: at }).filter(hand.canLift));
    }
  }

  function onPointerUp(event: PointerEvent): void {
    const pressed = press.current;
    if (pressed?.pointerId !== event.pointerId) return;
    const { from, piece, barred, level, pieces, stage } = pressed;
    const target = targetAt(desk, pointOf(event));
    release();
    if (stage === 'pressed' && level === 'far') {
      zoom.closeIn(from);
      lastTap.current = piece ? { piece, atMs: event.timeStamp } : null;
    } else if (stage === 'pressed') {
      if (piece) tap(piece, event.timeStamp);
      else if (barred) hand.tryLifting(barred);
      else {
        if (selection.length > 0) hand.put({ ...target, pieces: selection, grip: 0 });
        zoom.drawBack();
      }
    } else if (stage === 'dragged' && piece && pieces.every(hand.canLift)) {
      hand.put({ ...target, pieces, grip: pieces.indexOf(piece) });
    }
  }

  function tap(piece: Piece, atMs: number): void {
    const isDouble = lastTap.current?.piece === piece && atMs - lastTap.current.atMs < DOUBLE_TAP_MS;
    lastTap.current = isDouble ? null : { piece, atMs };
    if (isDouble) hand.select(setAround(desk, piece));
    else hand.toggle(piece);
  }

  return {
    carry: lifted?.pieces.every(hand.canLift) ? lifted : null,
    sweep,
    isSliding,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel: ({ isPrimary }) => isPrimary && release(),
      // A long press would otherwise open the browser's menu.
      onContextMenu: (event) => event.preventDefault(),
    },
  };
}

import { IconButton } from '@ludoteca/ui';
import clsx from 'clsx';
import { ZoomOut } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { Piece } from '../../rules/drafts';
import { type Desk, isOwn, zoneNamed } from '../desk/desk';
import { usePieceName, useText } from '../text';
import { type Cursor, pieceAtCursor, useCursor } from './cursor';
import { type HandOptions, useHand } from './hand';
import { useHover } from './hover';
import { boxAround, RackMarks, TableMarks } from './marks';
import { type Sweep, usePointer } from './pointer';
import { Surfaces } from './surfaces';
import { Tiles } from './tiles';
import { useZoom } from './zoom';

interface BoardProps extends HandOptions {
  /** False for a spectator, and while something covers the board. */
  isInteractive: boolean;
  hidesRack: boolean;
  /** Tiles to draw the eye to: those just drawn or just laid. */
  fresh: readonly Piece[];
  /** Tiles that another player is holding, or that a hint points out. */
  raised: readonly Piece[];
  onHold?(pieces: readonly Piece[]): void;
}

/** The table passes under the rack, and is cut off at the board's edges. */
const SPILLING = 'overflow-clip *:data-[mark=table]:-z-20 *:data-[surface=table]:-z-30 *:data-[zone=table]:-z-10';

export function Board(props: BoardProps): ReactElement {
  const { isMyTurn, isInteractive, hidesRack, fresh, raised, onHold } = props;
  const t = useText();
  const hand = useHand(props);
  const zoom = useZoom(props.desk, isInteractive);
  const { desk } = zoom;
  const { carry, sweep, isSliding, handlers } = usePointer(hand, zoom);
  const { cursor, keyHandlers } = useCursor(hand);
  const { table, rack } = useHover(hand, carry);
  const layouts = { table, rack: hidesRack ? [] : rack };

  // Joined, so that the effect runs when the tiles change and not on every render.
  const held = (carry?.pieces ?? hand.selection).join();
  useEffect(() => onHold?.(held.split(',').filter(Boolean) as Piece[]), [held, onHold]);

  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isFocusIdle = document.activeElement?.matches('body, :disabled');
    if (isMyTurn && isFocusIdle) element.current?.focus({ preventScroll: true });
  }, [isMyTurn]);

  // Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
  useEffect(() => {
    const listening = new AbortController();
    const options = { passive: false, signal: listening.signal };
    element.current?.addEventListener('touchmove', (event) => event.preventDefault(), options);
    return () => listening.abort();
  }, []);

  return (
    <div
      ref={element}
      role="application"
      aria-label={t('board.label')}
      aria-description={t('board.keyboard')}
      tabIndex={isInteractive ? 0 : -1}
      {...(isInteractive && { ...handlers, ...keyHandlers })}
      className={clsx(
        'absolute inset-0 isolate select-none rounded-2xl outline-none [-webkit-tap-highlight-color:transparent] [-webkit-touch-callout:none]',
        isInteractive ? 'touch-none' : 'pointer-events-none',
        carry && 'z-30 cursor-grabbing',
        zoom.spills && SPILLING,
        isSliding && '*:transition-none!',
      )}
    >
      <Surfaces desk={desk} isMyTurn={isMyTurn} showsCells={isMyTurn && held !== ''} />
      <TableMarks layout={table} zone={desk.tableZone} laid={(piece) => isOwn(desk, piece)} />
      {desk.rackZone && !desk.scene.opened && <RackMarks layout={layouts.rack} zone={desk.rackZone} />}
      <Tiles desk={desk} layouts={layouts} carry={carry} fresh={fresh} raised={[...hand.selection, ...raised]} />
      {sweep && <SweepBox {...sweep} />}
      <CursorBox desk={desk} cursor={cursor} selection={hand.selection} />
      {zoom.level === 'near' && (
        <IconButton
          variant="lamp"
          label={t('board.wholeTable')}
          icon={<ZoomOut />}
          className="absolute top-1 right-1 z-30 size-11 shadow-lifted"
          onPointerDown={(event) => event.stopPropagation()}
          onKeyDown={(event) => event.stopPropagation()}
          onClick={zoom.drawBack}
        />
      )}
    </div>
  );
}

function SweepBox({ from, to }: Sweep): ReactElement {
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return (
    <div
      style={{ left, top, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) }}
      className="absolute z-40 rounded border border-lamp bg-lamp/20"
    />
  );
}

function CursorBox(props: { desk: Desk; cursor: Cursor | null; selection: readonly Piece[] }): ReactElement {
  const { desk, cursor, selection } = props;
  const t = useText();
  const nameOf = usePieceName();
  const piece = cursor && pieceAtCursor(desk, cursor);
  return (
    <>
      {cursor && (
        <div
          style={boxAround(zoneNamed(desk, cursor.zone), cursor, 1, 3)}
          className="absolute z-30 rounded-lg border-3 border-white shadow-[0_0_0_2px_#000] transition-all duration-75"
        />
      )}
      <p aria-live="polite" className="sr-only">
        {cursor &&
          t('board.cursor', {
            zone: cursor.zone,
            row: cursor.row + 1,
            column: cursor.column + 1,
            tile: piece ? nameOf(piece) : t('tiles.none'),
            picked: selection.length,
          })}
      </p>
    </>
  );
}

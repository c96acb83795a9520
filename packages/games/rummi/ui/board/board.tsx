import { useReducedMotion } from '@ludoteca/ui';
import clsx from 'clsx';
import { type ReactElement, useCallback, useEffect, useRef } from 'react';
import { isFaceUp, type Piece } from '../../rules/drafts';
import { type Desk, rackOf } from '../desk/desk';
import { middleOf, type Point, type Zone } from '../desk/geometry';
import { type Layout, lift, piecesOf } from '../desk/layout';
import { type Layouts, preview, type ZoneName } from '../desk/moves';
import { usePieceName, useText } from '../text';
import { type Cursor, pieceAtCursor, useCursor, zoneNamed } from './cursor';
import { type HandOptions, useHand } from './hand';
import { boxAround, RackMarks, TableMarks } from './marks';
import { type Carry, type Sweep, targetAt, usePointer } from './pointer';
import { Surfaces } from './surfaces';
import { TileArt } from './tile-art';
import { type Entrance, TileSprite } from './tile-sprite';

interface BoardProps extends HandOptions {
  /** False for a spectator, and while something covers the board. */
  isInteractive: boolean;
  hidesRack: boolean;
  /** Tiles to draw the eye to: those just drawn or just laid. */
  fresh: readonly Piece[];
  /** Tiles that another player is holding, or that a hint points out. */
  raised: readonly Piece[];
  /** Where along the top edge, from 0 to 1, the last player to lay tiles sits. */
  layerAt: number;
  onHold(pieces: readonly Piece[]): void;
}

const STAGGER_MS = 45;
/** In pixels: a finger would hide a carried tile, so it rides above, and is never smaller than this. */
const TOUCH_CARRY = { rise: 52, width: 38 };

export function Board(props: BoardProps): ReactElement {
  const { desk, isMyTurn, isInteractive, hidesRack, fresh, raised, onHold } = props;
  const t = useText();
  const nameOf = usePieceName();
  const hand = useHand(props);
  const { carry, sweep, handlers } = usePointer(hand);
  const { cursor, hideCursor, onKeyDown } = useCursor(hand);
  const entranceOf = useEntrances(desk, props.layerAt);
  const element = useRef<HTMLDivElement>(null);

  const held = (carry?.pieces ?? hand.selection).join();
  useEffect(() => onHold(held.split(',').filter(Boolean) as Piece[]), [held, onHold]);
  useEffect(() => {
    if (isInteractive && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, [isInteractive]);

  const target = carry && targetAt(desk, carry.at);
  const hover = carry && target && preview(desk, { ...carry, ...target }, isMyTurn);
  const resting = { table: lift(desk.table, carry?.pieces ?? []), rack: lift(rackOf(desk), carry?.pieces ?? []) };
  const { table, rack }: Layouts = hover && typeof hover !== 'string' ? hover : resting;
  const isLaid = (piece: Piece): boolean => isFaceUp(piece) && (desk.scene.rack?.includes(piece) ?? false);

  const lying = (layout: Layout, zone: ZoneName) =>
    layout.map((spot) => ({
      ...spot,
      zone,
      ...middleOf(zoneNamed(desk, zone), spot),
      width: zoneNamed(desk, zone).cellWidth,
    }));
  const spots = [...lying(table, 'table'), ...lying(hidesRack ? [] : rack, 'rack')];
  const sprites = [
    ...spots.filter(({ piece }) => !carry?.pieces.includes(piece)),
    ...(carry && target ? carried(carry, zoneNamed(desk, target.zone)) : []),
    // A fixed order keeps each element where it is in the document, which its slide depends on.
  ].sort((one, other) => (one.piece < other.piece ? -1 : 1));

  return (
    <div
      ref={element}
      role="application"
      aria-label={t('board.label')}
      aria-description={t('board.keyboard')}
      tabIndex={isInteractive ? 0 : -1}
      {...(isInteractive && { ...handlers, onKeyDown, onPointerDownCapture: hideCursor, onBlur: hideCursor })}
      className={clsx(
        'absolute inset-0 isolate select-none rounded-2xl [-webkit-tap-highlight-color:transparent] [-webkit-touch-callout:none]',
        isInteractive ? 'touch-none outline-none' : 'pointer-events-none',
        carry && 'z-30 cursor-grabbing',
      )}
    >
      <Surfaces desk={desk} isMyTurn={isMyTurn} showsCells={isMyTurn && held !== ''} />
      <TableMarks layout={table} zone={desk.tableZone} laid={isLaid} />
      {desk.rackZone && !desk.scene.opened && !hidesRack && <RackMarks layout={rack} zone={desk.rackZone} />}
      {spots
        .filter(({ piece }) => carry?.pieces.includes(piece))
        .map((spot) => (
          <div key={spot.piece} style={boxAround(zoneNamed(desk, spot.zone), spot, 1)} className="absolute opacity-45">
            <TileArt piece={spot.piece} className="size-full" />
          </div>
        ))}
      {sprites.map(({ piece, zone, x, y, width }) => (
        <TileSprite
          key={piece}
          {...{ piece, zone, x, y, width, entranceOf }}
          label={nameOf(piece)}
          pose={
            zone === 'hand'
              ? 'carried'
              : hand.selection.includes(piece) || raised.includes(piece)
                ? 'raised'
                : 'resting'
          }
          fresh={fresh.includes(piece) || (zone === 'table' && isLaid(piece))}
        />
      ))}
      {sweep && <SweepBox {...sweep} />}
      <CursorBox desk={desk} cursor={cursor} selection={hand.selection} />
    </div>
  );
}

function carried(
  { pieces, grip, at, byTouch }: Carry,
  over: Zone,
): (Point & { piece: Piece; zone: 'hand'; width: number })[] {
  const width = Math.max(over.cellWidth * 1.08, byTouch ? TOUCH_CARRY.width : 0);
  const y = at.y - (byTouch ? TOUCH_CARRY.rise : width * 0.15);
  return pieces.map((piece, place) => ({ piece, zone: 'hand', width, x: at.x + (place - grip) * width, y }));
}

/** Drawn tiles fly in from the pool and laid ones from their player, one after another. Face-down ones turn over. */
function useEntrances(desk: Desk, layerAt: number): (piece: Piece) => Entrance {
  const isStill = useReducedMotion();
  const before = useRef<readonly Piece[]>([]);
  const now = [...piecesOf(desk.table), ...piecesOf(rackOf(desk))];
  const latest = useRef<(piece: Piece) => Entrance>(() => null);
  latest.current = (piece) => {
    if (isStill) return null;
    const { size, rack } = desk.scene;
    const isOnRack = isFaceUp(piece) && rack?.includes(piece);
    const order = now.filter((each) => !before.current.includes(each)).indexOf(piece);
    if (order < 0 || (!isOnRack && isFaceUp(piece) && !before.current.every(isFaceUp))) return 'flip';
    return { x: size.width * (isOnRack ? 0.9 : layerAt), y: -20, delayMs: Math.min(order, 14) * STAGGER_MS };
  };
  useEffect(() => {
    before.current = now;
  });
  return useCallback((piece) => latest.current(piece), []);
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

import { useReducedMotion } from '@ludoteca/ui';
import { type ReactElement, useCallback, useEffect, useRef } from 'react';
import { isFaceUp, type Piece } from '../../rules/drafts';
import { type Desk, isOwn, rackOf, zoneNamed } from '../desk/desk';
import { middleOf, tileSize } from '../desk/geometry';
import { piecesOf } from '../desk/layout';
import type { Layouts } from '../desk/moves';
import { usePieceName } from '../text';
import { boxAround } from './marks';
import { type Carry, targetAt } from './pointer';
import { TileArt } from './tile-art';
import { type Entrance, type Placing, TileSprite } from './tile-sprite';

interface TilesProps {
  desk: Desk;
  /** Where the tiles lie, or would if those carried were let go. */
  layouts: Layouts;
  carry: Carry | null;
  fresh: readonly Piece[];
  raised: readonly Piece[];
}

const STAGGER_MS = 45;
const LONGEST_STAGGER_MS = 600;
/** In pixels: a finger would hide a carried tile, so it rides above, and is never smaller than this. */
const TOUCH_CARRY = { rise: 52, width: 38 };

/** Every tile, and a ghost of each carried one where it would land. */
export function Tiles({ desk, layouts, carry, fresh, raised }: TilesProps): ReactElement {
  const nameOf = usePieceName();
  const entranceOf = useEntrances(desk);
  const spots = (['table', 'rack'] as const).flatMap((zone) => layouts[zone].map((spot) => ({ ...spot, zone })));
  const ghosts = spots.filter(({ piece }) => carry?.pieces.includes(piece));
  const lying = spots
    .filter((spot) => !ghosts.includes(spot))
    .map(({ piece, zone, ...cell }): Placing => {
      const grid = zoneNamed(desk, zone);
      return { piece, zone, ...middleOf(grid, cell), ...tileSize(grid) };
    });
  // A fixed order keeps each element where it is in the document, which its slide depends on.
  const all = [...lying, ...(carry ? carried(desk, carry) : [])].sort((one, other) =>
    one.piece < other.piece ? -1 : 1,
  );
  const isOthersDoing = !carry && desk.steps.length === 0;

  return (
    <>
      {ghosts.map((spot) => {
        const grid = zoneNamed(desk, spot.zone);
        const { width, height } = tileSize(grid);
        return (
          <div key={spot.piece} style={boxAround(grid, spot, 1)} className="absolute opacity-50">
            <TileArt piece={spot.piece} aspect={width / height} className="size-full" />
          </div>
        );
      })}
      {all.map((placing) => (
        <TileSprite
          key={placing.piece}
          {...placing}
          label={nameOf(placing.piece)}
          isRaised={placing.zone !== 'hand' && raised.includes(placing.piece)}
          isFresh={fresh.includes(placing.piece) || (placing.zone === 'table' && isOwn(desk, placing.piece))}
          isLeisurely={isOthersDoing && placing.zone === 'table'}
          entranceOf={entranceOf}
        />
      ))}
    </>
  );
}

function carried(desk: Desk, { pieces, grip, at, byTouch }: Carry): Placing[] {
  const lying = tileSize(zoneNamed(desk, targetAt(desk, at).zone));
  const width = Math.max(lying.width * 1.08, byTouch ? TOUCH_CARRY.width : 0);
  const height = (lying.height * width) / lying.width;
  const y = at.y - (byTouch ? TOUCH_CARRY.rise : width * 0.15);
  return pieces.map((piece, place) => ({ piece, zone: 'hand', width, height, x: at.x + (place - grip) * width, y }));
}

/** Drawn tiles fly in from the pool and laid ones from across the table, one by one. Face-down ones turn over. */
function useEntrances(desk: Desk): (piece: Piece) => Entrance {
  const isStill = useReducedMotion();
  const before = useRef<readonly Piece[]>([]);
  const now = [...piecesOf(desk.table), ...piecesOf(rackOf(desk))];
  const latest = useRef<(piece: Piece) => Entrance>(() => null);
  latest.current = (piece) => {
    if (isStill) return null;
    const order = now.filter((each) => !before.current.includes(each)).indexOf(piece);
    const wasFaceDown = isFaceUp(piece) && !before.current.every(isFaceUp);
    if (order < 0 || wasFaceDown) return 'flip';
    const x = desk.scene.size.width * (isOwn(desk, piece) ? 0.85 : 0.5);
    return { x, y: -20, delayMs: Math.min(order * STAGGER_MS, LONGEST_STAGGER_MS) };
  };
  useEffect(() => {
    before.current = now;
  });
  return useCallback((piece) => latest.current(piece), []);
}

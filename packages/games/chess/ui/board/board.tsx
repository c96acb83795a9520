import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import { useReducedMotion } from '@ludoteca/ui';
import { chessgroundDests } from 'chessops/compat';
import type { Color, NormalMove, Role } from 'chessops/types';
import { makeUci, parseUci } from 'chessops/util';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { positionOf } from '../../rules/fen';
import { isPromotion, moveFromUci, uciOf } from '../../rules/moves';
import { usePreferences } from '../preferences';
import { plyOf } from './move-text';
import { PositionText } from './position-text';
import { PromotionPicker } from './promotion-picker';

interface BoardProps {
  fen: string;
  /** In UCI notation. */
  lastMove?: string;
  orientation: Color;
  /** Whose pieces can be picked up. */
  player?: Color;
  premoves?: boolean;
  shapes?: DrawShape[];
  /** Gets only legal moves. The board goes on showing the move, until `fen` changes. */
  onMove(uci: string): void;
}

function squaresOf(uci: string): [Key, Key] {
  return [uci.slice(0, 2) as Key, uci.slice(2, 4) as Key];
}

export function arrowOf(uci: string, brush: 'green' | 'red' | 'paleBlue' | 'paleRed'): DrawShape {
  const [orig, dest] = squaresOf(uci);
  return { orig, dest, brush };
}

export function Board({
  fen,
  lastMove,
  orientation,
  player,
  premoves = false,
  shapes,
  onMove,
}: BoardProps): ReactElement {
  const [preferences] = usePreferences();
  const reducedMotion = useReducedMotion();
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>(undefined);
  const shownPly = useRef(0);
  const position = useMemo(() => positionOf(fen), [fen]);
  const [promoting, setPromoting] = useState<NormalMove | null>(null);

  function showPosition(): void {
    ground.current?.set({
      fen,
      turnColor: position.turn,
      check: position.isCheck(),
      lastMove: lastMove ? squaresOf(lastMove) : undefined,
      movable: { color: player, dests: player === position.turn ? chessgroundDests(position) : new Map() },
    });
  }

  function finishMove(move: NormalMove, promotion?: Role | null): void {
    setPromoting(null);
    const legal = promotion === null ? null : moveFromUci(position, makeUci({ ...move, promotion }));
    if (legal) onMove(uciOf(position, legal));
    else showPosition();
  }

  const onDrop = useEffectEvent((from: Key, to: Key, { premove }: { premove: boolean }) => {
    const move = parseUci(from + to) as NormalMove;
    if (!isPromotion(position, move.from, move.to)) finishMove(move);
    else if (premove || preferences.autoQueen) finishMove(move, 'queen');
    else setPromoting(move);
  });

  const onPosition = useEffectEvent((shownFen: string, mover: Color | undefined) => {
    setPromoting(null);
    showPosition();
    // A premove was meant for the next position, never for one reached by a takeback or a refusal.
    if (mover && premoves && plyOf(shownFen) > shownPly.current) {
      if (mover === position.turn) ground.current?.playPremove();
    } else ground.current?.cancelPremove();
    if (!mover) ground.current?.cancelMove();
    shownPly.current = plyOf(shownFen);
  });

  useLayoutEffect(() => {
    if (!element.current) return;
    const api = Chessground(element.current, {
      animation: { enabled: false, duration: 180 },
      movable: { free: false, events: { after: (from, to, metadata) => onDrop(from, to, metadata) } },
    });
    ground.current = api;
    return () => api.destroy();
  }, []);
  useLayoutEffect(() => ground.current?.set({ orientation }), [orientation]);
  useLayoutEffect(() => onPosition(fen, player), [fen, player]);
  useEffect(() => ground.current?.setAutoShapes(shapes ?? []), [shapes]);
  useEffect(() => {
    const showDests = preferences.targets;
    ground.current?.set({
      animation: { enabled: !reducedMotion },
      movable: { showDests },
      premovable: { enabled: premoves, showDests },
    });
  }, [preferences.targets, premoves, reducedMotion]);

  return (
    <div
      data-theme-name={preferences.theme}
      data-coordinates={preferences.coordinates}
      data-fen={fen}
      className="chess-board @container relative isolate aspect-square w-full rounded-md shadow-card"
      // chessground remembers where it is, and misses being pushed along by the page around it.
      onPointerDownCapture={() => ground.current?.state.dom.bounds.clear()}
    >
      <div ref={element} aria-hidden className="size-full" />
      <PositionText position={position} />
      {promoting && (
        <PromotionPicker
          colour={position.turn}
          square={promoting.to}
          orientation={orientation}
          onPick={(role) => finishMove(promoting, role)}
        />
      )}
    </div>
  );
}

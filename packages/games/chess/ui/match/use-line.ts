import type { TurnScreenProps } from '@ludoteca/ui/game';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { type WrittenMove, writtenMoves } from '../../pgn/history';
import type { ChessAction, ChessEvent, ChessView } from '../../rules';
import { sideToMove } from '../../rules/sides';
import { useMoveSound } from '../board/use-move-sound';
import { usePreferences } from '../preferences';
import { useMovesAhead } from './use-moves-ahead';

export type ChessScreenProps = TurnScreenProps<ChessView, ChessAction, ChessEvent>;

export interface ShownLine {
  /** Includes the player's own move from the moment that it is made. */
  moves: readonly WrittenMove[];
  /** The position after all of them. */
  latestFen: string;
  /** How many of them the board shows, and the position after those. */
  shown: number;
  fen: string;
  isSending: boolean;
  /** The site is about to claim a draw for the player. */
  isClaiming: boolean;
  show(count: number): void;
  play(uci: string): void;
}

/** The moves as this screen shows them: ahead of the server by the player's own, or stepped back through. */
export function useLine({ match, mode, act }: ChessScreenProps): ShownLine {
  const { view, turn, status, seat } = match;
  const [{ autoClaim }] = usePreferences();
  const [ahead, make] = useMovesAhead(match, (uci) =>
    act({ type: 'move', uci, ...(autoClaim && { claimDraw: true }) }),
  );
  // Lasts only for the turn in which it was set, so a new move brings the board back to the present.
  const [steppedTo, setSteppedTo] = useState<{ turn: number; count: number } | null>(null);

  const moves = useMemo(
    () => writtenMoves(view.startFen, [...view.moves, ...ahead]),
    [view.startFen, view.moves, ahead],
  );
  const shown = steppedTo?.turn === turn ? Math.min(steppedTo.count, moves.length) : moves.length;

  useMoveSound(moves, shown);

  const isClaiming =
    mode === 'play' && status === 'active' && autoClaim && view.drawClaim !== null && seat === sideToMove(view.fen);
  const claim = useEffectEvent(() => void act({ type: 'claim-draw' }));
  useEffect(() => {
    if (isClaiming) claim();
  }, [isClaiming]);

  return {
    moves,
    latestFen: moves.at(-1)?.fen ?? view.startFen,
    shown,
    fen: moves[shown - 1]?.fen ?? view.startFen,
    isSending: ahead.length > 0,
    isClaiming,
    show: (count) => setSteppedTo(count < moves.length ? { turn, count } : null),
    play(uci) {
      setSteppedTo(null);
      make(uci);
    },
  };
}

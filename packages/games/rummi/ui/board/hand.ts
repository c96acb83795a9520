import { useState } from 'react';
import type { Piece } from '../../rules/drafts';
import { without } from '../../rules/tiles';
import { type Desk, rackOf } from '../desk/desk';
import { piecesOf } from '../desk/layout';
import { commit, gather, type Move, type Objection, objectionToLifting, preview } from '../desk/moves';
import { sounds } from '../sound/effects';

export interface HandOptions {
  desk: Desk;
  isMyTurn: boolean;
  onChange(desk: Desk): void;
  onObjection(objection: Objection): void;
}

/** What pointer and keyboard share: the tiles picked out, and putting tiles down. */
export interface Hand {
  desk: Desk;
  isMyTurn: boolean;
  /** In the order in which they would be put down. */
  selection: readonly Piece[];
  canLift(piece: Piece): boolean;
  /** Like `canLift`, but tells the player why not. */
  tryLifting(piece: Piece): boolean;
  select(pieces: readonly Piece[]): void;
  toggle(piece: Piece): void;
  put(move: Move): void;
}

export function useHand({ desk, isMyTurn, onChange, onObjection }: HandOptions): Hand {
  const [picked, select] = useState<readonly Piece[]>([]);
  const present = [...piecesOf(desk.table), ...piecesOf(rackOf(desk))];
  const canLift = (piece: Piece): boolean => present.includes(piece) && !objectionToLifting(desk, piece, isMyTurn);
  // A turn can end, or a round, while tiles are picked out.
  const selection = gather(desk, picked.filter(canLift));
  if (selection.length < picked.length) select(selection);

  function object(objection: Objection): void {
    sounds.refuse();
    onObjection(objection);
  }

  function tryLifting(piece: Piece): boolean {
    const objection = objectionToLifting(desk, piece, isMyTurn);
    if (objection) object(objection);
    return !objection;
  }

  return {
    desk,
    isMyTurn,
    selection,
    canLift,
    tryLifting,
    select,
    toggle(piece) {
      if (!tryLifting(piece)) return;
      sounds.lift();
      select(selection.includes(piece) ? without(selection, [piece]) : [...selection, piece]);
    },
    put(move) {
      const after = preview(desk, move, isMyTurn);
      select([]);
      if (typeof after === 'string') return object(after);
      sounds.put(move.pieces.length);
      onChange(commit(desk, after));
    },
  };
}

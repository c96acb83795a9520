import { type Refusal, refuse } from '@ludoteca/engine';
import type { Chess } from 'chessops/chess';
import { SquareSet } from 'chessops/squareSet';
import { CASTLING_SIDES, isNormal, type NormalMove, type Role, type Square } from 'chessops/types';
import { kingCastlesTo, makeUci, parseUci, squareFile } from 'chessops/util';

export const PROMOTIONS = ['queen', 'knight', 'rook', 'bishop'] as const satisfies readonly Role[];

export function isPromotion({ board }: Chess, from: Square, to: Square): boolean {
  return board.pawn.has(from) && SquareSet.backranks().has(to);
}

/** Castling is the king moving onto its rook, as chessops has it. */
export function legalMoves(position: Chess): NormalMove[] {
  const moves: NormalMove[] = [];
  for (const [from, targets] of position.allDests()) {
    for (const to of targets) {
      if (isPromotion(position, from, to)) moves.push(...PROMOTIONS.map((promotion) => ({ from, to, promotion })));
      else moves.push({ from, to });
    }
  }
  return moves;
}

/**
 * The legal move that this names, with castling as either `e1g1` or `e1h1`. chessops's own `isLegal` is too kind for
 * a server: it takes a king's step onto any friendly piece for castling.
 */
export function moveFromUci(position: Chess, uci: string): NormalMove | null {
  const move = parseUci(uci);
  if (!move || !isNormal(move)) return null;
  const targets = position.dests(move.from);
  const to = targets.has(move.to) ? move.to : rookCastledWith(position, move);
  if (to === undefined || !targets.has(to)) return null;
  const fits = isPromotion(position, move.from, to)
    ? PROMOTIONS.some((role) => role === move.promotion)
    : move.promotion === undefined;
  return fits ? { ...move, to } : null;
}

/** Like `moveFromUci`, but tells the player why not. */
export function judgeMove(position: Chess, uci: string): NormalMove | Refusal {
  const legal = moveFromUci(position, uci);
  if (legal) return legal;
  return moveFromUci(position, `${uci}q`)
    ? refuse('promotion-needed', `Name the piece to promote to: ${uci}q, r, b or n.`)
    : refuse('illegal-move', `${uci} is not a legal move in this position.`);
}

/** Writes castling from the usual squares as `e1g1`, and from any other as the king taking its rook. */
export function uciOf(position: Chess, move: NormalMove): string {
  const { from, to } = move;
  const isUsualCastling =
    position.board[position.turn].has(to) && squareFile(from) === 4 && SquareSet.corners().has(to);
  return makeUci(isUsualCastling ? { from, to: to > from ? from + 2 : from - 2 } : move);
}

/** For a move that is already known to be legal. */
export function playUci(position: Chess, uci: string): void {
  const move = moveFromUci(position, uci);
  if (!move) throw new Error(`${uci} is not legal here.`);
  position.play(move);
}

function rookCastledWith({ board, castles, turn }: Chess, { from, to }: NormalMove): Square | undefined {
  if (board.kingOf(turn) !== from || Math.abs(to - from) < 2) return undefined;
  const side = CASTLING_SIDES.find((side) => kingCastlesTo(turn, side) === to);
  return side && castles.rook[turn][side];
}

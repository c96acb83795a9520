import type { MatchTime } from '@ludoteca/engine';
import type { Chess } from 'chessops/chess';
import { stop } from './clock';
import { positionOf } from './fen';
import { colourOf, opponentOf, sideToMove } from './sides';
import type { ChessState, ChessStep, DrawClaim, End, EndReason, Line } from './state';

export function draw(reason: EndReason): End {
  return { reason, winner: null };
}

/** What ends a match with no word from the players. Checkmate comes first, and so outranks the move counts. */
export function automaticEnd(line: Line, position: Chess): End | null {
  if (!position.hasDests()) {
    return position.isCheck() ? { reason: 'checkmate', winner: opponentOf(sideToMove(line.fen)) } : draw('stalemate');
  }
  if (position.isInsufficientMaterial()) return draw('insufficient-material');
  if (timesSeen(line) >= 5) return draw('fivefold-repetition');
  return quietPlies(line) >= 2 * 75 ? draw('seventy-five-moves') : null;
}

export function drawClaim(line: Line): DrawClaim | null {
  if (timesSeen(line) >= 3) return 'threefold-repetition';
  return quietPlies(line) >= 2 * 50 ? 'fifty-moves' : null;
}

/** The side to move has run out of time, and loses unless no series of moves could mate it. */
export function flagFall({ fen }: Line): End {
  const opponent = opponentOf(sideToMove(fen));
  const cannotMate = positionOf(fen).hasInsufficientMaterial(colourOf(opponent));
  return cannotMate ? draw('time-insufficient-material') : { reason: 'time', winner: opponent };
}

export function conclude(state: ChessState, end: End, now: MatchTime): ChessStep {
  const clock = state.clock && stop(state.clock, sideToMove(state.fen), now);
  return { state: { ...state, end, clock, offer: null }, events: [] };
}

function timesSeen({ repeatable }: Line): number {
  const present = repeatable.at(-1);
  return repeatable.filter((key) => key === present).length;
}

function quietPlies({ fen }: Line): number {
  return Number(fen.split(' ')[4]);
}

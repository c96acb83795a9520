import type { Board } from './board';
import { at, BLACK, CASTLING, EN_PASSANT, flagOf, fromOf, kindOf, type Move, PAWN, promotionOf, toOf } from './pieces';
import { VALUES } from './placement';
import { MAX_PLY } from './table';

const [REMEMBERED, GOOD_CAPTURE, KILLER, BAD_CAPTURE] = [4e8, 3e8, 2e8, 1e8];

/** The material that a move wins at once: 0 for a quiet move. */
export function gainOf(board: Board, move: Move): number {
  if (flagOf(move) === CASTLING) return 0;
  const victim = flagOf(move) === EN_PASSANT ? PAWN : kindOf(board.at(toOf(move)));
  return at(VALUES, victim) + at(VALUES, promotionOf(move));
}

/** Whether a capture gives a dearer piece for a defended one. */
export function losesMaterial(board: Board, move: Move): boolean {
  const stake = at(VALUES, kindOf(board.at(fromOf(move))));
  return stake > gainOf(board, move) + 50 && board.isAttacked(toOf(move), board.turn ^ BLACK);
}

/** Guesses which moves are best. Alpha-beta prunes far more when it tries them first. */
export class MoveOrder {
  /** Two quiet moves for each ply that refuted a sibling position. */
  private readonly killers = new Int32Array(2 * (MAX_PLY + 1));
  /** By piece and target square, how often a quiet move has refuted anything. */
  private readonly history = new Int32Array(16 * 128);

  priorities(board: Board, moves: readonly Move[], remembered: Move, ply: number): number[] {
    return moves.map((move) => {
      if (move === remembered) return REMEMBERED;
      const piece = board.at(fromOf(move));
      const gain = gainOf(board, move);
      if (gain) return (losesMaterial(board, move) ? BAD_CAPTURE : GOOD_CAPTURE) + gain * 8 - kindOf(piece);
      if (move === this.killers[2 * ply]) return KILLER + 1;
      return move === this.killers[2 * ply + 1] ? KILLER : at(this.history, piece * 128 + toOf(move));
    });
  }

  reward(board: Board, move: Move, depth: number, ply: number): void {
    if (this.killers[2 * ply] !== move) {
      this.killers[2 * ply + 1] = at(this.killers, 2 * ply);
      this.killers[2 * ply] = move;
    }
    const index = board.at(fromOf(move)) * 128 + toOf(move);
    this.history[index] = at(this.history, index) + depth * depth;
  }
}

/** Removes and gives the move of highest priority. Most positions are refuted early, so sorting them all is a waste. */
export function takeBest(moves: Move[], priorities: number[]): Move {
  let best = 0;
  for (let index = 1; index < moves.length; index++) {
    if ((priorities[index] as number) > (priorities[best] as number)) best = index;
  }
  const move = moves[best] as Move;
  moves[best] = moves[moves.length - 1] as Move;
  priorities[best] = priorities[moves.length - 1] as number;
  moves.pop();
  return move;
}

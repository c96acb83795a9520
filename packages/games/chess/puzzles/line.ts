import type { Chess } from 'chessops/chess';
import { positionOf } from '../rules/fen';
import { playUci } from '../rules/moves';

/** A puzzle, as Lichess's database has it. */
export interface PuzzleLine {
  /** The position before the opponent's mistake. */
  fen: string;
  /** In UCI notation: the mistake, and then the solver's moves and the replies in turn. */
  moves: readonly string[];
}

export function positionAfter(fen: string, moves: readonly string[]): Chess {
  const position = positionOf(fen);
  for (const uci of moves) playUci(position, uci);
  return position;
}

export function answersOf({ moves }: PuzzleLine): string[] {
  return moves.filter((_, ply) => ply % 2 === 1);
}

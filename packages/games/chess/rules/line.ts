import type { Chess } from 'chessops/chess';
import { fenOf, positionOf, repetitionKey } from './fen';
import { playUci } from './moves';
import type { Line } from './state';

/** The line after a move. `position` is where the move led. */
export function extendLine(line: Line, uci: string, position: Chess): Line {
  const fen = fenOf(position);
  const earlier = position.halfmoves === 0 ? [] : line.repeatable;
  return { startFen: line.startFen, moves: [...line.moves, uci], fen, repeatable: [...earlier, repetitionKey(fen)] };
}

export function lineOf(startFen: string, moves: readonly string[]): Line {
  const position = positionOf(startFen);
  const fen = fenOf(position);
  let line: Line = { startFen: fen, moves: [], fen, repeatable: [repetitionKey(fen)] };
  for (const uci of moves) {
    playUci(position, uci);
    line = extendLine(line, uci, position);
  }
  return line;
}

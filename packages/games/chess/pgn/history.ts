import { makeSanAndPlay } from 'chessops/san';
import { fenOf, positionOf } from '../rules/fen';
import { moveFromUci } from '../rules/moves';

export interface WrittenMove {
  uci: string;
  san: string;
  /** The position that it leads to. */
  fen: string;
}

/** Stops before the first move that is not legal. */
export function writtenMoves(startFen: string, moves: readonly string[]): WrittenMove[] {
  const position = positionOf(startFen);
  const written: WrittenMove[] = [];
  for (const uci of moves) {
    const move = moveFromUci(position, uci);
    if (!move) break;
    written.push({ uci, san: makeSanAndPlay(position, move), fen: fenOf(position) });
  }
  return written;
}

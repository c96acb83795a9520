import { makeUci } from 'chessops/util';
import { boardAfter, toChessops } from './search/convert';
import { search } from './search/search';
import { isMateScore, MATE } from './search/table';

/** For the side to move. `mate` counts moves, and is 0 or negative for the side that is mated. */
export type Score = { centipawns: number } | { mate: number };

export interface Evaluation {
  engine: string;
  score: Score;
  depth: number;
  /** The best move and the expected play after it, in UCI notation. */
  line: string[];
}

/** What the built-in search makes of a position. */
export function evaluatePosition(fen: string, thinkMs: number): Evaluation {
  const stopAt = performance.now() + thinkMs;
  const plan = { depth: 64, nodes: thinkMs * 1000, isOutOfTime: () => performance.now() >= stopAt };
  const { line, score, depth } = search(boardAfter(fen), plan);
  const movesToMate = Math.ceil((MATE - Math.abs(score)) / 2);
  return {
    engine: 'Ludoteca',
    score: isMateScore(score) ? { mate: score > 0 ? movesToMate : 0 - movesToMate } : { centipawns: score },
    depth,
    line: line.map((move) => makeUci(toChessops(move))),
  };
}

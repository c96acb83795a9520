import { INITIAL_FEN } from 'chessops/fen';
import type { Score } from '../../bots/evaluation';
import { castlingByRook, type EngineLine, positionCommand } from '../../bots/uci-text';
import { NULL_MOVE, type PgnGame } from '../../pgn/read';
import { automaticEnd, drawClaim } from '../../rules/endings';
import { fenOf, positionOf, startingFault } from '../../rules/fen';
import { lineOf } from '../../rules/line';
import type { Line } from '../../rules/state';
import { type Path, positionAt } from '../analysis/tree';

/** Four moves each from the usual start, which any book of openings has. */
const OPENING_PLIES = 8;
const DRAWN: Score = { centipawns: 0 };

/** A position, as it is put to the engine. */
export interface Question {
  fen: string;
  /** UCI's `position` command. It has the moves that led here, so that the engine sees a repetition coming. */
  position: string;
  /** The score of a position in which the game is over. There is nothing to search then. */
  settled?: Score;
  canClaimDraw: boolean;
  isOpening: boolean;
}

export function questionAfter(startFen: string, moves: readonly string[]): Question {
  const line = lineOf(startFen, moves);
  const end = automaticEnd(line, positionOf(line.fen));
  const isReachable = startingFault(line.startFen) === null;
  return {
    fen: line.fen,
    position: isReachable
      ? positionCommand(line.startFen, castlingByRook(startFen, moves))
      : positionCommand(line.fen, []),
    settled: end ? (end.reason === 'checkmate' ? { mate: 0 } : DRAWN) : undefined,
    canClaimDraw: !end && drawClaim(line) !== null,
    isOpening: isOpening(line),
  };
}

/** UCI has no null move, so the history starts after the last one. */
export function questionAt(game: PgnGame, path: Path): Question {
  const from = path.findLastIndex(({ data }) => data.uci === NULL_MOVE) + 1;
  const moves = path.slice(from).map(({ data }) => data.uci);
  return questionAfter(fenOf(positionAt(game, path.slice(0, from))), moves);
}

export function isOpening({ startFen, moves }: Pick<Line, 'startFen' | 'moves'>): boolean {
  return startFen === INITIAL_FEN && moves.length <= OPENING_PLIES;
}

/** The engine knows nothing of claims. Where one beats every move, it comes first, as a line with no moves. */
export function withClaim({ canClaimDraw }: Question, lines: readonly EngineLine[]): readonly EngineLine[] {
  const [best] = lines;
  if (!canClaimDraw || !best) return lines;
  const isWorse = ('mate' in best.score ? best.score.mate : best.score.centipawns) < 0;
  return isWorse ? [{ score: DRAWN, depth: best.depth, line: [] }, ...lines] : lines;
}

import type { Score } from '../../bots/evaluation';
import { castlingByRook, positionCommand } from '../../bots/uci-text';
import { NULL_MOVE, type PgnGame } from '../../pgn/read';
import { automaticEnd, drawClaim } from '../../rules/endings';
import { fenOf, positionOf, startingFault } from '../../rules/fen';
import { lineOf } from '../../rules/line';
import { type Path, positionAt } from '../analysis/tree';

/** A position, as it is put to the engine. */
export interface Question {
  fen: string;
  /** UCI's `position` command. It has the moves that led here, so that the engine sees a repetition coming. */
  position: string;
  /** The score of a position in which the game is over, or a draw can be claimed. There is nothing to search then. */
  settled?: Score;
}

export function questionAfter(startFen: string, moves: readonly string[]): Question {
  const line = lineOf(startFen, moves);
  const end = automaticEnd(line, positionOf(line.fen));
  const drawn = end || drawClaim(line) ? { centipawns: 0 } : undefined;
  const isReachable = startingFault(line.startFen) === null;
  return {
    fen: line.fen,
    position: isReachable
      ? positionCommand(line.startFen, castlingByRook(startFen, moves))
      : positionCommand(line.fen, []),
    settled: end?.reason === 'checkmate' ? { mate: 0 } : drawn,
  };
}

/** UCI has no null move, so the history starts after the last one. */
export function questionAt(game: PgnGame, path: Path): Question {
  const from = path.findLastIndex(({ data }) => data.uci === NULL_MOVE) + 1;
  const moves = path.slice(from).map(({ data }) => data.uci);
  return questionAfter(fenOf(positionAt(game, path.slice(0, from))), moves);
}

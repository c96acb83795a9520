import { attacks } from 'chessops/attacks';
import type { Chess } from 'chessops/chess';
import type { NormalMove } from 'chessops/types';
import { opposite } from 'chessops/util';
import { legalMoves, moveFromUci } from '../rules/moves';
import { type PuzzleLine, positionAfter } from './line';
import { leadOf } from './material';

/** One of the solver's moves. */
interface Answer {
  before: Chess;
  move: NormalMove;
  after: Chess;
}

/** What can be told of a puzzle without an engine. */
export interface Traits {
  /** The solver's moves. */
  length: number;
  mates: boolean;
  /** The solver is at some point two pawns' worth, or more, worse off than at the start. */
  sacrifices: boolean;
  forks: boolean;
  promotes: boolean;
  opensWithCheck: boolean;
  opensWithCapture: boolean;
  /** The solver's moves that neither check nor capture. */
  quietMoves: number;
  /** The checks and captures among which the first move is to be found. */
  temptations: number;
}

export function traitsOf({ fen, moves }: PuzzleLine): Traits {
  const start = positionAfter(fen, moves.slice(0, 1));
  const solver = start.turn;
  const answers = moves.flatMap((uci, ply) => {
    if (ply % 2 === 0) return [];
    const before = positionAfter(fen, moves.slice(0, ply));
    return answerOf(before, moveFromUci(before, uci) as NormalMove);
  });
  const first = answers[0] as Answer;
  const mates = positionAfter(fen, moves).isCheckmate();
  return {
    length: answers.length,
    mates,
    sacrifices: answers.some(({ before }) => leadOf(before, solver) <= leadOf(start, solver) - 2),
    forks: !mates && answers.some((answer, index) => forks(answer, answers[index + 1])),
    promotes: answers.some(({ move }) => move.promotion !== undefined),
    opensWithCheck: first.after.isCheck(),
    opensWithCapture: captures(first),
    quietMoves: answers.filter((answer) => !isForcing(answer)).length,
    temptations: legalMoves(start).filter((move) => isForcing(answerOf(start, move))).length,
  };
}

function answerOf(before: Chess, move: NormalMove): Answer {
  const after = before.clone();
  after.play(move);
  return { before, move, after };
}

function captures({ before, after }: Answer): boolean {
  return after.board.occupied.size() < before.board.occupied.size();
}

function isForcing(answer: Answer): boolean {
  return captures(answer) || answer.after.isCheck();
}

/** The piece attacks two others that are more than pawns, and goes on to take one. */
function forks({ before, move, after: { board } }: Answer, next: Answer | undefined): boolean {
  const piece = board.get(move.to);
  if (!piece || next?.move.from !== move.to) return false;
  const targets = attacks(piece, move.to, board.occupied).intersect(board[opposite(before.turn)].diff(board.pawn));
  return targets.moreThanOne() && targets.has(next.move.to);
}

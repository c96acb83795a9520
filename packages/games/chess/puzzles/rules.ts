import { isRefusal, MOST_PUZZLE_STEPS, type PuzzleRules } from '@ludoteca/engine';
import type { Color } from 'chessops/types';
import { makeUci, opposite } from 'chessops/util';
import * as z from 'zod';
import { boardAfter, toChessops } from '../bots/search/convert';
import { fenOf, MAX_FEN_LENGTH, positionOf, repetitionKey } from '../rules/fen';
import { lineOf } from '../rules/line';
import { judgeMove, moveFromUci, uciOf } from '../rules/moves';
import { uciSchema } from '../rules/schemas';
import { type PuzzleLine, positionAfter } from './line';
import { lostDefence } from './mates';

export const MOST_MOVES = 2 * MOST_PUZZLE_STEPS;
/** Another mate is looked for only this far ahead, which takes a few milliseconds. */
const MOST_MOVES_TO_ANOTHER_MATE = 2;

const action = z.strictObject({ type: z.literal('move'), uci: uciSchema });
export type PuzzleAction = z.infer<typeof action>;

export interface PuzzleView {
  solver: Color;
  /** The position before the opponent's first move. */
  startFen: string;
  /** In UCI notation, from that move on. */
  moves: readonly string[];
  fen: string;
}

/** `moves` have been played. */
interface PuzzleState extends PuzzleLine {
  /** The answer from here on, with the replies. */
  ahead: readonly string[];
}

export const puzzleRules: PuzzleRules<PuzzleLine, PuzzleState, PuzzleAction, PuzzleView> = {
  data: z.object({ fen: z.string().max(MAX_FEN_LENGTH), moves: z.array(uciSchema).min(2).max(MOST_MOVES) }),
  action,
  identify: ({ fen, moves }) => repetitionKey(fenOf(positionAfter(fen, moves.slice(0, 1)))),
  start: ({ fen, moves }) => ({ fen, moves: moves.slice(0, 1), ahead: moves.slice(1) }),
  answer: ({ ahead }) => ({ type: 'move', uci: ahead[0] ?? '' }),

  view(state) {
    const { startFen, moves, fen } = lineOf(state.fen, state.moves);
    return { solver: opposite(positionOf(startFen).turn), startFen, moves, fen };
  },

  step(state, { uci }) {
    const position = positionAfter(state.fen, state.moves);
    const move = judgeMove(position, uci);
    if (isRefusal(move)) return move;
    const moved = { fen: state.fen, moves: [...state.moves, uciOf(position, move)], ahead: [] };
    const rest = sameWay(state, uci) ?? otherMate(state, moved);
    if (!rest) return { verdict: 'wrong', state: moved };
    const [reply, ...ahead] = rest;
    if (!reply) return { verdict: 'solved', state: moved };
    return { verdict: 'right', via: [moved], state: { ...moved, moves: [...moved.moves, reply], ahead } };
  },
};

/**
 * The rest of the answer, if this move leads where the answer does: it is that move, however written, or promotes to
 * another piece where the reply takes it anyway.
 */
function sameWay({ fen, moves, ahead }: PuzzleState, uci: string): string[] | null {
  const [answer = '', ...rest] = ahead;
  const reached = (first: string): string | null => {
    const position = positionAfter(fen, [...moves, first]);
    const reply = rest[0] === undefined ? undefined : moveFromUci(position, rest[0]);
    if (reply) position.play(reply);
    return reply === null ? null : repetitionKey(fenOf(position));
  };
  return reached(uci) === reached(answer) ? rest : null;
}

/** The play that follows a move which mates at once, or forces mate no later than the answer does. */
function otherMate({ fen, moves, ahead }: PuzzleState, moved: PuzzleLine): string[] | null {
  const movesLeft = positionAfter(fen, [...moves, ...ahead]).isCheckmate() ? (ahead.length - 1) / 2 : 0;
  const board = boardAfter(fenOf(positionAfter(fen, moved.moves)));
  const defence = lostDefence(board, Math.min(movesLeft, MOST_MOVES_TO_ANOTHER_MATE));
  return defence?.map((move) => makeUci(toChessops(move))) ?? null;
}

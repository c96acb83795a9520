import { type NormalMove, ROLES } from 'chessops/types';
import { makeUci } from 'chessops/util';
import { positionOf } from '../../rules/fen';
import { moveFromUci } from '../../rules/moves';
import { Board, castlingBit } from './board';
import { generateMoves } from './generate';
import { BLACK, fromOf, type Move, NO_SQUARE, promotionOf, toOf, WHITE } from './pieces';

const widen = (square: number) => square + (square & ~7);
const narrow = (square: number) => (square + (square & 7)) >> 1;

export function toChessops(move: Move): NormalMove {
  return { from: narrow(fromOf(move)), to: narrow(toOf(move)), promotion: ROLES[promotionOf(move) - 1] };
}

/** The board after some legal moves. It remembers them, and so knows a repetition. */
export function boardAfter(fen: string, moves: readonly string[] = []): Board {
  const position = positionOf(fen);
  const board = new Board();
  for (const [square, { role, color }] of position.board) {
    board.put(widen(square), (ROLES.indexOf(role) + 1) | (color === 'white' ? WHITE : BLACK));
  }
  for (const rook of position.castles.castlingRights) board.castling |= castlingBit(widen(rook));
  board.turn = position.turn === 'white' ? WHITE : BLACK;
  board.enPassant = position.epSquare === undefined ? NO_SQUARE : widen(position.epSquare);
  board.quietPlies = position.halfmoves;

  for (const uci of moves) {
    const legal = moveFromUci(position, uci);
    const move = legal && generateMoves(board, true).find((own) => makeUci(toChessops(own)) === makeUci(legal));
    if (!move) throw new Error(`${uci} is not legal here.`);
    board.play(move);
    position.play(legal);
  }
  return board;
}

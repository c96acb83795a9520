import { type Board, castlingBit } from './board';
import {
  BISHOP,
  BLACK,
  CASTLING,
  castledKing,
  castledRook,
  colourOf,
  DOUBLE_STEP,
  EN_PASSANT,
  forwardOf,
  KNIGHT,
  kindOf,
  type Move,
  nextSquare,
  OFF_BOARD,
  PAWN,
  packMove,
  QUEEN,
  ROOK,
  rankFor,
  slides,
  stepsOf,
} from './pieces';

/** Moves that may still leave the king in check. Without `quiet`, only captures and promotions to a queen. */
export function generateMoves(board: Board, quiet: boolean): Move[] {
  const moves: Move[] = [];
  for (let from = 0; from < 128; from = nextSquare(from)) {
    const piece = board.at(from);
    if (!piece || colourOf(piece) !== board.turn) continue;
    if (kindOf(piece) === PAWN) addPawnMoves(board, from, quiet, moves);
    else addPieceMoves(board, from, kindOf(piece), quiet, moves);
  }
  if (quiet && board.castling) addCastling(board, moves);
  return moves;
}

export function legalMovesOn(board: Board): Move[] {
  return generateMoves(board, true).filter((move) => {
    const isLegal = board.play(move);
    if (isLegal) board.undo(move);
    return isLegal;
  });
}

function addPieceMoves(board: Board, from: number, kind: number, quiet: boolean, moves: Move[]): void {
  for (const step of stepsOf(kind)) {
    for (let to = from + step; !(to & OFF_BOARD); to += step) {
      const target = board.at(to);
      if (target ? colourOf(target) !== board.turn : quiet) moves.push(packMove(from, to));
      if (target || !slides(kind)) break;
    }
  }
}

function addPawnMoves(board: Board, from: number, quiet: boolean, moves: Move[]): void {
  const forward = forwardOf(board.turn);
  const rank = rankFor(board.turn, from);
  const ahead = from + forward;
  if (!board.at(ahead)) {
    if (rank === 6) addPromotions(from, ahead, quiet, moves);
    else if (quiet) moves.push(packMove(from, ahead));
    if (quiet && rank === 1 && !board.at(ahead + forward)) moves.push(packMove(from, ahead + forward, 0, DOUBLE_STEP));
  }
  for (let to = ahead - 1; to <= ahead + 1; to += 2) {
    if (to & OFF_BOARD) continue;
    if (to === board.enPassant) moves.push(packMove(from, to, 0, EN_PASSANT));
    else if (!board.at(to) || colourOf(board.at(to)) === board.turn) continue;
    else if (rank === 6) addPromotions(from, to, quiet, moves);
    else moves.push(packMove(from, to));
  }
}

function addPromotions(from: number, to: number, minorToo: boolean, moves: Move[]): void {
  moves.push(packMove(from, to, QUEEN));
  if (minorToo) moves.push(packMove(from, to, KNIGHT), packMove(from, to, ROOK), packMove(from, to, BISHOP));
}

function addCastling(board: Board, moves: Move[]): void {
  const king = board.kingOf(board.turn);
  const corner = board.turn === BLACK ? 0x70 : 0;
  for (let rook = corner; rook < corner + 8; rook++) {
    if (board.castling & castlingBit(rook) && canCastle(board, king, rook))
      moves.push(packMove(king, rook, 0, CASTLING));
  }
}

/** By the Chess960 rule, of which the standard one is a case. */
function canCastle(board: Board, king: number, rook: number): boolean {
  const kingTo = castledKing(king, rook);
  const rookTo = castledRook(king, rook);
  const last = Math.max(king, rook, kingTo, rookTo);
  for (let square = Math.min(king, rook, kingTo, rookTo); square <= last; square++) {
    if (board.at(square) && square !== king && square !== rook) return false;
  }
  for (let square = Math.min(king, kingTo); square <= Math.max(king, kingTo); square++) {
    if (board.isAttacked(square, board.turn ^ BLACK)) return false;
  }
  return true;
}

import type { Random } from '@ludoteca/engine';
import { INITIAL_FEN } from 'chessops/fen';
import type { ChessView } from '../rules';

/** Main lines of common openings, so that the bots begin as people do, and differently each time. */
export const BOOK_LINES = [
  'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7',
  'e2e4 e7e5 g1f3 b8c6 f1b5 g8f6 d2d3 f8c5',
  'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6',
  'e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4 g8f6',
  'e2e4 e7e5 g1f3 g8f6 f3e5 d7d6 e5f3 f6e4',
  'e2e4 e7e5 b1c3 g8f6 f1c4 b8c6',
  'e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6',
  'e2e4 c7c5 g1f3 e7e6 d2d4 c5d4 f3d4 b8c6',
  'e2e4 c7c5 c2c3 g8f6 e4e5 f6d5',
  'e2e4 e7e6 d2d4 d7d5 b1c3 g8f6 e4e5 f6d7',
  'e2e4 c7c6 d2d4 d7d5 e4e5 c8f5 g1f3 e7e6',
  'e2e4 d7d5 e4d5 d8d5 b1c3 d5a5',
  'e2e4 d7d6 d2d4 g8f6 b1c3 g7g6',
  'd2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c1g5 f8e7',
  'd2d4 d7d5 c2c4 c7c6 g1f3 g8f6 b1c3 e7e6',
  'd2d4 d7d5 c2c4 d5c4 g1f3 g8f6 e2e3 e7e6',
  'd2d4 d7d5 c1f4 g8f6 e2e3 c7c5',
  'd2d4 g8f6 c2c4 e7e6 b1c3 f8b4 e2e3 e8g8',
  'd2d4 g8f6 c2c4 g7g6 b1c3 f8g7 e2e4 d7d6',
  'd2d4 g8f6 g1f3 d7d5 c2c4 e7e6 g2g3 f8e7',
  'c2c4 e7e5 b1c3 g8f6 g1f3 b8c6',
  'c2c4 c7c5 g1f3 g8f6 b1c3 b8c6',
  'g1f3 d7d5 g2g3 g8f6 f1g2 e7e6 e1g1 f8e7',
].map((line) => line.split(' '));

export function bookMove({ startFen, moves }: ChessView, random: Random): string | null {
  if (startFen !== INITIAL_FEN) return null;
  const replies = BOOK_LINES.flatMap((line) =>
    moves.every((uci, ply) => line[ply] === uci) ? (line[moves.length] ?? []) : [],
  );
  return replies.length > 0 ? random.pick(replies) : null;
}

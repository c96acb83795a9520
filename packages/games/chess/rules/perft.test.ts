import { expect, test } from 'vitest';
import { boardAfter } from '../bots/search/convert';
import { legalMovesOn } from '../bots/search/generate';
import { chessRules } from './rules';
import { sideToMove } from './sides';
import { TestTable } from './test-table';

// Standard perft positions, each with a depth and the published number of lines of play that long.
const PUBLISHED = [
  ['the start', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 3, 8902],
  ['Kiwipete', 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 3, 97_862],
  ['en passant pins', '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 4, 43_238],
  ['promotions', 'r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 3, 9467],
  ['a captured rook', 'rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8', 3, 62_379],
  ['Chess960', 'bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', 3, 12_189],
];

function offeredLeaves(state, depth) {
  const seat = sideToMove(state.fen);
  const { legalMoves } = chessRules.view(state, seat);
  if (depth === 1) return legalMoves.length;
  const after = (uci) => chessRules.apply(state, { type: 'move', uci }, { seat, now: 0, lagMs: 0 }).state;
  return legalMoves.reduce((sum, uci) => sum + offeredLeaves(after(uci), depth - 1), 0);
}

function searchedLeaves(board, depth) {
  const moves = legalMovesOn(board);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => {
    board.play(move);
    const leaves = searchedLeaves(board, depth - 1);
    board.undo(move);
    return sum + leaves;
  }, 0);
}

test.each(PUBLISHED)('the moves that the view offers give the published count: %s', (_, fen, depth, count) => {
  expect(offeredLeaves(new TestTable({ fen }).state, depth)).toBe(count);
});

test.each(PUBLISHED)("the bots' own board gives the published count: %s", (_, fen, depth, count) => {
  expect(searchedLeaves(boardAfter(fen), depth)).toBe(count);
});

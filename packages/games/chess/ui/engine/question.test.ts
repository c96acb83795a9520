import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { readPgn } from '../../pgn/read';
import { wholeLine } from '../analysis/tree';
import { questionAfter, questionAt, withClaim } from './question';

const THERE_AND_BACK = 'g1f3 g8f6 f3g1 f6g8';
const repeated = (times) =>
  after(
    Array(times - 1)
      .fill(THERE_AND_BACK)
      .join(' '),
  );
const after = (moves, fen = INITIAL_FEN) => questionAfter(fen, moves.split(' '));

test('the engine is given the moves, with castling as it wants it', () => {
  const fen = '4k3/8/8/8/8/8/8/4K2R w K - 0 1';
  expect(after('e1g1 e8d8', fen)).toEqual({
    canClaimDraw: false,
    isOpening: false,
    fen: '3k4/8/8/8/8/8/8/5RK1 w - - 2 2',
    position: `position fen ${fen} moves e1h1 e8d8`,
  });
});

test('mate, stalemate and a fifth repetition need no search', () => {
  expect(after('f2f3 e7e5 g2g4 d8h4').settled).toEqual({ mate: 0 });
  expect(after('g1g6', '7k/8/8/8/8/8/8/K5Q1 w - - 0 1').settled).toEqual({ centipawns: 0 });
  expect(repeated(5).settled).toEqual({ centipawns: 0 });
});

test('a position in which a draw can only be claimed is searched', () => {
  expect(repeated(2)).toMatchObject({ settled: undefined, canClaimDraw: false });
  expect(repeated(3)).toMatchObject({ settled: undefined, canClaimDraw: true });
  expect(after('g8h8', '6k1/5ppp/8/8/8/8/8/3R2K1 b - - 99 80')).toMatchObject({
    settled: undefined,
    canClaimDraw: true,
  });
});

test('whoever can claim a draw stands no worse than level', () => {
  const scores = (times, score) =>
    withClaim(repeated(times), [{ score, depth: 9, line: ['e2e4'] }]).map((l) => l.score);
  expect(scores(3, { mate: 1 })).toEqual([{ mate: 1 }]);
  expect(scores(3, { mate: -2 })).toEqual([{ centipawns: 0 }, { mate: -2 }]);
  expect(scores(3, { centipawns: -40 })).toEqual([{ centipawns: 0 }, { centipawns: -40 }]);
  expect(scores(2, { centipawns: -40 })).toEqual([{ centipawns: -40 }]);
});

test('neither a null move nor an impossible start reaches the engine', () => {
  const [{ game }] = readPgn('1. e4 e5 (1... -- 2. d4) *');
  const [first] = wholeLine(game, []);
  const { position } = questionAt(game, wholeLine(game, [first, first.children[1]]));
  expect(position).toMatch(/4P3\S+ w KQkq - \d 2 moves d2d4$/);

  const ninePawns = '4k3/8/8/3p4/4P3/8/PPPPPPPP/4K3 b - - 0 1';
  expect(after('d5e4', ninePawns).position).toBe('position fen 4k3/8/8/8/4p3/8/PPPPPPPP/4K3 w - - 0 2');
});

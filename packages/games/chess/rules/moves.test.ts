import { checkSetup, seedFrom } from '@ludoteca/engine';
import { INITIAL_FEN } from 'chessops/fen';
import { describe, expect, test } from 'vitest';
import chess from '.';
import { chess960Fen } from './chess960';
import { startingFault } from './fen';
import { TestTable } from './test-table';

const CASTLING = 'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1';
const move = (uci) => ({ type: 'move', uci });

test.each(['e1g1', 'e1h1'])('%s castles, and is recorded as e1g1', (uci) => {
  const table = new TestTable({ fen: CASTLING });
  expect(table.act(0, move(uci))).toBeUndefined();
  expect(table.view()).toMatchObject({ moves: ['e1g1'], fen: expect.stringContaining('/R4RK1 b kq') });
});

test.each(['e1e2', 'e1f2', 'e1b1', 'e2e5', 'e7e5', 'e4e5', 'e2e4q', 'e1e1'])('%s is illegal', (uci) => {
  expect(new TestTable({ fen: CASTLING }).act(0, move(uci))).toBe('illegal-move');
});

test('a move out of turn is refused, and only the mover is offered moves', () => {
  const table = new TestTable();
  expect(table.act(1, move('e7e5'))).toBe('not-your-turn');
  expect([0, 1, null].map((viewer) => table.view(viewer).legalMoves.length)).toEqual([20, 0, 0]);
});

test('a pawn becomes the piece that its player names', () => {
  const table = new TestTable({ fen: '8/P6k/8/8/8/8/7p/K7 w - - 0 1' });
  expect(table.act(0, move('a7a8'))).toBe('promotion-needed');
  table.act(0, move('a7a8n'));
  expect(table.view().fen).toMatch(/^N7\//);
});

test('a rook that takes a rook at home costs both sides that castling', () => {
  const table = new TestTable({ fen: 'rnbqk1nr/ppp1ppb1/6p1/3p4/8/2N5/PPPPPPP1/R1BQKBNR w KQkq - 0 5' }).play('Rxh8');
  expect(table.view().fen.split(' ')[2]).toBe('Qq');
});

describe('Chess960', () => {
  test('has 960 sound starts, of which number 518 is the standard one', () => {
    const fens = Array.from({ length: 960 }, (_, number) => chess960Fen(number));
    expect(new Set(fens).size).toBe(960);
    expect(fens[518]).toBe(INITIAL_FEN);
    for (const fen of fens) {
      expect(startingFault(fen)).toBeNull();
      expect(fen.slice(0, 8)).toMatch(/^(?=.*r.*k.*r).*b(..)*b/);
    }
  });

  test('draws its start from the seed', () => {
    const startOf = (seed) => new TestTable({ variant: 'chess960' }, { seed: seedFrom(seed) }).view().startFen;
    expect(startOf(1)).toBe(startOf(1));
    expect(new Set([1, 2, 3, 4].map(startOf)).size).toBeGreaterThan(1);
  });

  test('tells a step of the king from castling to the same square', () => {
    const after = (uci) => {
      const table = new TestTable({ fen: '7k/8/8/8/8/8/8/RK6 w A - 0 1' });
      return table.act(0, move(uci)) ?? table.view().fen.split(/[/ ]/)[7];
    };
    expect(['b1c1', 'b1a1', 'b1d1'].map(after)).toEqual(['R1K5', '2KR4', 'illegal-move']);
  });
});

test.each([
  ['rubbish', 'eight ranks'],
  ['4k3/8/8/8/8/8/8/4K2R x', 'w or b'],
  ['8/8/8/8/8/8/8/4K2R w - - 0 1', 'one king'],
  ['4k3/8/8/8/8/8/8/K3K2R w - - 0 1', 'one king'],
  ['P3k3/8/8/8/8/8/8/4K3 w - - 0 1', 'first or last rank'],
  ['4k3/8/8/8/8/8/8/K3R3 w - - 0 1', 'not to move is in check'],
  ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1', 'more pieces'],
  ['4k3/8/8/8/8/8/8/r3K2r w - - 0 1', 'no move could have given'],
  ['4k3/8/8/8/8/8/8/4K2R w KQ - 0 1', 'castling rights'],
  ['4k3/8/8/8/8/8/8/4K2R w - e6 0 1', 'en passant'],
  ['4k3/8/8/8/8/8/8/4K2R[Q] w - - 0 1', 'eight ranks'],
  ['7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', 'already over'],
])('the FEN %s is refused with its reason', (fen, reason) => {
  expect(checkSetup(chess, { fen }, 2)).toEqual({
    refused: 'unplayable-fen',
    detail: expect.stringContaining(reason),
  });
});

import { expect, test } from 'vitest';
import { TestTable } from './test-table';

const outcomeOf = (table) => table.match.standing.outcome;
const drawn = (reason) => ({ reason, ranks: [1, 1] });
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8';
const claim = { type: 'claim-draw' };

test('checkmate wins', () => {
  expect(outcomeOf(new TestTable().play('f3 e5 g4 Qh4#'))).toEqual({ reason: 'checkmate', ranks: [2, 1] });
});

test('a player may resign out of turn', () => {
  const table = new TestTable().play('e4 e5');
  table.act(1, { type: 'resign' });
  expect(outcomeOf(table)).toEqual({ reason: 'resignation', ranks: [1, 2] });
});

test.each([
  ['stalemate', '7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', 'Qf7'],
  ['insufficient-material', '7k/8/8/8/8/8/r7/KN6 w - - 0 1', 'Kxa2'],
  ['seventy-five-moves', '7k/8/6K1/8/8/8/8/R7 w - - 149 90', 'Ra2'],
])('%s draws by itself', (reason, fen, move) => {
  expect(outcomeOf(new TestTable({ fen }).play(move))).toEqual(drawn(reason));
});

test('checkmate outranks the move counts', () => {
  const table = new TestTable({ fen: '7k/8/6K1/8/8/8/8/R7 w - - 149 90' });
  table.act(0, { type: 'move', uci: 'a1a8', claimDraw: true });
  expect(outcomeOf(table)).toEqual({ reason: 'checkmate', ranks: [1, 2] });
});

test('fifty moves draw only on a claim', () => {
  const table = new TestTable({ fen: '7k/8/6K1/8/8/8/8/R7 w - - 99 90' });
  expect(table.act(0, claim)).toBe('no-claim');
  expect(outcomeOf(table.play('Ra2'))).toBeUndefined();
  table.act(1, claim);
  expect(outcomeOf(table)).toEqual(drawn('fifty-moves'));
});

test('a third repetition can be claimed, and a fifth draws by itself', () => {
  const table = new TestTable().play(SHUFFLE);
  expect(table.view().drawClaim).toBeNull();
  expect(table.play(SHUFFLE).view().drawClaim).toBe('threefold-repetition');
  expect(outcomeOf(table.play(SHUFFLE).play('Nf3 Nf6 Ng1'))).toBeUndefined();
  expect(outcomeOf(table.play('Ng8'))).toEqual(drawn('fivefold-repetition'));
});

test('a claim can go with the move that repeats', () => {
  const table = new TestTable().play(`${SHUFFLE} Nf3 Nf6`);
  table.act(0, { type: 'move', uci: 'f3g1', claimDraw: true });
  expect(outcomeOf(table)).toBeUndefined();
  table.act(1, { type: 'move', uci: 'f6g8', claimDraw: true });
  expect(outcomeOf(table)).toEqual(drawn('threefold-repetition'));
});

test('an en passant capture that is not legal does not make a position different', () => {
  const table = new TestTable({ fen: '6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1' });
  table.play('h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7').act(0, claim);
  expect(outcomeOf(table)).toEqual(drawn('threefold-repetition'));
});

test.each([
  ['a legal en passant capture', 'e4 a6 e5 d5', SHUFFLE],
  ['a castling right', 'Nf3 Nf6', 'Rg1 Rg8 Rh1 Rh8'],
])('%s makes a position different', (_, opening, shuffle) => {
  const table = new TestTable().play(opening).play(shuffle).play(shuffle);
  expect(table.view().drawClaim).toBeNull();
  expect(table.play(shuffle).view().drawClaim).toBe('threefold-repetition');
});

test.each([
  ['a pawn', 'p6k', { reason: 'time', ranks: [2, 1] }],
  ['a knight, with our rook to block us in', 'n6k', { reason: 'time', ranks: [2, 1] }],
  ['a bishop', 'b6k', drawn('time-insufficient-material')],
  ['a bare king', '7k', drawn('time-insufficient-material')],
])("a rook's flag falls against %s", (_, rank, outcome) => {
  const table = new TestTable({ fen: `8/${rank}/8/8/8/8/8/KR6 w - - 0 1`, clock: { initial: 5 } });
  expect(outcomeOf(table.play('Rc1 Kh6').waitForDeadline())).toEqual(outcome);
});

import { botRequest, botTurn, fastRandom } from '@ludoteca/engine';
import { runArena } from '@ludoteca/engine/arena';
import { INITIAL_FEN } from 'chessops/fen';
import { makeUci } from 'chessops/util';
import { describe, expect, test } from 'vitest';
import chess from '../rules';
import { chess960Fen } from '../rules/chess960';
import { positionOf } from '../rules/fen';
import { lineOf } from '../rules/line';
import { legalMoves } from '../rules/moves';
import { TestTable } from '../rules/test-table';
import { createBots } from '.';
import { BOOK_LINES } from './book';
import { thinkingTime } from './conduct';
import { evaluatePosition } from './evaluation';
import { boardAfter, toChessops } from './search/convert';
import { evaluate } from './search/evaluate';
import { legalMovesOn } from './search/generate';

const bots = createBots();
const turnAt = (table, seat, budgetMs = 250) => ({
  ...botTurn(botRequest(table.match, seat, table.now, budgetMs)),
  repeatable: true,
});

test("the search's board agrees with chessops throughout random Chess960 games", () => {
  const random = fastRandom(5);
  for (let game = 0; game < 25; game++) {
    const fen = chess960Fen(random.int(960));
    const [position, board] = [positionOf(fen), boardAfter(fen)];
    for (let ply = 0; ply < 120 && position.hasDests(); ply++) {
      const moves = legalMovesOn(board);
      expect(moves.map(toChessops).map(makeUci).sort()).toEqual(legalMoves(position).map(makeUci).sort());
      const move = random.pick(moves);
      board.play(move);
      position.play(toChessops(move));
    }
  }
});

test('a position is worth the same with the colours swapped', () => {
  const white = boardAfter('r1bq1rk1/pp3ppp/2n1pn2/2P5/5B2/2PB1N2/P2N1PPP/R2QK2R w - - 0 1');
  const black = boardAfter('r2qk2r/p2n1ppp/2pb1n2/5b2/2p5/2N1PN2/PP3PPP/R1BQ1RK1 b - - 0 1');
  expect(evaluate(white)).toBeGreaterThan(200);
  expect(evaluate(black)).toBe(evaluate(white));
});

test('every book line is legal, and written as the rules record it', () => {
  for (const line of BOOK_LINES) {
    const table = new TestTable();
    for (const [ply, uci] of line.entries()) table.act(ply % 2, { type: 'move', uci });
    expect(table.view().moves).toEqual(line);
  }
});

test.each(Object.keys(bots))('%s mates in one', async (id) => {
  const table = new TestTable({ fen: '6k1/5ppp/8/8/8/8/1q3PPP/3R2K1 w - - 0 1' });
  expect(await bots[id].choose(turnAt(table, 0))).toEqual({ type: 'move', uci: 'd1d8' });
});

test.each([
  ['a smothered mate', 'r5k1/5Npp/8/8/2Q5/8/8/6K1 w - - 0 1', 'f7h6'],
  ['a knight promotion that forks', '8/2q1P1k1/8/8/8/8/P7/K7 w - - 0 1', 'e7e8n'],
])('master finds %s', async (_, fen, uci) => {
  expect(await bots.master.choose(turnAt(new TestTable({ fen }), 0))).toEqual({ type: 'move', uci });
});

test('an evaluation counts the moves to mate, for either side', () => {
  const mating = lineOf('r5k1/5Npp/8/8/2Q5/8/8/6K1 w - - 0 1', ['f7h6', 'g8h8']);
  expect(evaluatePosition(mating.fen, 60_000)).toMatchObject({ score: { mate: 2 }, line: ['c4g8', 'a8g8', 'h6f7'] });
  expect(evaluatePosition(lineOf(mating.fen, ['c4g8']).fen, 60_000).score).toEqual({ mate: -1 });
  expect(evaluatePosition(lineOf(INITIAL_FEN, ['f2f3', 'e7e5', 'g2g4', 'd8h4']).fen, 10).score).toEqual({ mate: 0 });
});

test('club mates with a rook', async () => {
  const { reasons } = await runArena({
    game: chess,
    server: { bots },
    bots: ['club', 'casual'],
    games: 1,
    seed: 3,
    options: { fen: '8/8/8/4k3/8/8/8/R3K3 w - - 0 1' },
  });
  expect(reasons).toEqual({ checkmate: 1 });
});

test('a bot thinks less as its clock runs down, and stops when its time is up', async () => {
  const table = new TestTable({ clock: { initial: 60 } }).play('a3 a6');
  expect(thinkingTime(turnAt(table, 0, 1000))).toBe(850);
  table.now = 59_000;
  expect(thinkingTime(turnAt(table, 0, 1000))).toBeLessThan(50);

  let elapsedMs = 0;
  const { master } = createBots(() => (elapsedMs += 10));
  const action = await master.choose({ ...turnAt(table, 0, 1000), repeatable: false });
  expect(table.act(0, action)).toBeUndefined();
  expect(elapsedMs).toBeLessThan(80);
});

describe('a bot', () => {
  const WHITE_WINS = '4k3/8/8/8/8/8/8/R3K3 w - - 0 1';

  test.each([
    [1, 'accept'],
    [0, 'decline'],
  ])('in seat %i of a won ending will %s a draw', async (seat, type) => {
    const table = new TestTable({ fen: WHITE_WINS });
    table.act(1 - seat, { type: 'offer', offer: 'draw' });
    expect(await bots.club.choose(turnAt(table, seat))).toEqual({ type, offer: 'draw' });
  });

  test('claims a repetition only when it is not winning', async () => {
    const table = new TestTable({ fen: WHITE_WINS }).play('Ra2 Kd8 Ra1 Ke8 Ra2 Kd8 Ra1 Ke8');
    expect((await bots.club.choose(turnAt(table, 0))).type).toBe('move');
    expect((await bots.club.choose(turnAt(table.play('Ra2'), 1))).type).toBe('claim-draw');
  });
});

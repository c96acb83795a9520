import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { lineOf } from '../../rules/line';
import { objectionTo } from './objections';
import { questionAfter } from './question';

const MINUTE = 60_000;
const ENDING = questionAfter('6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1', []);
const SPANISH = 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7'.split(' ');
const SCHOLARS_MATE = 'e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7'.split(' ');

const match = (pace, moves = SPANISH, idleMs = 60 * MINUTE) => ({ pace, idleMs, view: lineOf(INITIAL_FEN, moves) });
/** The plies of a game after which the engine objects. */
const withheld = (moves, contest) =>
  [...Array(moves.length + 1).keys()].filter((ply) =>
    objectionTo(questionAfter(INITIAL_FEN, moves.slice(0, ply)), [contest]),
  );

test('a match on the clock shuts the engine for every position', () => {
  expect(objectionTo(ENDING, [match('days'), match('live')])).toBe('live');
  expect(withheld(['e2e4'], match('live', []))).toEqual([0, 1]);
});

test('a match with no clock shuts it for ten minutes after its start or a move, and one over days never does', () => {
  expect(objectionTo(ENDING, [match('untimed', [], 0)])).toBe('sitting');
  expect(objectionTo(ENDING, [match('untimed', SPANISH, 9 * MINUTE)])).toBe('sitting');
  expect(objectionTo(ENDING, [match('untimed', SPANISH, 11 * MINUTE)])).toBeNull();
  expect(objectionTo(ENDING, [match('days', SPANISH, 0)])).toBeNull();
});

test.each(['days', 'untimed'])('a match whose pace is %s withholds its like past the first four moves', (pace) => {
  expect(withheld(SPANISH, match(pace))).toEqual([9, 10]);
  expect(withheld(SCHOLARS_MATE, match(pace))).toEqual([]);
});

test('a match that is still in its opening withholds nothing', () => {
  expect(withheld(SCHOLARS_MATE, match('days', ['e2e4', 'e7e5']))).toEqual([]);
  expect(withheld(SPANISH, match('days', SPANISH.slice(0, 8)))).toEqual([]);
});

test('a position that was set up is no opening, whatever its move number', () => {
  const fen = lineOf(INITIAL_FEN, SPANISH).fen.replace(/\d+$/, '1');
  expect(objectionTo(questionAfter(fen, []), [match('days')])).toBe('alike');
  expect(objectionTo(ENDING, [{ ...match('days'), view: lineOf(ENDING.fen, []) }])).toBe('alike');
});

test('a position that no game could reach is refused, and one in which the game is over is not', () => {
  expect(objectionTo(questionAfter('4k3/8/8/8/4P3/8/PPPPPPPP/4K3 w - - 0 1', []), [])).toBe('impossible');
  expect(objectionTo(questionAfter(ENDING.fen, ['d1d8']), [])).toBeNull();
});

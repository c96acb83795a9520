import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { objectionTo } from './objections';

const ENDING = '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1';
const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
const playing = (...paces) => paces.map((pace) => ({ pace, view: { fen: INITIAL_FEN } }));

test('a match on the clock shuts the engine for every position', () => {
  expect(objectionTo(ENDING, playing('days', 'live'))).toBe('live');
});

test.each(['days', 'untimed'])('a match whose pace is %s withholds only the positions like its own', (pace) => {
  expect(objectionTo(AFTER_E4, playing(pace))).toBe('alike');
  expect(objectionTo(ENDING, playing(pace))).toBeNull();
});

test('a position that no game could reach is refused, and one in which the game is over is not', () => {
  expect(objectionTo('4k3/8/8/8/4P3/8/PPPPPPPP/4K3 w - - 0 1', [])).toBe('impossible');
  expect(objectionTo('3R2k1/5ppp/8/8/8/8/8/6K1 b - - 1 1', [])).toBeNull();
});

import { solutionFrom } from '@ludoteca/engine';
import { expect, test } from 'vitest';
import { puzzleRules as rules } from './rules';

const start = (fen, moves) => rules.start({ fen, moves: moves.split(' ') });
const play = (state, uci) => rules.step(state, { type: 'move', uci });

const fork = start('r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1', 'd8e8 d5c7 e8d7 c7a8');

test("it opens with the opponent's move, and shows nothing of the answer", () => {
  expect(rules.view(fork)).toEqual({
    solver: 'white',
    startFen: 'r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1',
    moves: ['d8e8'],
    fen: 'r3k3/7p/8/3N4/8/8/7P/4K3 w - - 1 2',
  });
});

test('a right move is answered, and the last one solves it', () => {
  const { verdict, via, state } = play(fork, 'd5c7');
  expect(verdict).toBe('right');
  expect([...via, state].map((each) => rules.view(each).moves.at(-1))).toEqual(['d5c7', 'e8d7']);
  expect(play(state, 'c7a8').verdict).toBe('solved');
});

test('another move is wrong, and an illegal one is only refused', () => {
  const { verdict, state } = play(fork, 'd5f6');
  expect([verdict, rules.view(state).moves]).toEqual(['wrong', ['d8e8', 'd5f6']]);
  expect(play(fork, 'd5d6').refused).toBe('illegal-move');
  expect(play(fork, 'a8a1').refused).toBe('illegal-move');
});

test('any mate counts, and stalemate does not', () => {
  const state = start('6k1/8/6K1/8/8/8/8/R4Q2 b - - 0 1', 'g8h8 a1a8');
  expect(['a1a8', 'f1f8', 'f1f7'].map((uci) => play(state, uci).verdict)).toEqual(['solved', 'solved', 'wrong']);
});

test('another way to mate as quickly counts, and is played out', () => {
  const ladder = start('8/7k/R7/1R6/8/8/8/K7 b - - 0 1', 'h7g7 b5b7 g7g8 a6a8');
  expect(play(ladder, 'a6a7').verdict).toBe('wrong');
  const rooks = start('6k1/8/8/8/8/8/R7/1R2K3 b - - 0 1', 'g8h8 a2a7 h8g8 b1b8');
  const { verdict, state } = play(rooks, 'b1b7');
  expect(verdict).toBe('right');
  expect(solutionFrom(rules, state).map(({ action }) => action.uci)).toEqual(['a2a8']);
});

test.for([
  ['e1g1', 'e1h1'],
  ['e1h1', 'e1g1'],
])('castling stored as %s may be played as %s', ([stored, played]) => {
  const state = start('4k3/p7/8/8/8/8/8/4K2R b K - 0 1', `e8f8 ${stored}`);
  expect(play(state, played).verdict).toBe('solved');
  expect(play(state, 'h1f1').verdict).toBe('wrong');
});

test('any promotion counts where the new piece is taken at once, and only there', () => {
  const taken = start('r7/3P3k/8/8/8/8/8/3R1K2 b - - 0 1', 'a8b8 d7d8q b8d8 d1d8');
  expect(play(taken, 'd7d8r').verdict).toBe('right');
  expect(play(taken, 'd7d8').refused).toBe('promotion-needed');
  const knight = start('8/2q1Pk2/8/8/8/8/P7/K7 b - - 0 1', 'f7g7 e7e8n g7f7 e8c7');
  expect(['e7e8n', 'e7e8q'].map((uci) => play(knight, uci).verdict)).toEqual(['right', 'wrong']);
});

test('a puzzle is known by the position to solve', () => {
  const id = rules.identify({ fen: 'r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1', moves: ['d8e8', 'd5c7'] });
  expect(id).toBe('r3k3/7p/8/3N4/8/8/7P/4K3 w - -');
});

import { afterAll, expect, test, vi } from 'vitest';
import { readPgn } from '../../pgn/read';
import { wholeLine } from '../analysis/tree';
import { questionAt } from '../engine/question';
import { accuracyOf, verdictOn } from './assess';
import { findingsOf, keepFindings, keptFindings } from './findings';

const stored = new Map();
vi.stubGlobal('sessionStorage', { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) });
afterAll(() => vi.unstubAllGlobals());

const gameOf = (pgn) => [...readPgn(pgn)][0].game;

test('a review comes back after a reload, and only for the moves that it was of', () => {
  const game = gameOf('1. f3 *');
  const line = wholeLine(game, []);
  expect(keptFindings(game)).toBeUndefined();
  const verdicts = [
    verdictOn(game.startFen, [{ score: { centipawns: 0 }, line: ['e2e4'] }]),
    verdictOn(questionAt(game, line).fen, [{ score: { centipawns: 170 }, line: ['e7e5'] }]),
  ];
  keepFindings(findingsOf(game, line, verdicts));

  expect(accuracyOf(keptFindings(gameOf('1. f3?? (1. e4) e5 *')).moves, 0)).toBeCloseTo(0.5, 2);
  expect(keptFindings(gameOf('1. e4 (1. f3) *'))).toBeUndefined();
  expect(keptFindings(gameOf('[FEN "4k3/8/8/8/8/8/5P2/4K3 w - - 0 1"]\n\n1. f3 *'))).toBeUndefined();
});

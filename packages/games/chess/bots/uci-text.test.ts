import { expect, test } from 'vitest';
import { lineIn, rankIn } from './uci-text';

test('a report gives its rank, depth, score and moves', () => {
  const info = 'info depth 12 seldepth 17 multipv 2 score cp -31 nodes 9000 nps 450000 time 20 pv e7e5 g1f3';
  expect(rankIn(info)).toBe(1);
  expect(lineIn(info)).toEqual({ depth: 12, score: { centipawns: -31 }, line: ['e7e5', 'g1f3'] });
  expect(lineIn('info depth 3 multipv 1 score mate -2 pv h1g1').score).toEqual({ mate: -2 });
});

test.each([
  'info depth 12 seldepth 17 multipv 1 score cp 310 lowerbound nodes 9000 pv e2e4',
  'info depth 12 seldepth 17 multipv 1 score cp -5 upperbound nodes 9000 pv e2e4',
  'info depth 20 currmove e2e4 currmovenumber 1',
  'info depth 0 score mate 0',
  'bestmove e2e4 ponder e7e5',
])('“%s” is no line', (info) => {
  expect(rankIn(info)).toBeNull();
});

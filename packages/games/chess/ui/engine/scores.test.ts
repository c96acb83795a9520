import { expect, test } from 'vitest';
import { scoreText } from './scores';

test('scores are shown for White', () => {
  const blackMoves = '4k3/8/8/8/8/8/8/R3K3 b - - 0 1';
  expect([scoreText(blackMoves, { centipawns: -35 }), scoreText(blackMoves, { mate: 2 })]).toEqual(['+0.35', '#-2']);
});

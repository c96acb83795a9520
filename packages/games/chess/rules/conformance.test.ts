import { turnConformance } from '@ludoteca/engine/conformance';
import { test } from 'vitest';
import chess from '.';
import { chessRules } from './rules';

const harness = {
  matches: 2,
  scenarios: [
    { seats: 2, options: { clock: { initial: 60, increment: 1 } } },
    { seats: 2, options: { variant: 'chess960' } },
    { seats: 2, options: { fen: '4k3/1P6/8/8/8/8/6p1/4K3 b - - 0 40' } },
  ],
  legalAction(state, seat, random) {
    const { legalMoves, can } = chessRules.view(state, seat);
    if (can.draw && random.int(20) === 0) return { type: 'offer', offer: 'draw' };
    return { type: 'move', uci: random.pick(legalMoves) };
  },
  changeSecrets: null,
};

test.each(turnConformance(chess, harness))('$name', ({ run }) => run());

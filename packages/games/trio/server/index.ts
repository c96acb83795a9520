import type { GameServer, GameTask, TurnBot } from '@ludoteca/engine';
import * as z from 'zod';
import type { TrioAction, TrioView } from '../rules';

type TrioBot = TurnBot<TrioView, TrioAction>;

const highest: TrioBot = {
  choose: ({ view }) => (view.die === null ? { type: 'roll' } : { type: 'play', card: Math.max(...(view.hand ?? [])) }),
};

const throwing: TrioBot = {
  choose() {
    throw new Error('A deliberate fault in a bot');
  },
};

const cheating: TrioBot = { choose: () => ({ type: 'play', card: 99 }) };

const endless: TrioBot = {
  choose() {
    for (;;);
  },
};

const sum: GameTask<number[]> = {
  input: z.array(z.number()),
  timeoutMs: 10_000,
  run: (numbers) => ({ sum: numbers.reduce((total, number) => total + number, 0) }),
};

export default { bots: { highest, throwing, cheating, endless }, tasks: { sum } } satisfies GameServer;

import { refuse, type TurnGame, type TurnRules } from '@ludoteca/engine';
import * as z from 'zod';

// Two players take turns to add one. The rules cost next to nothing, so a benchmark measures the platform.

const options = z.strictObject({ until: z.int().min(1).default(40_000) });
const action = z.strictObject({ type: z.literal('add') });

interface CounterState {
  count: number;
  until: number;
}

const rules: TurnRules<CounterState, z.infer<typeof action>, { count: number }, never, z.infer<typeof options>> = {
  options,
  action,
  setUp: ({ options }) => ({ count: 0, until: options.until }),
  apply: ({ count, until }, _, { seat }) =>
    seat === count % 2
      ? { state: { count: count + 1, until }, events: [] }
      : refuse('not-your-turn', 'Wait for your turn.'),
  view: ({ count }) => ({ count }),
  viewEvent: (event) => event,
  toAct: ({ count }) => [count % 2],
  turn: ({ count }) => count,
  defaultAction: () => ({ type: 'add' }),
  isTimed: () => false,
  deadline: () => null,
  timeOut: (state) => ({ state, events: [] }),
  outcome: ({ count, until }) => (count === until ? { reason: 'counted', ranks: [1, 1] } : null),
};

export default {
  id: 'counter',
  kind: 'turn',
  seats: { min: 2, max: 2 },
  modes: [],
  defaultBot: 'adder',
  rewards: { won: 1, drawn: 1, lost: 1 },
  versions: [rules],
} satisfies TurnGame;

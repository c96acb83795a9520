import { type MatchTime, refuse, type Seat, type Step, type TurnRules } from '@ludoteca/engine';
import * as z from 'zod';

// Two players take one, two or three stones in turn. Whoever takes the last one wins.

export const MOST_TAKEN = 3;

const options = z.strictObject({
  stones: z.int().min(5).max(30).default(21),
  turnSeconds: z.int().min(5).max(300).default(30),
});
type Options = z.infer<typeof options>;

const action = z.strictObject({ type: z.literal('take'), count: z.int().min(1).max(MOST_TAKEN) });
export type Action = z.infer<typeof action>;

export interface State {
  stones: number;
  turn: number;
  turnMs: number;
  deadline: MatchTime;
}

export interface View {
  stones: number;
  deadline: MatchTime;
}

export interface Event {
  type: 'took';
  seat: Seat;
  count: number;
}

const seatToAct = (state: State): Seat => state.turn % 2;

function take(state: State, count: number, now: MatchTime): Step<State, Event> {
  return {
    state: { ...state, stones: state.stones - count, turn: state.turn + 1, deadline: now + state.turnMs },
    events: [{ type: 'took', seat: seatToAct(state), count }],
  };
}

export const rules: TurnRules<State, Action, View, Event, Options> = {
  options,
  action,

  setUp({ options: { stones, turnSeconds } }) {
    const turnMs = turnSeconds * 1000;
    return { stones, turn: 0, turnMs, deadline: turnMs };
  },

  apply(state, { count }, { seat, now }) {
    if (seat !== seatToAct(state)) return refuse('not-your-turn', 'Wait for your turn.');
    if (count > state.stones) return refuse('too-few-stones', 'There are not that many stones left.');
    return take(state, count, now);
  },

  view: ({ stones, deadline }) => ({ stones, deadline }),
  viewEvent: (event) => event,

  toAct: (state) => [seatToAct(state)],
  turn: (state) => state.turn,
  defaultAction: () => ({ type: 'take', count: 1 }),

  isTimed: () => true,
  deadline: (state) => state.deadline,
  timeOut: (state, { now }) => take(state, 1, now),

  outcome(state) {
    if (state.stones > 0) return null;
    // The seat that would act next is the one that did not take the last stone.
    return { reason: 'last-stone', ranks: seatToAct(state) === 0 ? [2, 1] : [1, 2] };
  },

  botPauseMs: () => 600,
};

import { type MatchTime, rankByScore, refuse, type Seat, type Step, type TurnRules } from '@ludoteca/engine';
import * as z from 'zod';

// On a turn: roll a die, then play a card from a hidden hand, and score their product. The highest total wins.

const options = z.strictObject({
  cards: z.int().min(1).max(500).default(3),
  turnMs: z.int().min(100).nullable().default(60_000),
  /** Where the rules throw, to test what the platform does about it. */
  fault: z.enum(['set-up', 'play', 'deadline']).optional(),
});
type Options = z.infer<typeof options>;

const action = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('roll') }),
  z.strictObject({ type: z.literal('play'), card: z.int() }),
]);
export type TrioAction = z.infer<typeof action>;

export interface TrioState {
  options: Options;
  hands: number[][];
  scores: number[];
  turn: number;
  die: number | null;
  deadline: MatchTime | null;
}

export interface TrioView extends Omit<TrioState, 'options' | 'hands'> {
  hand: number[] | null;
  handSizes: number[];
}

type TrioEvent = { type: 'rolled'; die: number } | { type: 'played'; seat: Seat; card: number };

const seatToAct = (state: TrioState): Seat => state.turn % state.hands.length;
const firstCard = (state: TrioState): number => state.hands[seatToAct(state)]?.[0] ?? 0;
const deadlineFrom = (now: MatchTime, { turnMs }: Options): MatchTime | null => (turnMs === null ? null : now + turnMs);

function failIf({ fault }: Options, place: Options['fault']): void {
  if (fault === place) throw new Error(`A deliberate fault in ${place}`);
}

function play(state: TrioState, card: number, now: MatchTime): Step<TrioState, TrioEvent> {
  const seat = seatToAct(state);
  return {
    state: {
      options: state.options,
      hands: state.hands.map((hand, owner) => (owner === seat ? hand.toSpliced(hand.indexOf(card), 1) : hand)),
      scores: state.scores.map((score, owner) => (owner === seat ? score + card * (state.die ?? 0) : score)),
      turn: state.turn + 1,
      die: null,
      deadline: deadlineFrom(now, state.options),
    },
    events: [{ type: 'played', seat, card }],
  };
}

export const trioRules: TurnRules<TrioState, TrioAction, TrioView, TrioEvent, Options, { card: number }> = {
  options,
  action,
  pausable: true,

  setUp({ options, seats }, random) {
    failIf(options, 'set-up');
    const hands = seats.map(() => Array.from({ length: options.cards }, () => 1 + random.int(9)));
    return { options, hands, scores: seats.map(() => 0), turn: 0, die: null, deadline: deadlineFrom(0, options) };
  },

  apply(state, action, { seat, now, random }) {
    if (seat !== seatToAct(state)) return refuse('not-your-turn', 'Wait for your turn.');
    if (action.type === 'roll') {
      if (state.die !== null) return refuse('already-rolled', 'Play a card now.');
      const die = 1 + random.int(6);
      return { state: { ...state, die }, events: [{ type: 'rolled', die }] };
    }
    failIf(state.options, 'play');
    if (state.die === null) return refuse('roll-first', 'Roll the die first.');
    if (!state.hands[seat]?.includes(action.card)) return refuse('not-your-card', 'Play a card from your hand.');
    return play(state, action.card, now);
  },

  view: ({ hands, scores, turn, die, deadline }, viewer) => ({
    hand: viewer === null ? null : (hands[viewer] ?? null),
    handSizes: hands.map((hand) => hand.length),
    scores,
    turn,
    die,
    deadline,
  }),
  viewEvent: (event) => event,

  toAct: (state) => [seatToAct(state)],
  turn: (state) => state.turn,
  defaultAction: (state) => (state.die === null ? { type: 'roll' } : { type: 'play', card: firstCard(state) }),

  isTimed: (state) => state.options.turnMs !== null,
  deadline: (state) => state.deadline,
  timeOut(state, { now }, note) {
    failIf(state.options, 'deadline');
    return play(state, typeof note === 'number' ? note : firstCard(state), now);
  },

  outcome: ({ hands, scores }) =>
    hands.every((hand) => hand.length === 0) ? { reason: 'cards-played', ranks: rankByScore(scores) } : null,
  achievements: ({ scores }) => scores.map((score) => ({ tallies: { score } })),

  rewind: (earlier, now) => ({ ...earlier, deadline: deadlineFrom(now, earlier.options) }),

  // The card that a player is holding up: others see only that there is one, and a timeout plays it.
  drafts: {
    schema: z.strictObject({ card: z.int() }),
    view: (_, seat, draft, viewer) => (viewer === seat ? draft : { card: null }),
    note: (state, seat, { card }) => (state.hands[seat]?.includes(card) ? card : undefined),
  },
};

import {
  type ActionContext,
  canonicalJson,
  isRefusal,
  type MatchTime,
  type Outcome,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  type TurnRules,
} from '@ludoteca/engine';
import * as z from 'zod';
import type { Acted, SimpleView } from './contract';
import { type AnyRules, knownActions, modelOf, outcomeOf, type Position, seatToAct } from './turns';

// Every simple game's log is read through this file, so a change to what it does changes what old matches mean.

const USUAL_TURN_SECONDS = 90;
const BOT_PAUSE_MS = 600;

export interface SimpleState extends Position {
  /** Null unless people on different devices are waiting for each other. */
  turnMs: number | null;
  deadline: MatchTime | null;
  /** Who has lost on time. */
  late: Seat | null;
}

type Options = { turnSeconds: number | null };

function withFreshClock(state: SimpleState, now: MatchTime): SimpleState {
  return { ...state, deadline: state.turnMs === null ? null : now + state.turnMs };
}

/** Fills in all that `TurnRules` asks and a simple game leaves out. */
export function turnRulesOf(rules: AnyRules): TurnRules<SimpleState, unknown, SimpleView, Acted, Options> {
  const { turnSeconds = USUAL_TURN_SECONDS } = rules;
  const clock = z.int().min(5).max(3600).nullable().default(turnSeconds).meta({ clock: true });

  const outcome = (state: SimpleState): Outcome | null =>
    state.late === null ? outcomeOf(rules, state) : { reason: 'time', ranks: state.late === 0 ? [2, 1] : [1, 2] };
  const toAct = (state: SimpleState): Seat[] => (outcome(state) ? [] : [seatToAct(rules, state)]);
  const defaultAction = (state: SimpleState, seat: Seat): unknown =>
    rules.defaultAction?.(state.game, seat) ?? knownActions(rules, state, seat)[0];

  return {
    options: z.strictObject({ ...rules.options, turnSeconds: clock }),
    action: rules.action,
    viewSchema: z.object({
      game: rules.viewSchema ?? z.unknown(),
      seats: z.int(),
      turn: z.int().describe('How many actions have been played'),
      deadline: z.number().nullable().describe('The match time at which the turn runs out'),
      legalActions: z.array(rules.action).describe('Empty unless the viewer is to act'),
    }) as z.ZodType<SimpleView>,

    setUp({ options, seats, sharedDevice }, random) {
      const isTimed = !sharedDevice && seats.filter(({ bot }) => bot === null).length > 1;
      const turnMs = isTimed && options.turnSeconds !== null ? options.turnSeconds * 1000 : null;
      const game = rules.setUp({ seats: seats.length, options, random });
      return { game, seats: seats.length, turn: 0, turnMs, deadline: turnMs, late: null };
    },

    apply(state, action, context) {
      if (context.seat !== seatToAct(rules, state)) return refuse('not-your-turn', 'Wait for your turn.');
      const { seat, random, now } = context;
      if (!isListed(rules, state, action, seat)) return whyNot(rules, state, action, context);
      const game = rules.apply(state.game, action, { seat, random });
      return isRefusal(game) ? game : stepTo({ ...state, game, turn: state.turn + 1 }, seat, action, now);
    },

    view: (state, viewer) => ({
      game: rules.view ? rules.view(state.game, viewer) : state.game,
      seats: state.seats,
      turn: state.turn,
      deadline: outcome(state) ? null : state.deadline,
      legalActions: toAct(state).flatMap((seat) => (seat === viewer && listedActions(rules, state, seat)) || []),
    }),
    viewEvent: (event, viewer) => (rules.view && viewer !== event.seat ? { ...event, action: null } : event),

    toAct,
    turn: (state) => state.turn,
    defaultAction,

    isTimed: (state) => state.turnMs !== null,
    deadline: (state) => state.deadline,
    timeOut(state, { now, random }) {
      const seat = seatToAct(rules, state);
      if (state.seats === 2 && !rules.defaultAction) return { state: { ...state, late: seat }, events: [] };
      const action = defaultAction(state, seat);
      return stepTo({ ...state, ...modelOf(rules).apply(state, action, seat, random) }, seat, action, now);
    },

    outcome,
    isUnderWay: (state) => state.turn > 0,
    pausable: true,
    rewind: withFreshClock,
    botPauseMs: () => BOT_PAUSE_MS,
  };
}

function stepTo(state: SimpleState, seat: Seat, action: unknown, now: MatchTime): Step<SimpleState, Acted> {
  return { state: withFreshClock(state, now), events: [{ type: 'acted', seat, action }] };
}

/** Parsing fills in their defaults, as it does for an action that a player sends. */
export function listedActions(rules: AnyRules, { game }: Position, seat: Seat): unknown[] | undefined {
  return rules.legalActions?.(game, seat).map((action) => rules.action.parse(action));
}

export function isListed(rules: AnyRules, position: Position, action: unknown, seat: Seat): boolean {
  return listedActions(rules, position, seat)?.map(canonicalJson).includes(canonicalJson(action)) ?? true;
}

/** The rules may have words of their own for an action that they do not list. */
export function whyNot(
  rules: AnyRules,
  { game }: Position,
  action: unknown,
  { seat, random }: Pick<ActionContext, 'seat' | 'random'>,
): Refusal {
  try {
    const answer = rules.apply(game, action, { seat, random });
    if (isRefusal(answer)) return answer;
  } catch {
    // They need not be ready for it, either.
  }
  return refuse('illegal-action', 'The rules do not allow this now. The view lists the legal actions.');
}

import type * as z from 'zod';
import type { Setup } from '../game';
import type { MatchTime, Seat, Viewer } from '../log';
import type { Achievement, Outcome } from '../outcome';
import type { Random } from '../random';
import type { Refusal } from '../refusal';

export interface Moment {
  now: MatchTime;
  random: Random;
}

export interface ActionContext extends Moment {
  seat: Seat;
  /** The player's one-way network delay, as the server measured it. Bound whatever you refund of it. */
  lagMs: number;
}

export interface Step<State, Event> {
  state: State;
  /** What happened, for screens to animate. */
  events: readonly Event[];
}

/**
 * A turn game: pure functions over plain JSON that never change their arguments. The engine handles pauses, outages,
 * leaving, bot takeover and aborts; rules notice none of them, because match time stands still when it should.
 */
export interface TurnRules<
  State = unknown,
  Action = unknown,
  View = unknown,
  Event = unknown,
  Options = unknown,
  Draft = unknown,
> {
  /** `{}` must parse. Give each field a default: the site builds its form from this schema. */
  options: z.ZodType<Options>;
  /** What this gives is logged, so it must parse again to the same value. */
  action: z.ZodType<Action>;
  /** Published at `GET /games/{id}`, for those who write programs that play. The conformance suite holds views to it. */
  viewSchema?: z.ZodType<View>;

  setUp(setup: Setup<Options>, random: Random): State;
  /** Called for any seat at any time: refusing an action out of turn is the rules' job. */
  apply(state: State, action: Action, context: ActionContext): Step<State, Event> | Refusal;

  /** Built from what the viewer may see, never by deleting from the state. */
  view(state: State, viewer: Viewer): View;
  /** What the viewer may see of an event, or null for nothing. */
  viewEvent(event: Event, viewer: Viewer): Event | null;

  /** The seats whose action is awaited. A bot is asked whenever its seat is among them. */
  toAct(state: State): readonly Seat[];
  /** Any number that changes when a new turn begins. */
  turn(state: State): number;
  /** A legal action for a seat in `toAct`, played when its bot fails. */
  defaultAction(state: State, seat: Seat): Action;

  /** Whether the match has a clock. Nobody forfeits an untimed match by staying away. */
  isTimed(state: State): boolean;
  deadline(state: State): MatchTime | null;
  /** The deadline has come, and must now move on. `note` is what `drafts.note` said of this turn's last draft. */
  timeOut(state: State, moment: Moment, note: unknown): Step<State, Event>;

  outcome(state: State): Outcome | null;
  /** Whether this seat has finished or is out, for good. Its player may then leave, and keeps the place. */
  isPlaced?(state: State, seat: Seat): boolean;
  /** By seat. The state is unfinished when the match ended by abandonment. */
  achievements?(state: State, outcome: Outcome): readonly Achievement[];
  /** How long the match was, for the arena. By default a round is one turn for each seat. */
  roundsPlayed?(state: State): number;

  /** Until this holds a player may abort, and absence aborts rather than loses. By default, after the first action. */
  isUnderWay?(state: State): boolean;
  pausable?: boolean;
  /** Offers undo when only one person plays: gives `earlier` with its deadlines moved to suit `now`. */
  rewind?(earlier: State, now: MatchTime): State;
  /** How long a bot's action is held back, so that people can follow the play. */
  botPauseMs?(state: State, seat: Seat): number;
  drafts?: DraftRules<State, Draft>;
}

/** Unfinished work that others watch, such as tiles being dragged. Drafts are never logged. */
export interface DraftRules<State, Draft> {
  schema: z.ZodType<Draft>;
  /** What the viewer may see of a seat's draft, or null for nothing. The draft may be forged. */
  view(state: State, seat: Seat, draft: Draft, viewer: Viewer): unknown;
  /** JSON for the timeout entry to keep about the last draft of the seat to act. */
  note?(state: State, seat: Seat, draft: Draft): unknown;
}

export interface BotTurn<View> {
  view: View;
  seat: Seat;
  now: MatchTime;
  /** Answer within this, or the default action is played. It shrinks, to as little as 20, when many bots are waiting. */
  budgetMs: number;
  /** Set in the arena, where nothing is timed. Ration work by counting it, so that a seed always plays alike. */
  repeatable?: boolean;
  random: Random;
  /** A secret number that stays the same for this seat all match, for a bot with a hidden character. */
  persona: number;
}

/** Thinks in a worker thread, and keeps nothing between calls. */
export interface TurnBot<View = unknown, Action = unknown> {
  choose(turn: BotTurn<View>): Action | Promise<Action>;
}

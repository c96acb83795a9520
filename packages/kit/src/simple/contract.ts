import type { MatchTime, Outcome, Random, Refusal, Seat, SeatRange, TurnBot, TurnGame, Viewer } from '@ludoteca/engine';
import type * as z from 'zod';

/** Texts by key, in ICU syntax. Groups may nest. */
export interface Messages {
  [key: string]: string | Messages;
}

/** A null `winner` is a draw. With `scores`, by seat, the highest wins. `reason` names a message under `outcomes`. */
export type Ending = ({ winner: Seat | null } | { scores: readonly number[] }) & { reason?: string };

/** A game in which one seat acts at a time: pure functions over plain JSON, which never change their arguments. */
export interface SimpleRules<State, Action, View, Options extends z.ZodRawShape> {
  /** Up to 24 small letters, digits and dashes. */
  id: string;
  /** 2 by default. */
  seats?: number | SeatRange;
  /** What a table may choose: a schema for each, with a default. The kit adds `turnSeconds`. */
  options?: Options;
  /** The time for a turn, or null for none, unless a table chooses otherwise. 90 by default. */
  turnSeconds?: number | null;
  action: z.ZodType<Action>;

  setUp(start: { seats: number; options: z.output<z.ZodObject<Options>>; random: Random }): State;
  /** Asked of the seat to act, which must have at least one. The kit refuses all others, and its bots search these. */
  legalActions?(state: State, seat: Seat): readonly NoInfer<Action>[];
  /** The next state, or `refuse(reason, detail)`. Only the seat to act gets this far. */
  apply(state: State, action: Action, turn: { seat: Seat; random: Random }): NoInfer<State> | Refusal;
  /** Null while play goes on. */
  outcome(state: State): Ending | null;

  /** By default the seats take an action each in turn, from seat 0. */
  toAct?(state: State): Seat;
  /**
   * Played when a turn's time runs out. Without it, a match of two is lost on time, and in a larger one the first legal
   * action is played. A game without `legalActions` must have it.
   */
  defaultAction?(state: State, seat: Seat): NoInfer<Action>;

  /** What a seat, or with null a spectator, may see. Without it, everyone sees the whole state. It needs `guess`. */
  view?(state: State, viewer: Viewer): View;
  /** A whole state that would give this view, with everything that the viewer must not know drawn afresh. */
  guess?(view: View, viewer: Viewer, random: Random): NoInfer<State>;
  /** Says that a game with chance and no `view` hides nothing, as with dice rolled in the open. */
  secrets?: false;
  /** Published at `GET /games/{id}`, for those who write programs that play. */
  viewSchema?: z.ZodType;

  /** Positions in which the seat to act has a certain win. They need `legalActions`, and no `view`. */
  puzzles?: readonly SimplePuzzle<NoInfer<State>, NoInfer<Action>>[];

  /** By language. Files in `messages/` add to these. */
  messages?: Readonly<Record<string, Messages>>;
  /** The game as it was last released, so that its matches keep their own rules. */
  replaces?: TurnGame;
}

/** The solver must find the quickest win, which the kit works out. */
export interface SimplePuzzle<State, Action> {
  /** By default, how a match with the default options begins. */
  from?: State;
  /** The actions that lead on from there to the position. */
  after?: readonly Action[];
  /** By default 700 for a win in one action, and 400 more for each further one. */
  rating?: number;
}

/** The `view` of a simple game's puzzle. */
export interface SimplePuzzleView<View = unknown, Action = unknown> {
  game: View;
  seats: number;
  /** The solver's. */
  seat: Seat;
  toAct: Seat | null;
  legalActions: readonly Action[];
  last: Acted<Action> | null;
  outcome: Outcome | null;
}

/** A simple game's `match.view`. */
export interface SimpleView<View = unknown, Action = unknown> {
  /** What the rules' `view` gave, or else their whole state. */
  game: View;
  seats: number;
  /** How many actions have been played. */
  turn: number;
  deadline: MatchTime | null;
  /** Empty unless the viewer is to act. */
  legalActions: readonly Action[];
}

/** In a game with secrets, only the seat that acted is told the action. */
export interface Acted<Action = unknown> {
  type: 'acted';
  seat: Seat;
  action: Action | null;
}

/** What `defineGame` gives: a whole turn game, with what the club would otherwise ask of other files. */
export interface SimpleGame<View = unknown, Action = unknown> extends TurnGame {
  bots: Readonly<Record<string, TurnBot<SimpleView<View, Action>, Action>>>;
  /** As its author wrote them. */
  definition: SimpleRules<object, Action, View, z.ZodRawShape>;
}

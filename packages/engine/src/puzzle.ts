import type * as z from 'zod';
import type { Random } from './random';
import { isRefusal, type Refusal } from './refusal';

export const PUZZLE_RATINGS = { min: 100, max: 4000 };
/** The most actions that a solver may need. */
export const MOST_PUZZLE_STEPS = 50;

export interface Puzzle<Data = unknown> {
  /** The position and its answer, as JSON. It never leaves the server. */
  data: Data;
  /** Who solves it half of the time: about 600 for a beginner, and 2000 for a strong player. */
  rating: number;
  /** Ids of messages under `puzzles.themes`. Like the rating, they are shown only once an attempt is over. */
  themes?: readonly string[];
}

/** `right` awaits another action. The other two end the attempt. */
export const VERDICTS = ['right', 'solved', 'wrong'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface PuzzleStep<State> {
  verdict: Verdict;
  /** After the action, and after the other side's reply if there is one. */
  state: State;
  /** What to show on the way there, such as the position before that reply. */
  via?: readonly State[];
}

/**
 * A game's puzzles. All but `list` and `generate` are pure, and run for each request, so they must be quick. Only a
 * puzzle's data and the solver's actions are stored, so a state need not be JSON.
 */
export interface PuzzleRules<Data = unknown, State = unknown, Action = unknown, View = unknown> {
  /** Clubs keep puzzles for good. One that this no longer accepts is retired. */
  data: z.ZodType<Data>;
  action: z.ZodType<Action>;
  /** Tells a puzzle from all others, alike in every release. Its id is made from this, so leave the answer out. */
  identify(data: Data): string;

  start(data: Data): State;
  /** What the solver sees: nothing of the answer, nor of its length. */
  view(state: State): View;
  /** Accept every action that is as good as the answer. Refuse only what the game's rules forbid, which costs nothing. */
  step(state: State, action: Action): PuzzleStep<State> | Refusal;
  /** A right action, at the start or after any `right` step. */
  answer(state: State): Action;

  /** The puzzles that come with the game. */
  list?(): readonly Puzzle<Data>[] | Promise<readonly Puzzle<Data>[]>;
  /** Makes one of about this rating, in a worker thread, within 10 s. Null if this draw gave none. */
  generate?(wanted: { rating: number; random: Random }): Puzzle<Data> | null;
}

/** The steps that solve a puzzle from this state. Throws if the rules do not accept their own answers. */
export function solutionFrom<State, Action>(
  rules: PuzzleRules<unknown, State, Action>,
  from: State,
): (PuzzleStep<State> & { action: Action })[] {
  const steps = [];
  for (let state = from; steps.length < MOST_PUZZLE_STEPS; ) {
    const action = rules.answer(state);
    const step = rules.step(state, action);
    if (isRefusal(step) || step.verdict === 'wrong') {
      throw new Error(`Its own answer, ${JSON.stringify(action)}, is ${isRefusal(step) ? 'refused' : 'wrong'}.`);
    }
    steps.push({ ...step, action });
    if (step.verdict === 'solved') return steps;
    state = step.state;
  }
  throw new Error(`Its answers do not solve it in ${MOST_PUZZLE_STEPS} steps.`);
}

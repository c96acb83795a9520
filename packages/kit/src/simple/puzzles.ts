import {
  canonicalJson,
  fastRandom,
  isRefusal,
  type Puzzle,
  type PuzzleRules,
  type PuzzleStep,
  type Seat,
} from '@ludoteca/engine';
import * as z from 'zod';
import type { Acted, SimplePuzzle, SimplePuzzleView } from './contract';
import { ForcedWin } from './forced-win';
import { isListed, listedActions, whyNot } from './turn-rules';
import { type AnyRules, outcomeOf, type Position, seatToAct } from './turns';

/** Each step is searched again as it is played, so this bounds a request's work too. */
const MOST_SEARCHED = 100_000;
const LONGEST_WIN = 8;
const ratingOf = (length: number): number => 300 + 400 * length;

const dataSchema = z.object({
  position: z.object({ game: z.custom<object>(), seats: z.int(), turn: z.int() }),
  /** How many actions the quickest win takes. */
  length: z.int(),
});
type Data = z.infer<typeof dataSchema>;

interface State extends Data {
  solver: Seat;
  last: Acted | null;
}

/** "Find the quickest win" in each of a simple game's positions. The kit works out the answers and the best defence. */
export function puzzleRulesOf(rules: AnyRules): PuzzleRules<Data, State, unknown, SimplePuzzleView> {
  const isOver = ({ game }: Position): boolean => rules.outcome(game) !== null;

  function play(state: State, action: unknown): State {
    const seat = seatToAct(rules, state.position);
    const position = new ForcedWin(rules, state.solver).after(state.position, action);
    const length = state.length - Number(seat === state.solver);
    return { ...state, position, length, last: { type: 'acted', seat, action } };
  }

  /** The reply that holds out longest. */
  function defend(state: State): State {
    const search = new ForcedWin(rules, state.solver);
    const replies = search.actions(state.position).map((action) => {
      const next = play(state, action);
      return { ...next, length: search.length(next.position, next.length) ?? next.length };
    });
    return replies.reduce((best, reply) => (reply.length > best.length ? reply : best));
  }

  function isWinning(state: State): boolean {
    return new ForcedWin(rules, state.solver).holds(state.position, state.length);
  }

  function withReplies(played: State): PuzzleStep<State> {
    const via: State[] = [];
    let state = played;
    while (!isOver(state.position) && seatToAct(rules, state.position) !== state.solver) {
      via.push(state);
      state = defend(state);
    }
    return { verdict: isOver(state.position) ? 'solved' : 'right', state, via };
  }

  return {
    data: dataSchema,
    action: rules.action,
    identify: ({ position }) => canonicalJson(position),
    start: (data) => ({ ...data, solver: seatToAct(rules, data.position), last: null }),
    view({ position, solver, last }) {
      const outcome = outcomeOf(rules, position);
      const toAct = outcome ? null : seatToAct(rules, position);
      const legalActions = (toAct === solver && listedActions(rules, position, solver)) || [];
      return { game: position.game, seats: position.seats, seat: solver, toAct, legalActions, last, outcome };
    },
    step(state, action) {
      const { position, solver: seat } = state;
      if (!isListed(rules, position, action, seat))
        return whyNot(rules, position, action, { seat, random: fastRandom(0) });
      const played = play(state, action);
      return isWinning(played) ? withReplies(played) : { verdict: 'wrong', state: played };
    },
    answer: (state) => listedActions(rules, state.position, state.solver)?.find((one) => isWinning(play(state, one))),
    list: () =>
      (rules.puzzles ?? []).map((puzzle, index) => {
        try {
          return solve(rules, puzzle);
        } catch (error) {
          throw new Error(`Puzzle ${index + 1}: ${(error as Error).message}`, { cause: error });
        }
      }),
  };
}

function solve(rules: AnyRules, puzzle: SimplePuzzle<object, unknown>): Puzzle<Data> {
  const position = positionOf(rules, puzzle);
  if (rules.outcome(position.game)) throw new Error('The match is over already.');
  const search = new ForcedWin(rules, seatToAct(rules, position), MOST_SEARCHED);
  const length = search.length(position, LONGEST_WIN);
  if (length === undefined) throw new Error(`The seat to act has no certain win in ${LONGEST_WIN} actions.`);
  // A solver may begin with any action, so each must be quick to judge.
  for (const action of search.actions(position)) search.holds(search.after(position, action), length - 1);
  return { data: { position, length }, rating: puzzle.rating ?? ratingOf(length) };
}

function positionOf(rules: AnyRules, { from, after = [] }: SimplePuzzle<object, unknown>): Position {
  const { seats: range = 2 } = rules;
  const seats = typeof range === 'number' ? range : Math.min(range.max, Math.max(2, range.min));
  const random = fastRandom(0);
  const game = from ?? rules.setUp({ seats, options: z.object(rules.options).parse({}), random });
  return after.reduce<Position>(
    (position, written, turn) => {
      const [action, seat] = [rules.action.parse(written), seatToAct(rules, position)];
      const isLegal = !rules.outcome(position.game) && isListed(rules, position, action, seat);
      const game = isLegal && rules.apply(position.game, action, { seat, random });
      if (!game || isRefusal(game)) throw new Error(`Action ${turn + 1}, ${JSON.stringify(written)}, is not legal.`);
      return { game, seats, turn: turn + 1 };
    },
    { game, seats, turn: 0 },
  );
}

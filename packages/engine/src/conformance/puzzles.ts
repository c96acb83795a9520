import { canonicalJson } from '../canonical-json';
import { PUZZLE_RATINGS, type Puzzle, type PuzzleRules, solutionFrom } from '../puzzle';
import { fastRandom } from '../random';
import { type Check, ensure, ensureEqual, roundTrip } from './check';

const GENERATED_RATINGS = [800, 1300, 1800];
const DRAWS_EACH = 5;

/** Solves every listed puzzle, and a few generated ones, as a club would. */
export function puzzleConformance(rules: PuzzleRules): Check[] {
  const listed: Check = {
    name: 'each listed puzzle is different, and its answer solves it',
    async run() {
      const seen = new Map<string, number>();
      for (const [index, puzzle] of ((await rules.list?.()) ?? []).entries()) {
        const key = named(`Puzzle ${index + 1}`, () => ensureSolvable(rules, puzzle));
        ensure(!seen.has(key), `Puzzle ${index + 1} is the same as puzzle ${seen.get(key)}`);
        seen.set(key, index + 1);
      }
    },
  };
  const generated: Check = {
    name: 'puzzles can be generated, and their answers solve them',
    run() {
      for (const rating of GENERATED_RATINGS) {
        const random = fastRandom(rating);
        let puzzle: Puzzle | null | undefined;
        for (let draw = 0; draw < DRAWS_EACH && !puzzle; draw++) puzzle = rules.generate?.({ rating, random });
        ensure(!!puzzle, `${DRAWS_EACH} draws gave no puzzle of about ${rating}`);
        named(`The puzzle generated for ${rating}`, () => ensureSolvable(rules, puzzle));
      }
    },
  };
  return [...(rules.list ? [listed] : []), ...(rules.generate ? [generated] : [])];
}

function named<T>(name: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw new Error(`${name}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}

/** Gives what identifies it. */
function ensureSolvable(rules: PuzzleRules, puzzle: Puzzle): string {
  const { min, max } = PUZZLE_RATINGS;
  ensure(puzzle.rating >= min && puzzle.rating <= max, `Its rating must be from ${min} to ${max}`);
  const data = rules.data.parse(roundTrip(puzzle.data));
  const start = rules.start(data);
  const view = rules.view(start);
  const before = canonicalJson(view);
  ensureEqual(roundTrip(view), view, 'Its view must be plain JSON');

  const play = () => solutionFrom(rules, start).map(({ action, state }) => ({ action, view: rules.view(state) }));
  const steps = play();
  ensure(canonicalJson(rules.view(start)) === before, 'A step must not change the state that it is given');
  ensureEqual(play(), steps, 'It must play alike each time');
  for (const { action } of steps) {
    ensureEqual(rules.action.parse(roundTrip(action)), action, 'Its answers must be actions that a player can send');
  }
  return rules.identify(data);
}

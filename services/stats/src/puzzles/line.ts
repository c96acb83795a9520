import type { PuzzleAttempt as AttemptRow, Solver } from '@ludoteca/db';
import { isRefusal, type PuzzleStep, solutionFrom } from '@ludoteca/engine';
import type { AttemptReply, AttemptStatus, PuzzleAttempt } from '@ludoteca/protocol';
import { today } from './days';
import { standingOn } from './solver';
import type { Opened } from './stock';

/** The steps of a try, in order. */
export type Line = (PuzzleStep<unknown> & { action: unknown })[];

/** Plays the latest try again. If the game has changed its answer since, the line stops where it no longer fits. */
export function lineOf(puzzle: Opened, { actions, status }: AttemptRow): Line {
  const line: Line = [];
  for (const stored of actions as unknown[]) {
    const { success, data: action } = puzzle.rules.action.safeParse(stored);
    const step = success && puzzle.rules.step(stateAfter(puzzle, line), action);
    if (!step || isRefusal(step) || (status === 'open' && step.verdict !== 'right')) break;
    line.push({ ...step, action });
    if (step.verdict !== 'right') break;
  }
  return line;
}

export function stateAfter({ start }: Opened, line: Line): unknown {
  return line.at(-1)?.state ?? start;
}

/** The one place where a puzzle is put into words for its solver. An open try tells nothing but its position. */
export function replyOf(puzzle: Opened, row: AttemptRow, solver: Solver, line = lineOf(puzzle, row)): AttemptReply {
  const { id, game, puzzleId, rated, day, homeworkId, tries, turn } = row;
  const status = row.status as AttemptStatus;
  const view = puzzle.rules.view(stateAfter(puzzle, line));
  const ending = status === 'open' ? null : endingOf(puzzle, row, line);
  return {
    attempt: { id, game, puzzleId, rated, day, homeworkId, status, tries, turn, view, ending },
    standing: standingOn(solver, today()),
  };
}

function endingOf(puzzle: Opened, row: AttemptRow, line: Line): PuzzleAttempt['ending'] {
  const { rules, start, rating, themes } = puzzle;
  const { first, ratingBefore: before, ratingAfter: after } = row;
  const right = line.filter(({ verdict }) => verdict !== 'wrong');
  const rest = right.at(-1)?.verdict === 'solved' ? [] : solutionFrom(rules, stateAfter(puzzle, right));
  const steps = [...right, ...rest];
  const states = [start, ...steps.flatMap(({ via = [], state }) => [...via, state])];
  return {
    first: first === 'solved' ? 'solved' : 'failed',
    solution: { actions: steps.map(({ action }) => action), views: states.map((state) => rules.view(state)) },
    puzzleRating: rating,
    themes,
    rating: before === null || after === null ? null : { before, after },
  };
}

import type { Solver, Transaction } from '@ludoteca/db';
import { PUZZLE_RATINGS } from '@ludoteca/engine';
import type { PuzzleStanding } from '@ludoteca/protocol';
import { type Day, dayBefore } from './days';

/** A rating is provisional until this many rated puzzles. */
export const SETTLING_PUZZLES = 10;

/** With this deviation a puzzle of one's own rating is worth about 10 points. */
const LEAST_DEVIATION = 60;
const GLICKO_Q = Math.LN10 / 400;

export const NEW_SOLVER = {
  rating: 1000,
  deviation: 300,
  attempted: 0,
  solved: 0,
  run: 0,
  bestRun: 0,
  streak: 0,
  bestStreak: 0,
  lastDay: null,
} satisfies Partial<Solver>;

export async function solverOf(db: Transaction, userId: string, game: string): Promise<Solver> {
  return (await db.solver.findUnique({ where: { userId_game: { userId, game } } })) ?? { userId, game, ...NEW_SOLVER };
}

/** Glicko, against an opponent whose rating is certain. */
export function afterRated(solver: Solver, puzzleRating: number, isSolved: boolean): Solver {
  const expected = 1 / (1 + 10 ** ((puzzleRating - solver.rating) / 400));
  const variance = 1 / (1 / solver.deviation ** 2 + GLICKO_Q ** 2 * expected * (1 - expected));
  const rating = Math.round(solver.rating + GLICKO_Q * variance * (Number(isSolved) - expected));
  const run = isSolved ? solver.run + 1 : 0;
  return {
    ...solver,
    rating: Math.min(PUZZLE_RATINGS.max, Math.max(PUZZLE_RATINGS.min, rating)),
    deviation: Math.max(LEAST_DEVIATION, Math.sqrt(variance)),
    attempted: solver.attempted + 1,
    solved: solver.solved + Number(isSolved),
    run,
    bestRun: Math.max(solver.bestRun, run),
  };
}

export function afterSolvingOn(solver: Solver, day: Day): Solver {
  if (hasSolvedOn(solver, day)) return solver;
  const streak = streakOn(solver, day) + 1;
  return { ...solver, streak, bestStreak: Math.max(solver.bestStreak, streak), lastDay: day };
}

export function standingOn(solver: Solver, day: Day): PuzzleStanding {
  const { rating, attempted, solved, run, bestRun, bestStreak } = solver;
  return {
    rating,
    provisional: attempted < SETTLING_PUZZLES,
    attempted,
    solved,
    run,
    bestRun,
    streak: streakOn(solver, day),
    bestStreak,
    solvedToday: hasSolvedOn(solver, day),
  };
}

/** A later day counts too, so that a clock that steps back costs nobody a streak. */
function hasSolvedOn({ lastDay }: Solver, day: Day): boolean {
  return lastDay !== null && lastDay >= day;
}

function streakOn(solver: Solver, day: Day): number {
  return hasSolvedOn(solver, dayBefore(day)) ? solver.streak : 0;
}

import { PUZZLE_RATINGS, VERDICTS } from '@ludoteca/engine';
import * as z from 'zod';
import { timeSchema } from './fields';
import { route } from './route';

export const puzzleRatingSchema = z.int().min(PUZZLE_RATINGS.min).max(PUZZLE_RATINGS.max);

const viewSchema = z.unknown().describe('The position, in the game’s own form');
const daySchema = z.iso.date();

const dailyPuzzleSchema = z.object({
  id: z.string(),
  view: viewSchema,
  day: daySchema,
  /** When the next one comes. */
  endsAt: timeSchema,
});
export type DailyPuzzle = z.infer<typeof dailyPuzzleSchema>;

const puzzleStandingSchema = z.object({
  rating: z.int(),
  provisional: z.boolean(),
  /** Rated puzzles. */
  attempted: z.int(),
  solved: z.int(),
  /** Rated puzzles solved in a row. */
  run: z.int(),
  bestRun: z.int(),
  /** Days in a row, up to today or yesterday, with the daily puzzle solved, or another at the first try. */
  streak: z.int(),
  bestStreak: z.int(),
  /** Whether today is among them yet. */
  solvedToday: z.boolean(),
});
export type PuzzleStanding = z.infer<typeof puzzleStandingSchema>;

const ATTEMPT_STATUSES = ['open', 'solved', 'failed'] as const;
export type AttemptStatus = (typeof ATTEMPT_STATUSES)[number];

const puzzleAttemptSchema = z.object({
  id: z.string(),
  game: z.string(),
  puzzleId: z.string(),
  /** Whether its first try moves the rating. */
  rated: z.boolean(),
  /** Of a daily puzzle. */
  day: daySchema.nullable(),
  homeworkId: z.string().nullable(),
  /** Of this try. */
  status: z.enum(ATTEMPT_STATUSES),
  /** From 1. */
  tries: z.int(),
  /** Rises with every change. Send it back, so that a stale tab or a double tap plays nothing. */
  turn: z.int(),
  /** The position now: after the wrong action, if that ended the try. */
  view: viewSchema,
  /** Null while this try is open. */
  ending: z
    .object({
      /** Of the first try, which is the one that counts. */
      first: z.enum(['solved', 'failed']),
      /** The solver's right actions, and then the rest of the answer. `views` has every position, from the start. */
      solution: z.object({ actions: z.array(z.unknown()), views: z.array(viewSchema) }),
      puzzleRating: z.int(),
      themes: z.array(z.string()),
      /** What the first try did to the solver's rating. */
      rating: z.object({ before: z.int(), after: z.int() }).nullable(),
    })
    .nullable(),
});
export type PuzzleAttempt = z.infer<typeof puzzleAttemptSchema>;

export const attemptReply = z.object({ attempt: puzzleAttemptSchema, standing: puzzleStandingSchema });
export type AttemptReply = z.infer<typeof attemptReply>;

const stepReply = attemptReply.extend({
  verdict: z.enum(VERDICTS),
  /** Positions to show, a moment each, before the attempt's own. */
  via: z.array(viewSchema),
});
export type StepReply = z.infer<typeof stepReply>;

/** The attempt's, as last seen. Any other is refused with `stale-attempt`, unless the request is a repeat. */
const turn = z.int().min(0);

/** The board is a leaderboard, of the kind `puzzles`. */
export const puzzleRoutes = {
  daily: route({
    service: 'stats',
    endpoint: 'GET /games/{game}/puzzles/daily',
    access: 'anyone',
    summary: 'Today’s puzzle, which is the same for everyone all day',
    reply: dailyPuzzleSchema,
  }),
  standing: route({
    service: 'stats',
    endpoint: 'GET /me/puzzles/{game}',
    access: 'user',
    summary: 'The caller’s puzzle rating and streaks, and how they stand with today’s puzzle',
    reply: z.object({ standing: puzzleStandingSchema, daily: z.enum(ATTEMPT_STATUSES).nullable() }),
  }),
  startDaily: route({
    service: 'stats',
    endpoint: 'POST /games/{game}/puzzles/daily/attempt',
    access: 'user',
    summary: 'The caller’s attempt at today’s puzzle, begun if need be. It counts for the streak, and is not rated',
    reply: attemptReply,
  }),
  next: route({
    service: 'stats',
    endpoint: 'POST /games/{game}/puzzles/next',
    access: 'user',
    summary:
      'The caller’s open rated attempt, or else a new one near their rating. It is unrated once they have seen every puzzle',
    reply: attemptReply,
  }),
  attempt: route({
    service: 'stats',
    endpoint: 'GET /puzzle-attempts/{id}',
    access: 'user',
    summary: 'One of the caller’s attempts',
    reply: attemptReply,
  }),
  step: route({
    service: 'stats',
    endpoint: 'POST /puzzle-attempts/{id}/steps',
    access: 'user',
    summary: 'Play an action. A wrong one ends the try; one that the rules forbid is refused, and costs nothing',
    body: z.object({ turn, action: z.unknown() }),
    reply: stepReply,
  }),
  giveUp: route({
    service: 'stats',
    endpoint: 'POST /puzzle-attempts/{id}/surrender',
    access: 'user',
    summary: 'Fail this try, and see the solution',
    body: z.object({ turn }),
    reply: attemptReply,
  }),
  retry: route({
    service: 'stats',
    endpoint: 'POST /puzzle-attempts/{id}/retry',
    access: 'user',
    summary: 'Try a finished puzzle again from its start. The rating stays as it is',
    body: z.object({ turn }),
    reply: attemptReply,
  }),
};

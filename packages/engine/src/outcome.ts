import * as z from 'zod';
import type { Seat } from './log';

export const outcomeSchema = z.object({
  reason: z.string(),
  /** A rank per seat: 1 is the best, and equal ranks are a tie. */
  ranks: z.array(z.int().min(1)),
  /** Seats whose player left. The engine fills this in; rules never do. */
  abandoned: z.array(z.int()).optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

/** What a seat achieved besides its rank. */
export const achievementSchema = z.object({
  /** Points on top of the game's `rewards`. */
  points: z.int().min(0).optional(),
  /** Amounts added to the player's statistics, by the ids in the game's `tallies`. */
  tallies: z.record(z.string(), z.number()).optional(),
  /** Times in milliseconds, by the ids in the game's `recordBoards`. */
  records: z.record(z.string(), z.int().min(0)).optional(),
});
export type Achievement = z.infer<typeof achievementSchema>;

export const RESULTS = ['won', 'lost', 'drawn', 'abandoned'] as const;
export type Result = (typeof RESULTS)[number];

export function resultOf({ ranks, abandoned }: Outcome, seat: Seat): Result {
  if (abandoned?.includes(seat)) return 'abandoned';
  if (ranks[seat] !== 1) return 'lost';
  return ranks.filter((rank) => rank === 1).length === 1 ? 'won' : 'drawn';
}

/** The highest score ranks 1, and equal scores share a rank: 9, 9 and 4 rank 1, 1 and 3. */
export function rankByScore(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}

/** Puts those who left below everyone who stayed. */
export function rankLeaversLast(outcome: Outcome, leavers: readonly Seat[]): Outcome {
  if (leavers.length === 0) return outcome;
  const scores = outcome.ranks.map((rank, seat) => (leavers.includes(seat) ? Number.NEGATIVE_INFINITY : -rank));
  return { reason: outcome.reason, ranks: rankByScore(scores), abandoned: [...leavers] };
}

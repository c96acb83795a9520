export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** Chances are from 0 to 1. */
export interface Skill {
  /** How old the bot's picture of the opponent is. A quick person needs about 15 ticks, a quarter of a second. */
  reactionTicks: number;
  /** The chance of noticing any one attack, jump or opening. */
  alertness: number;
  /** The chance of guarding, and not just standing, while it waits. */
  caution: number;
  /** The chance of cancelling a hit into a special. */
  combos: number;
  /** The chance of swinging with no regard to range. */
  rashness: number;
  /** The longest that it dithers between plans. */
  pauseTicks: number;
}

export const SKILLS: Record<Level, Skill> = {
  easy: { reactionTicks: 32, alertness: 0.15, caution: 0.1, combos: 0, rashness: 0.4, pauseTicks: 70 },
  normal: { reactionTicks: 24, alertness: 0.5, caution: 0.55, combos: 0.25, rashness: 0.18, pauseTicks: 32 },
  hard: { reactionTicks: 15, alertness: 0.95, caution: 1, combos: 0.9, rashness: 0, pauseTicks: 10 },
};

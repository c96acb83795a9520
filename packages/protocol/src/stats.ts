import { outcomeSchema, RESULTS } from '@ludoteca/engine';
import * as z from 'zod';
import { idSchema, pageQuery, pageReply, timeSchema } from './fields';
import { matchSummarySchema } from './matches';
import { route } from './route';

export const seasonSchema = z.object({ number: z.int(), startsAt: timeSchema, endsAt: timeSchema });
export type Season = z.infer<typeof seasonSchema>;

/** By rating in a queue `mode`, by points won in the game, by best time on a record board, or by puzzle rating. */
const BOARD_KINDS = ['rating', 'points', 'time', 'puzzles'] as const;
export type BoardKind = (typeof BOARD_KINDS)[number];

/** Accounts that are marked as bots have boards of their own. */
const BOARD_PLAYERS = ['people', 'programs'] as const;
export type BoardPlayers = (typeof BOARD_PLAYERS)[number];

const boardQuery = {
  kind: z.enum(BOARD_KINDS).default('rating'),
  players: z.enum(BOARD_PLAYERS).default('people'),
  /** For a rating board. The game's first rated mode by default. */
  mode: idSchema.optional(),
  /** For a time board. The game's first by default. */
  board: idSchema.optional(),
  /** A class's or a team's id, to rank its members alone. */
  group: idSchema.optional(),
  /** All-time by default, and always on a puzzles board. */
  season: z.coerce.number<number>().int().min(1).max(1e6).optional(),
};

const boardEntrySchema = z.object({
  /** Equal values share a rank. */
  rank: z.int(),
  userId: z.string(),
  name: z.string(),
  bot: z.boolean(),
  /** A rating, points, or a time in milliseconds. */
  value: z.int(),
  /** On a rating or puzzles board, the same as `value`. */
  rating: z.int().optional(),
  provisional: z.boolean(),
  /** On a time board, the match that set the record. */
  matchId: z.string().optional(),
});
export type BoardEntry = z.infer<typeof boardEntrySchema>;

export const leaderboardRoutes = {
  get: route({
    service: 'stats',
    endpoint: 'GET /leaderboards/{game}',
    access: 'anyone',
    door: 'boards',
    summary: 'A leaderboard from the top, around the caller, or among the caller’s friends',
    query: z.object({ ...boardQuery, ...pageQuery, scope: z.enum(['top', 'around', 'friends']).default('top') }),
    reply: z.object({ entries: z.array(boardEntrySchema), me: boardEntrySchema.nullable(), ...pageReply }),
  }),
  rankOf: route({
    service: 'stats',
    endpoint: 'GET /leaderboards/{game}/rank',
    access: 'anyone',
    door: 'boards',
    summary: 'The rank that a value would have on a leaderboard',
    query: z.object({ ...boardQuery, value: z.coerce.number<number>().int().min(-2e9).max(2e9) }),
    reply: z.object({ rank: z.int() }),
  }),
  seasons: route({
    service: 'stats',
    endpoint: 'GET /seasons',
    access: 'anyone',
    door: 'boards',
    summary: 'The seasons, from the current one back',
    reply: z.object({ seasons: z.array(seasonSchema) }),
  }),
};

const countsSchema = z.object({
  played: z.int(),
  won: z.int(),
  lost: z.int(),
  drawn: z.int(),
  abandoned: z.int(),
});
export type Counts = z.infer<typeof countsSchema>;

const gameStatsSchema = z.object({
  /** Matches against people. */
  ...countsSchema.shape,
  againstBots: countsSchema,
  /** These two add up over all counted matches: against people, against bots and alone. */
  points: z.int(),
  tallies: z.record(z.string(), z.number()),
  title: z.string().nullable(),
  /** `rank` is null for a player who is on no board, such as a guest. A program's is among programs. */
  ratings: z.array(
    z.object({
      mode: z.string(),
      rating: z.int(),
      provisional: z.boolean(),
      matches: z.int(),
      rank: z.int().nullable(),
    }),
  ),
});
export type GameStats = z.infer<typeof gameStatsSchema>;

const seatResultSchema = z.object({
  seat: z.int(),
  userId: z.string(),
  result: z.enum(RESULTS),
  points: z.int(),
  rating: z.object({ before: z.int(), after: z.int() }).nullable(),
});
export type SeatResult = z.infer<typeof seatResultSchema>;

const archivedMatchSchema = matchSummarySchema.extend({
  status: z.enum(['finished', 'aborted']),
  outcome: outcomeSchema.optional(),
  endedAt: timeSchema,
  voided: z.boolean(),
  /** The club no longer keeps its log, so it has no replay. */
  agedOut: z.literal(true).optional(),
  /** For each person whose result counted. */
  results: z.array(seatResultSchema),
  /** The results of a voided match, which count no longer. */
  takenBack: z.array(seatResultSchema),
});
export type ArchivedMatch = z.infer<typeof archivedMatchSchema>;

/** A time from this match that stands on an all-time board now. */
const recordPlaceSchema = z.object({ seat: z.int(), board: z.string(), rank: z.int() });
export type RecordPlace = z.infer<typeof recordPlaceSchema>;

const settlementSchema = archivedMatchSchema.extend({ records: z.array(recordPlaceSchema) });
export type Settlement = z.infer<typeof settlementSchema>;

/** What voiding a match did to a player's rating at that moment. */
const correctionSchema = z.object({ at: timeSchema, matchId: z.string(), before: z.int(), after: z.int() });
export type RatingCorrection = z.infer<typeof correctionSchema>;

export const statsRoutes = {
  ofUser: route({
    service: 'stats',
    endpoint: 'GET /users/{name}/stats',
    access: 'anyone',
    summary: 'A player’s statistics, titles and ratings in every game',
    reply: z.object({
      user: z.object({ id: z.string(), name: z.string(), guest: z.boolean(), bot: z.boolean() }),
      games: z.record(z.string(), gameStatsSchema),
    }),
  }),
  ratingHistory: route({
    service: 'stats',
    endpoint: 'GET /users/{name}/ratings/{game}/{mode}',
    access: 'anyone',
    summary:
      'A player’s rating after each of their last 500 rated matches, and the corrections for voided ones, oldest first',
    reply: z.object({
      history: z.array(z.object({ at: timeSchema, rating: z.int(), matchId: z.string() })),
      corrections: z.array(correctionSchema),
    }),
  }),
  bestTimes: route({
    service: 'stats',
    endpoint: 'GET /me/records/{game}',
    access: 'user',
    summary:
      'The caller’s best time on each of a game’s record boards. Guests have them too, though no board lists them',
    reply: z.object({ records: z.array(z.object({ board: z.string(), timeMs: z.int(), matchId: z.string() })) }),
  }),
  history: route({
    service: 'stats',
    endpoint: 'GET /users/{name}/matches',
    access: 'anyone',
    summary: 'A player’s finished matches, newest first; private ones only for the player and staff',
    query: z.object({ ...pageQuery, game: idSchema.optional() }),
    reply: z.object({ matches: z.array(archivedMatchSchema), ...pageReply }),
  }),
  result: route({
    service: 'stats',
    endpoint: 'GET /results/{id}',
    access: 'anyone',
    summary: 'What a match did to ratings, points and records; `match` is null until it has settled',
    reply: z.object({ match: settlementSchema.nullable() }),
  }),
};

import * as z from 'zod';
import { idSchema, pageQuery, pageReply, timeSchema } from './fields';
import { lobbyPlayerSchema } from './lobby';
import { route } from './route';

export const tournamentFormatSchema = z.enum(['knockout', 'round-robin', 'swiss', 'arena']);
export type TournamentFormat = z.infer<typeof tournamentFormatSchema>;

export const MAX_SWISS_ROUNDS = 30;
export const MAX_ARENA_MINUTES = 360;
export const DEFAULT_SCORERS = 5;

/** Each belongs to one format, and the others refuse it. */
export const formatSettingsSchema = z
  .object({
    /** Swiss, which needs it. */
    rounds: z.int().min(1).max(MAX_SWISS_ROUNDS),
    /** Arena, which needs it. */
    minutes: z.int().min(1).max(MAX_ARENA_MINUTES),
    /** Arena: how many sit at a full table. By default as many as the mode takes, up to four. */
    seats: z.int().min(2),
    /** Arena: how many of each group's best score for it in a battle. 5 by default. */
    scorers: z.int().min(1).max(50),
    /** Knockout. */
    bestOf: z.int().min(1).max(9),
    thirdPlace: z.boolean(),
    doubleElimination: z.boolean(),
    /** Round robin: everyone meets twice. */
    doubleRound: z.boolean(),
    /** All but an arena: its matches are played over days, and open whether or not their players are there. */
    daysPerTurn: z.int().min(1).max(14),
  })
  .partial();
export type FormatSettings = z.infer<typeof formatSettingsSchema>;

const tournamentSummarySchema = formatSettingsSchema.extend({
  id: z.string(),
  /** Counts its changes. */
  revision: z.int(),
  name: z.string(),
  game: z.string(),
  mode: z.string(),
  /** Null for the mode's own. */
  options: z.unknown(),
  format: tournamentFormatSchema,
  rated: z.boolean(),
  /** No matches are opened: an organiser enters each result. */
  overTheBoard: z.boolean(),
  /** None for the whole club, one for a group's own, and more for a battle. */
  groups: z.array(z.object({ id: z.string(), name: z.string() })),
  weekly: z.boolean(),
  status: z.enum(['sign-up', 'running', 'finished', 'cancelled']),
  /** While it is paused nothing is paired, no match opens, and an arena's clock stands at `endsAt` less this. */
  pausedAt: timeSchema.nullable(),
  /** Why it finished. */
  ending: z.enum(['played-out', 'time', 'organiser', 'no-legal-round', 'too-few-players']).nullable(),
  /** Null when an organiser starts it by hand. */
  startsAt: timeSchema.nullable(),
  /** When a running arena will end, or when a tournament finished. */
  endsAt: timeSchema.nullable(),
  maxPlayers: z.int(),
  players: z.int(),
  winners: z.array(lobbyPlayerSchema),
  createdAt: timeSchema,
});
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>;

const entrantSchema = z.object({
  /** Of the entry, not of the user. It rises in order of sign-up. */
  id: z.int(),
  /** Null once the account is deleted. A walk-in is a guest whose id starts with `walk-in-`. */
  player: lobbyPlayerSchema.nullable(),
  /** From 1, by rating, and then latecomers as they came. Null until the start. */
  seed: z.int().nullable(),
  withdrawn: z.boolean(),
  /** Removed by an organiser, or banned for good. They have no rank and take no title. */
  disqualified: z.boolean(),
  /** Still in a Swiss or an arena, but not to be paired. */
  paused: z.boolean(),
  /** One for a win and half for a draw. An arena gives two and one. */
  points: z.number(),
  /** Null until the start, for one who has left the standings, and in a knockout until the player is out or has won. */
  rank: z.int().nullable(),
  /**
   * In the order in which they apply. Swiss: Buchholz without the lowest, Buchholz, Sonneborn–Berger, wins.
   * Round robin: Sonneborn–Berger. Arena: the opponents' points.
   */
  tieBreaks: z.array(z.number()),
  /** Swiss: the rounds that they have asked to sit out. */
  byes: z.array(z.int()).optional(),
  /** Arena: what each of their matches scored, oldest first. */
  scores: z.array(z.number()).optional(),
  /** Arena: their next match scores double. */
  onStreak: z.boolean().optional(),
  /** Their side in a battle. */
  groupId: z.string().optional(),
});
export type Entrant = z.infer<typeof entrantSchema>;

const pairingResultSchema = z.object({
  /** A seed. Null for a draw, a requested bye, or when nobody won. */
  winner: z.int().nullable(),
  /**
   * `forfeit` is a no-show or a withdrawal, and `seed` a knockout pairing that stayed drawn. `void` gives nobody
   * anything, and neither does `unfinished`, which the tournament's end cut short.
   */
  reason: z.enum(['won', 'drawn', 'bye', 'requested-bye', 'forfeit', 'seed', 'void', 'unfinished']),
  /** At a table of more than two: each one's place, in the order of `seeds`. */
  ranks: z.array(z.int()).optional(),
  byOrganiser: z.literal(true).optional(),
});
export type PairingResult = z.infer<typeof pairingResultSchema>;

const pairingSchema = z.object({
  /** From 1. Within a Swiss round, the lowest is the top board. */
  number: z.int(),
  /** From 1. The losers' bracket counts its own. In an arena, one more than the latest round of any of its players. */
  round: z.int(),
  /** In a knockout, where it is not the main one. `final` joins the two brackets, and is repeated if the loser's side wins. */
  bracket: z.enum(['losers', 'final', 'third-place']).optional(),
  /** Over the board, once it is called: the lowest board that was free. */
  board: z.int().optional(),
  /** Two, or more at an arena's table. Null where nobody is known yet, or nobody comes. */
  seeds: z.array(z.int().nullable()),
  status: z.enum(['later', 'due', 'playing', 'decided']),
  /** While it is due: when a player who is away forfeits. Null while it waits for a pause or for another tournament. */
  forfeitAt: timeSchema.nullable(),
  /** Oldest first. While it is playing, the last is live. None over the board. */
  matchIds: z.array(z.string()),
  /** In a best-of-N: each one's points so far. */
  score: z.array(z.number()).optional(),
  result: pairingResultSchema.nullable(),
});
export type Pairing = z.infer<typeof pairingSchema>;

export const tournamentSchema = tournamentSummarySchema.extend({
  /** In order of sign-up, and of standing once it has started. */
  entrants: z.array(entrantSchema),
  /** By round. In a knockout's main bracket, the winners of each two pairings meet in the next round. */
  pairings: z.array(pairingSchema),
  /** The groups of a battle, best first. */
  battle: z.array(z.object({ groupId: z.string(), points: z.number(), rank: z.int() })),
});
export type Tournament = z.infer<typeof tournamentSchema>;

const ownTournamentSchema = tournamentSummarySchema.extend({ next: pairingSchema.nullable() });
export type OwnTournament = z.infer<typeof ownTournamentSchema>;

export const entryChangeSchema = z.object({
  /** In a Swiss or an arena. */
  paused: z.boolean().optional(),
  /** In a Swiss: the coming rounds to sit out for half a point. A player may ask for two, and not for the last. */
  byes: z.array(z.int().min(1)).max(MAX_SWISS_ROUNDS).optional(),
});
export type EntryChange = z.infer<typeof entryChangeSchema>;

/** For one who is in more than one group of a battle. */
export const battleSide = { groupId: idSchema.optional() };

export const tournamentRoutes = {
  list: route({
    service: 'matchmaking',
    endpoint: 'GET /tournaments',
    access: 'anyone',
    summary: 'Tournaments, newest first. A group’s are only for its members and for staff',
    query: z.object({ ...pageQuery, when: z.enum(['current', 'past']).optional(), groupId: idSchema.optional() }),
    reply: z.object({ tournaments: z.array(tournamentSummarySchema), ...pageReply }),
  }),
  own: route({
    service: 'matchmaking',
    endpoint: 'GET /me/tournaments',
    access: 'user',
    summary: 'The current tournaments that you are in, each with your next pairing',
    reply: z.object({ tournaments: z.array(ownTournamentSchema) }),
  }),
  get: route({
    service: 'matchmaking',
    endpoint: 'GET /tournaments/{id}',
    access: 'anyone',
    summary: 'A tournament, with its standings and pairings',
    reply: tournamentSchema,
  }),
  download: route({
    service: 'matchmaking',
    endpoint: 'GET /tournaments/{id}/files/{file}',
    access: 'anyone',
    summary: 'Download `standings.csv`, `pairings.csv`, or a Swiss tournament’s `report.trf`',
    raw: true,
  }),
  enter: route({
    service: 'matchmaking',
    endpoint: 'PUT /tournaments/{id}/entry',
    access: 'user',
    summary: 'Sign up. A Swiss or an arena also takes latecomers, and those who come back',
    body: z.object(battleSide),
  }),
  changeEntry: route({
    service: 'matchmaking',
    endpoint: 'PATCH /tournaments/{id}/entry',
    access: 'user',
    summary: 'Pause, go on, or ask for byes',
    body: entryChangeSchema,
  }),
  withdraw: route({
    service: 'matchmaking',
    endpoint: 'DELETE /tournaments/{id}/entry',
    access: 'user',
    summary: 'Withdraw. After the start, this forfeits every pairing that has not begun',
  }),
};

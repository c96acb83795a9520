import * as z from 'zod';
import { idSchema, optionalReason, pageQuery, pageReply, reasonSchema, timeSchema } from './fields';
import { lobbyPlayerSchema } from './lobby';
import { route } from './route';

const format = z.enum(['knockout', 'round-robin']);
export type TournamentFormat = z.infer<typeof format>;

const status = z.enum(['sign-up', 'running', 'finished', 'cancelled']);

export const tournamentSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  game: z.string(),
  mode: z.string(),
  format,
  rated: z.boolean(),
  status,
  /** Null when staff start it by hand. */
  startsAt: timeSchema.nullable(),
  maxPlayers: z.int(),
  players: z.int(),
  winners: z.array(lobbyPlayerSchema),
  createdAt: timeSchema,
});
export type TournamentSummary = z.infer<typeof tournamentSummarySchema>;

export const entrantSchema = z.object({
  /** Null once the account is deleted. */
  player: lobbyPlayerSchema.nullable(),
  /** From 1, by rating. Null until the start. */
  seed: z.int().nullable(),
  withdrawn: z.boolean(),
  /** One for a win and half for a draw. */
  points: z.number(),
  /** Null until the start, and in a knockout until the player is out or has won. */
  rank: z.int().nullable(),
});
export type Entrant = z.infer<typeof entrantSchema>;

export const pairingResultSchema = z.object({
  /** A seed. Null for a draw, or when neither came. */
  winner: z.int().nullable(),
  /** `forfeit` is a no-show or a withdrawal, and `seed` a knockout pairing that stayed drawn. */
  reason: z.enum(['won', 'drawn', 'bye', 'forfeit', 'seed']),
});
export type PairingResult = z.infer<typeof pairingResultSchema>;

export const pairingSchema = z.object({
  /** From 1. */
  round: z.int(),
  /** Null where nobody is known yet, or nobody comes. */
  seeds: z.tuple([z.int().nullable(), z.int().nullable()]),
  status: z.enum(['later', 'due', 'playing', 'decided']),
  /** While it is due: when a player who is away forfeits. */
  forfeitAt: timeSchema.nullable(),
  /** Oldest first. While it is playing, the last is live. */
  matchIds: z.array(z.string()),
  result: pairingResultSchema.nullable(),
});
export type Pairing = z.infer<typeof pairingSchema>;

export const tournamentSchema = tournamentSummarySchema.extend({
  /** In order of sign-up, and of standing once it has started. */
  entrants: z.array(entrantSchema),
  /** By round. In a knockout, the winners of each two pairings meet in the next round. */
  pairings: z.array(pairingSchema),
});
export type Tournament = z.infer<typeof tournamentSchema>;

export const tournamentRoutes = {
  list: route({
    service: 'matchmaking',
    endpoint: 'GET /tournaments',
    access: 'anyone',
    summary: 'Tournaments, newest first',
    query: z.object({ ...pageQuery, when: z.enum(['current', 'past']).optional() }),
    reply: z.object({ tournaments: z.array(tournamentSummarySchema), ...pageReply }),
  }),
  get: route({
    service: 'matchmaking',
    endpoint: 'GET /tournaments/{id}',
    access: 'anyone',
    summary: 'A tournament, with its standings and pairings',
    reply: tournamentSchema,
  }),
  enter: route({
    service: 'matchmaking',
    endpoint: 'PUT /tournaments/{id}/entry',
    access: 'user',
    summary: 'Sign up',
  }),
  withdraw: route({
    service: 'matchmaking',
    endpoint: 'DELETE /tournaments/{id}/entry',
    access: 'user',
    summary: 'Withdraw. After the start, this forfeits every pairing that has not begun',
  }),
};

export const adminTournamentRoutes = {
  create: route({
    service: 'matchmaking',
    endpoint: 'POST /admin/tournaments',
    access: 'moderator',
    summary: 'Open a tournament for sign-up',
    body: z.object({
      name: z.string().trim().min(1).max(80),
      game: idSchema,
      mode: idSchema,
      format,
      rated: z.boolean().default(false),
      startsAt: timeSchema.nullable().default(null),
      maxPlayers: z.int().min(2).default(32),
      ...optionalReason,
    }),
    status: 201,
    reply: z.object({ id: z.string() }),
  }),
  start: route({
    service: 'matchmaking',
    endpoint: 'POST /admin/tournaments/{id}/start',
    access: 'moderator',
    summary: 'Close the sign-up and start now',
    body: z.object(optionalReason),
  }),
  cancel: route({
    service: 'matchmaking',
    endpoint: 'POST /admin/tournaments/{id}/cancellation',
    access: 'moderator',
    summary: 'Cancel a tournament. Matches that have begun are played out',
    body: z.object({ reason: reasonSchema }),
  }),
  removePlayer: route({
    service: 'matchmaking',
    endpoint: 'POST /admin/tournaments/{id}/removals',
    access: 'moderator',
    summary: 'Withdraw a player',
    body: z.object({ userId: idSchema, reason: reasonSchema }),
  }),
};

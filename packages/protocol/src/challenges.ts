import { daysPerTurnSchema } from '@ludoteca/engine';
import * as z from 'zod';
import { idSchema, timeSchema } from './fields';
import { lobbyPlayerSchema, startedSchema } from './lobby';
import { route } from './route';

/** Where the challenger sits. */
const seat = z.enum(['first', 'second', 'lot']);

const challengeSchema = z.object({
  id: z.string(),
  from: lobbyPlayerSchema,
  to: lobbyPlayerSchema,
  game: z.string(),
  mode: z.string().nullable(),
  options: z.unknown(),
  rated: z.boolean(),
  seat,
  daysPerTurn: z.int().optional(),
  /** Set by `daysPerTurn` or a long clock. The challenge waits for days, and its sender need not be present. */
  overDays: z.literal(true).optional(),
  expiresAt: timeSchema,
});
export type Challenge = z.infer<typeof challengeSchema>;

export const challengeRoutes = {
  list: route({
    service: 'matchmaking',
    endpoint: 'GET /challenges',
    access: 'user',
    summary: 'The open challenges that the caller has sent or been sent',
    reply: z.object({ challenges: z.array(challengeSchema) }),
    omitsHidden: ['challenges'],
  }),
  create: route({
    service: 'matchmaking',
    endpoint: 'POST /challenges',
    access: 'user',
    seeksMatch: true,
    summary: 'Challenge a player, to a mode or with free options. Only a mode with seats by lot can be rated',
    body: z.object({
      userId: idSchema,
      game: idSchema,
      mode: idSchema.optional(),
      options: z.unknown().optional(),
      rated: z.boolean().default(false),
      seat: seat.default('lot'),
      /** For a turn game, in place of its clock. */
      daysPerTurn: daysPerTurnSchema.optional(),
    }),
    status: 201,
    reply: challengeSchema,
  }),
  accept: route({
    service: 'matchmaking',
    endpoint: 'POST /challenges/{id}/accept',
    access: 'user',
    summary: 'Accept a challenge',
    reply: startedSchema,
  }),
  remove: route({
    service: 'matchmaking',
    endpoint: 'DELETE /challenges/{id}',
    access: 'user',
    summary: 'Decline or withdraw a challenge',
  }),
};

export const rematchSchema = z.object({
  /** The id of the match that has ended. */
  id: z.string(),
  status: z.enum(['open', 'declined', 'starting', 'started']),
  /** The users who want it. */
  agreed: z.array(z.string()),
  /** The new match, once it exists. */
  matchId: z.string().nullable(),
});
export type Rematch = z.infer<typeof rematchSchema>;

export const rematchRoutes = {
  get: route({
    service: 'matchmaking',
    endpoint: 'GET /rematches/{id}',
    access: 'user',
    summary: 'Who wants a rematch of one of the caller’s matches',
    reply: rematchSchema.extend({
      /** Why no answer may come: an opponent is deleted or banned, or is not here for a live match, or play is stopped. */
      absence: z.enum(['player-gone', 'player-away', 'play-stopped']).nullable(),
    }),
  }),
  agree: route({
    service: 'matchmaking',
    endpoint: 'PUT /rematches/{id}',
    access: 'user',
    seeksMatch: true,
    summary: 'Offer or accept a rematch. It starts, once, when all have agreed, with the seats moved round by one',
    reply: rematchSchema,
  }),
  decline: route({
    service: 'matchmaking',
    endpoint: 'DELETE /rematches/{id}',
    access: 'user',
    summary: 'Withdraw one’s offer of a rematch, or decline the others’',
  }),
};

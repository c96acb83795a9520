import { daysPerTurnSchema } from '@ludoteca/engine';
import * as z from 'zod';
import { idSchema, reasonSchema, timeSchema, userSchema } from './fields';
import { route } from './route';

export const lobbyPlayerSchema = userSchema.omit({ role: true });
export type LobbyPlayer = z.infer<typeof lobbyPlayerSchema>;

/** The match is named only once it exists. Null means that it is still being set up, and the socket will say when. */
export const startedSchema = z.object({ matchId: z.string().nullable() });

const queueStatusSchema = z.discriminatedUnion('status', [
  z.object({ status: z.literal('idle') }),
  z.object({
    status: z.literal('waiting'),
    game: z.string(),
    mode: z.string(),
    waitedMs: z.int(),
    /** How many are in this queue, the caller included. */
    queuing: z.int(),
    /** How long until a bot should be offered; 0 once it should. */
    botOfferInMs: z.int(),
    /** Whether the caller may be matched with bot accounts. */
    botAccounts: z.boolean(),
  }),
  z.object({
    status: z.literal('matched'),
    matchId: z.string(),
    /** Another of the caller's sign-ins asked for the match, so this one should not go to it unbidden. */
    elsewhere: z.boolean().optional(),
  }),
]);
export type QueueStatus = z.infer<typeof queueStatusSchema>;

/** A place in the queue of a game's `daily` mode. A player has at most one for each game. */
const dailyTicketSchema = z.object({
  id: z.string(),
  game: z.string(),
  mode: z.string(),
  daysPerTurn: z.int(),
  expiresAt: timeSchema,
});
export type DailyTicket = z.infer<typeof dailyTicketSchema>;

export const queueRoutes = {
  join: route({
    service: 'matchmaking',
    endpoint: 'POST /queue',
    access: 'user',
    seeksMatch: true,
    summary:
      'Queue for a game and mode, in place of any other live queue; a `daily` ticket waits beside it. A person meets programs only with `botAccounts`',
    body: z.object({
      game: idSchema,
      mode: idSchema,
      botAccounts: z.boolean().default(false),
      /** For the `daily` mode, where only those who ask for the same are matched. */
      daysPerTurn: daysPerTurnSchema.optional(),
    }),
    status: 202,
    reply: queueStatusSchema,
  }),
  status: route({
    service: 'matchmaking',
    endpoint: 'GET /queue',
    access: 'user',
    summary: 'Whether the caller is waiting, or has a match to go to',
    reply: queueStatusSchema,
  }),
  leave: route({ service: 'matchmaking', endpoint: 'DELETE /queue', access: 'user', summary: 'Stop waiting' }),
  daily: route({
    service: 'matchmaking',
    endpoint: 'GET /queue/daily',
    access: 'user',
    summary: 'The caller’s tickets over days, and the paces at which other people are waiting',
    reply: z.object({
      tickets: z.array(dailyTicketSchema),
      wanted: z.array(dailyTicketSchema.pick({ game: true, daysPerTurn: true })),
    }),
  }),
  leaveDaily: route({
    service: 'matchmaking',
    endpoint: 'DELETE /queue/daily/{game}',
    access: 'user',
    summary: 'Stop waiting for a match of this game over days',
  }),
  playBot: route({
    service: 'matchmaking',
    endpoint: 'POST /queue/bot',
    access: 'user',
    seeksMatch: true,
    summary: 'Stop waiting, and play the same mode against bots, unrated',
    reply: startedSchema,
  }),
};

const lobbySummarySchema = z.object({
  /** How many have a lobby socket open. */
  online: z.int(),
  /** The queues that are not empty. `botAccounts` is how many of those waiting are programs, if any are. */
  queues: z.array(z.object({ game: z.string(), mode: z.string(), waiting: z.int(), botAccounts: z.int().optional() })),
  chat: z.enum(['on', 'phrases', 'off']),
});
export type LobbySummary = z.infer<typeof lobbySummarySchema>;

const friendPresenceSchema = z.object({
  id: z.string(),
  status: z.enum(['offline', 'online', 'playing']),
  /** The match that they are playing, if it is public. */
  matchId: z.string().nullable(),
});
export type FriendPresence = z.infer<typeof friendPresenceSchema>;

export const lobbyRoutes = {
  summary: route({
    service: 'matchmaking',
    endpoint: 'GET /lobby',
    access: 'anyone',
    summary: 'How many are online and queuing',
    reply: lobbySummarySchema,
  }),
  online: route({
    service: 'matchmaking',
    endpoint: 'GET /lobby/players',
    access: 'user',
    summary: 'Who is online, up to the club’s limit for the list',
    reply: z.object({ players: z.array(lobbyPlayerSchema) }),
    omitsHidden: ['players'],
  }),
  friends: route({
    service: 'matchmaking',
    endpoint: 'GET /lobby/friends',
    access: 'user',
    summary: 'Which of the caller’s friends are online or playing',
    reply: z.object({ friends: z.array(friendPresenceSchema) }),
    omitsHidden: ['friends'],
  }),
};

const lobbyOverviewSchema = z.object({
  online: z.int(),
  tables: z.int(),
  openReports: z.int(),
  /** Each queue that someone is in, or was matched from in the last hour. */
  queues: z.array(
    z.object({
      game: z.string(),
      mode: z.string(),
      waiting: z.int(),
      longestWaitMs: z.int(),
      matched: z.int(),
      medianWaitMs: z.int().nullable(),
    }),
  ),
  /** Five minutes each, oldest first: the most who were online, and the waits that ended in a match. */
  history: z.array(z.object({ at: timeSchema, online: z.int(), matched: z.int(), medianWaitMs: z.int().nullable() })),
});
export type LobbyOverview = z.infer<typeof lobbyOverviewSchema>;

export const adminLobbyRoutes = {
  overview: route({
    service: 'matchmaking',
    endpoint: 'GET /admin/lobby',
    access: 'moderator',
    summary: 'Players online and queue waits, now and over time',
    query: z.object({ hours: z.coerce.number<number>().int().min(1).max(720).default(24) }),
    reply: lobbyOverviewSchema,
  }),
  closeTable: route({
    service: 'matchmaking',
    endpoint: 'POST /admin/tables/{id}/closure',
    access: 'moderator',
    summary: 'Close anyone’s table',
    body: z.object({ reason: reasonSchema }),
  }),
};

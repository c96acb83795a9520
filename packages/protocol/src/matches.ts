import { MAX_SEATS, originSchema, outcomeSchema, policySchema, replayFileSchema } from '@ludoteca/engine';
import * as z from 'zod';
import { idSchema, pageQuery, pageReply, reasonSchema, timeSchema } from './fields';
import { route } from './route';

export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);

const seatHolderSchema = z.object({
  /** Null for a built-in bot. */
  userId: z.string().nullable(),
  /** A user's name or a bot's id; `Anonymous` for a deleted account, or one that the caller may not see. */
  name: z.string(),
  bot: z.string().nullable(),
  guest: z.boolean(),
  /** Present for a user's account that a program plays. */
  botAccount: z.literal(true).optional(),
  /** Present when the account has been deleted. */
  deleted: z.literal(true).optional(),
});
export type SeatHolder = z.infer<typeof seatHolderSchema>;

export const matchSummarySchema = z.object({
  id: z.string(),
  game: z.string(),
  mode: z.string().nullable(),
  rated: z.boolean(),
  seats: z.array(seatHolderSchema),
  createdAt: timeSchema,
});
export type MatchSummary = z.infer<typeof matchSummarySchema>;

export const COMMANDS = ['pause', 'unpause', 'undo', 'leave', 'reclaim', 'abort'] as const;
export type Command = (typeof COMMANDS)[number];

/** The part of a match that changes, as one viewer sees it. */
export const progressSchema = z.object({
  status: z.enum(['active', 'finished', 'aborted']),
  seq: z.int(),
  turn: z.int(),
  /** The seat whose view this is, or null for a spectator. */
  seat: seatSchema.nullable(),
  toAct: z.array(seatSchema),
  /** Null in a real-time game, whose state travels on the socket. */
  view: z.unknown(),
  /** Match time, in milliseconds. */
  time: z.int(),
  /** For how much longer match time stands still after an outage. */
  holdMs: z.int(),
  /** When the awaited turn of a match over days runs out. Time in which the club is down puts it off. */
  dueAt: timeSchema.nullable(),
  paused: z.boolean(),
  pauseVotes: z.array(seatSchema),
  /** Who has asked to end the pause. It ends when everyone is back, or from `aloneAt` as soon as that player is. */
  unpauseAsks: z.array(z.object({ seat: seatSchema, aloneAt: timeSchema })),
  /** By seat, the bot that plays for someone who left. */
  standIns: z.array(z.string().nullable()),
  /** The seats whose player did not leave, but let a turn over days run out. */
  overdue: z.array(seatSchema),
  /** The seats that have finished or are out: their players can leave, or have left, and keep their place. */
  placed: z.array(seatSchema),
  /** The commands that the viewer may give now. */
  commands: z.array(z.enum(COMMANDS)),
  /** A match with an undo earns nothing. `due` while an undo would cost that, and `paid` once one has. */
  undoCost: z.enum(['due', 'paid']).optional(),
  outcome: outcomeSchema.optional(),
  abortReason: z.string().optional(),
});
export type Progress = z.infer<typeof progressSchema>;

/** `until` is the match time at which the seat is given up. */
export const absenceSchema = z.object({ seat: seatSchema, until: z.int() });
export type Absence = z.infer<typeof absenceSchema>;

export const matchSchema = z.object({
  ...matchSummarySchema.shape,
  ...progressSchema.shape,
  options: z.unknown(),
  origin: originSchema,
  rulesVersion: z.int(),
  pace: policySchema.shape.pace,
  /** Set when the club keeps the time, in which case any clock in the view stands still and means nothing. */
  daysPerTurn: z.int().nullable(),
  /** Every seat that the caller holds. */
  ownSeats: z.array(seatSchema),
  away: z.array(absenceSchema),
});
export type Match<View = unknown> = Omit<z.infer<typeof matchSchema>, 'view'> & { view: View };

const turnSchema = matchSummarySchema.extend({ dueAt: timeSchema.nullable(), daysPerTurn: z.int().nullable() });
export type Turn = z.infer<typeof turnSchema>;

export const actionRequestSchema = z.object({
  id: idSchema,
  action: z.unknown(),
  seat: z.int().optional(),
  turn: z.int().optional(),
});
export type ActionRequest = z.infer<typeof actionRequestSchema>;

export const commandRequestSchema = z.object({ id: idSchema, command: z.enum(COMMANDS) });
export type CommandRequest = z.infer<typeof commandRequestSchema>;

const receipt = z.object({ seq: z.int() });

const gameInfoSchema = z.object({
  id: z.string(),
  kind: z.enum(['turn', 'realtime']),
  /** False while the operator has it switched off. */
  enabled: z.boolean(),
  hasPuzzles: z.boolean(),
  seats: z.object({ min: z.int(), max: z.int() }),
  modes: z.array(
    z.object({
      id: z.string(),
      seats: z.object({ min: z.int(), max: z.int() }),
      rated: z.boolean(),
      options: z.unknown(),
      /** Set in the mode that is played over days: what a turn may take by default. */
      daysPerTurn: z.int().optional(),
      /** What a form offers at first, if not the first mode. */
      usual: z.boolean().optional(),
    }),
  ),
  bots: z.array(z.object({ id: z.string() })),
  defaultBot: z.string(),
  recordBoards: z.array(z.string()),
  /** A JSON Schema. */
  options: z.record(z.string(), z.unknown()),
});
export type GameInfo = z.infer<typeof gameInfoSchema>;

const gameDetailSchema = gameInfoSchema.extend({
  /** The version of the rules that new matches use, which the schemas describe. */
  rulesVersion: z.int(),
  /** A JSON Schema for an action. In a real-time game, for an input. */
  action: z.record(z.string(), z.unknown()),
  /** A JSON Schema for a match's `view`. */
  view: z.record(z.string(), z.unknown()),
});
export type GameDetail = z.infer<typeof gameDetailSchema>;

export const gameRoutes = {
  list: route({
    service: 'simulation',
    endpoint: 'GET /games',
    access: 'anyone',
    door: true,
    summary: 'The games, with their queue modes, bots and options',
    reply: z.object({ games: z.array(gameInfoSchema) }),
  }),
  get: route({
    service: 'simulation',
    endpoint: 'GET /games/{id}',
    access: 'anyone',
    summary: 'One game, with JSON Schemas for its actions and views',
    reply: gameDetailSchema,
  }),
  runTask: route({
    service: 'simulation',
    endpoint: 'POST /games/{game}/tasks/{task}',
    access: 'user',
    summary: 'Run one of a game’s tasks, such as an analysis',
    body: z.object({ input: z.unknown() }),
    bodyLimit: 16 * 1024 * 1024,
    reply: z.object({ output: z.unknown() }),
  }),
};

const matchListQuery = z.object({ ...pageQuery, game: idSchema.optional() });
const matchList = z.object({ matches: z.array(matchSummarySchema), ...pageReply });

export const matchRoutes = {
  create: route({
    service: 'simulation',
    endpoint: 'POST /matches',
    access: 'user',
    seeksMatch: true,
    summary: 'Start an unrated match, against bots or on one device',
    body: z.object({
      game: idSchema,
      options: z.unknown().optional(),
      seats: z
        .array(
          z.discriminatedUnion('type', [
            z.object({ type: z.literal('me') }),
            z.object({ type: z.literal('bot'), bot: idSchema }),
          ]),
        )
        .min(1)
        .max(MAX_SEATS),
      visibility: z.enum(['public', 'private']).default('private'),
    }),
    status: 201,
    reply: z.object({ id: z.string() }),
  }),
  get: route({
    service: 'simulation',
    endpoint: 'GET /matches/{id}',
    access: 'anyone',
    summary: 'A match as the caller sees it, live or archived',
    query: z.object({ seat: z.coerce.number<number>().int().optional() }),
    reply: matchSchema.extend({
      /** When an unfinished match began or, after that, when its log last grew. */
      changedAt: timeSchema.optional(),
    }),
  }),
  recap: route({
    service: 'simulation',
    endpoint: 'GET /matches/{id}/recap',
    access: 'user',
    summary: 'The events of a turn match in play since the caller last acted in it, as their seat sees them',
    reply: z.object({ events: z.array(z.unknown()) }),
  }),
  act: route({
    service: 'simulation',
    endpoint: 'POST /matches/{matchId}/actions',
    access: 'user',
    summary: 'Play an action; the reply comes once it is stored',
    body: actionRequestSchema,
    reply: receipt,
  }),
  command: route({
    service: 'simulation',
    endpoint: 'POST /matches/{matchId}/commands',
    access: 'user',
    summary: 'Pause, end a pause, undo, leave, take a seat back, or abort',
    body: commandRequestSchema,
    reply: receipt,
  }),
  live: route({
    service: 'simulation',
    endpoint: 'GET /matches',
    access: 'anyone',
    summary: 'Public matches being played, newest first',
    query: matchListQuery,
    reply: matchList,
    omitsHidden: ['matches'],
  }),
  unfinished: route({
    service: 'simulation',
    endpoint: 'GET /me/matches',
    access: 'user',
    summary: 'The caller’s unfinished matches, newest first',
    query: matchListQuery,
    reply: matchList,
  }),
  turns: route({
    service: 'simulation',
    endpoint: 'GET /me/turns',
    access: 'user',
    summary: 'The matches with other people, over days or untimed, that are waiting for the caller, soonest first',
    reply: z.object({ turns: z.array(turnSchema) }),
  }),
  replay: route({
    service: 'simulation',
    endpoint: 'GET /replays/{id}',
    access: 'anyone',
    summary: 'The log of a match that has ended, as a file for `ludoteca replay verify`',
    reply: replayFileSchema,
  }),
};

export const adminMatchRoutes = {
  live: route({
    service: 'simulation',
    endpoint: 'GET /admin/matches',
    access: 'moderator',
    summary: 'Every unfinished match, private ones too',
    query: matchListQuery,
    reply: matchList,
  }),
  abort: route({
    service: 'simulation',
    endpoint: 'POST /admin/matches/{id}/abort',
    access: 'moderator',
    summary: 'Abort a match',
    body: z.object({ reason: reasonSchema }),
  }),
};

import { daysPerTurnSchema, MAX_SEATS } from '@ludoteca/engine';
import * as z from 'zod';
import { idSchema, pageQuery, pageReply, timeSchema } from './fields';
import { lobbyPlayerSchema, startedSchema } from './lobby';
import { seatSchema } from './matches';
import { route } from './route';

const openSeat = z.object({ type: z.literal('open') });
const botSeat = z.object({ type: z.literal('bot'), bot: idSchema });

const tableSeatSchema = z.discriminatedUnion('type', [
  openSeat,
  botSeat,
  z.object({ type: z.literal('user'), player: lobbyPlayerSchema, ready: z.boolean() }),
]);
export type TableSeat = z.infer<typeof tableSeatSchema>;

export const MAX_TABLE_NAME_LENGTH = 200;

const name = z.string().trim().min(1).max(MAX_TABLE_NAME_LENGTH);
/** A private table is not listed. Its id cannot be guessed, so its address is the invitation. */
const visibility = z.enum(['public', 'private']);
const seatOrder = z.enum(['listed', 'lot']);

export const tableSchema = z.object({
  id: z.string(),
  name: z.string(),
  game: z.string(),
  options: z.unknown(),
  visibility,
  seatOrder,
  /** A table over days keeps its seats for those who are away, and starts by itself when it is full. */
  daysPerTurn: z.int().optional(),
  host: lobbyPlayerSchema,
  seats: z.array(tableSeatSchema),
  status: z.enum(['open', 'starting', 'started']),
  /** Set once the table has started. */
  matchId: z.string().nullable(),
  createdAt: timeSchema,
});
export type Table = z.infer<typeof tableSchema>;

export const tableRoutes = {
  list: route({
    service: 'matchmaking',
    endpoint: 'GET /tables',
    access: 'user',
    summary: 'Public tables that have not started, newest first',
    query: z.object(pageQuery),
    reply: z.object({ tables: z.array(tableSchema), ...pageReply }),
    omitsHidden: ['tables'],
  }),
  create: route({
    service: 'matchmaking',
    endpoint: 'POST /tables',
    access: 'user',
    seeksMatch: true,
    summary: 'Open a table. The host plays only if a seat is `me`',
    body: z.object({
      name,
      game: idSchema,
      options: z.unknown().optional(),
      seats: z
        .array(z.discriminatedUnion('type', [openSeat, botSeat, z.object({ type: z.literal('me') })]))
        .min(1)
        .max(MAX_SEATS),
      visibility: visibility.default('public'),
      seatOrder: seatOrder.default('lot'),
      /** For a turn game, in place of its clock. It cannot be changed later. */
      daysPerTurn: daysPerTurnSchema.optional(),
    }),
    status: 201,
    reply: tableSchema,
  }),
  own: route({
    service: 'matchmaking',
    endpoint: 'GET /me/table',
    access: 'user',
    summary: 'The live table that the caller hosts or sits at',
    reply: z.object({ table: tableSchema.nullable() }),
  }),
  daily: route({
    service: 'matchmaking',
    endpoint: 'GET /me/daily-tables',
    access: 'user',
    summary: 'The open tables over days that the caller hosts or sits at',
    reply: z.object({ tables: z.array(tableSchema) }),
  }),
  get: route({
    service: 'matchmaking',
    endpoint: 'GET /tables/{id}',
    access: 'user',
    summary: 'A table',
    reply: tableSchema,
  }),
  change: route({
    service: 'matchmaking',
    endpoint: 'PATCH /tables/{id}',
    access: 'user',
    summary: 'Change a table, as its host. New terms make everyone say again that they are ready',
    body: z
      .object({ name, options: z.unknown(), seatCount: z.int().min(1).max(MAX_SEATS), visibility, seatOrder })
      .partial(),
    reply: tableSchema,
  }),
  close: route({
    service: 'matchmaking',
    endpoint: 'DELETE /tables/{id}',
    access: 'user',
    summary: 'Close a table, as its host',
  }),
  join: route({
    service: 'matchmaking',
    endpoint: 'POST /tables/{id}/join',
    access: 'user',
    seeksMatch: true,
    summary: 'Take the first open seat, or take or move to a given one',
    body: z.object({ seat: seatSchema.optional() }),
    reply: tableSchema,
  }),
  leave: route({
    service: 'matchmaking',
    endpoint: 'POST /tables/{id}/leave',
    access: 'user',
    summary: 'Give up one’s seat. A host who does stays the host',
    reply: tableSchema,
  }),
  ready: route({
    service: 'matchmaking',
    endpoint: 'POST /tables/{id}/ready',
    access: 'user',
    summary: 'Say whether one is ready',
    body: z.object({ ready: z.boolean().default(true) }),
    reply: tableSchema,
  }),
  setBot: route({
    service: 'matchmaking',
    endpoint: 'POST /tables/{id}/bots',
    access: 'user',
    summary: 'Put a bot in a seat, or open the seat with null, as the host',
    body: z.object({ seat: seatSchema, bot: idSchema.nullable() }),
    reply: tableSchema,
  }),
  remove: route({
    service: 'matchmaking',
    endpoint: 'DELETE /tables/{id}/players/{userId}',
    access: 'user',
    summary: 'Remove a player for good, as the host',
    reply: tableSchema,
  }),
  start: route({
    service: 'matchmaking',
    endpoint: 'POST /tables/{id}/start',
    access: 'user',
    summary: 'Start an unrated match, as the host. Open seats are left out',
    reply: startedSchema,
  }),
};

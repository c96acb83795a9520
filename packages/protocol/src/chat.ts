import * as z from 'zod';
import { idSchema, pageQuery, pageReply, reasonSchema, timeSchema } from './fields';
import { lobbyPlayerSchema } from './lobby';
import { PHRASES, REPORT_CATEGORIES } from './phrases';
import { route } from './route';

/** The most characters that a club may let a message have. However they are escaped, they fit in a request. */
export const MAX_CHAT_LENGTH = 2000;
export const MAX_REPORT_NOTE_LENGTH = 4000;

export type Room = 'lobby' | `table:${string}` | `match:${string}` | `group:${string}`;

export const chatMessageSchema = z.object({
  id: z.string(),
  author: lobbyPlayerSchema,
  /** `joined` and `left` are notices: they travel on the socket and are not kept. */
  kind: z.enum(['text', 'phrase', 'joined', 'left']),
  /** Plain text, or a phrase's id. */
  text: z.string(),
  /** Said by a spectator during the match, so its players never get it. */
  aside: z.boolean(),
  at: timeSchema,
});
export type ChatMessage = z.infer<typeof chatMessageSchema>;

export const chatRoutes = {
  history: route({
    service: 'matchmaking',
    endpoint: 'GET /chat/{room}',
    access: 'user',
    summary:
      'What was said in `lobby`, `table:<id>`, `match:<id>` or `group:<id>`, newest first. `before` is a message’s id',
    query: z.object({ ...pageQuery, before: idSchema.optional() }),
    reply: z.object({ messages: z.array(chatMessageSchema), ...pageReply }),
    omitsHidden: ['messages'],
  }),
  say: route({
    service: 'matchmaking',
    endpoint: 'POST /chat/{room}',
    access: 'user',
    summary: 'Say something: either `text` or `phrase`',
    body: z.object({ text: z.string().optional(), phrase: z.enum(PHRASES).optional() }),
    status: 201,
    reply: chatMessageSchema,
  }),
};

/** Both hide a player's chat. A block also keeps the two out of each other's matches. */
const level = z.enum(['muted', 'blocked']);
export const ignoredSchema = z.object({ player: lobbyPlayerSchema, level });
export type Ignored = z.infer<typeof ignoredSchema>;

export const ignoreRoutes = {
  list: route({
    service: 'matchmaking',
    endpoint: 'GET /me/ignored',
    access: 'user',
    summary: 'The players whom the caller has muted or blocked',
    reply: z.object({ ignored: z.array(ignoredSchema) }),
    omitsHidden: ['ignored'],
  }),
  set: route({
    service: 'matchmaking',
    endpoint: 'PUT /me/ignored/{userId}',
    access: 'user',
    summary: 'Mute or block a player',
    body: z.object({ level }),
  }),
  remove: route({
    service: 'matchmaking',
    endpoint: 'DELETE /me/ignored/{userId}',
    access: 'user',
    summary: 'Stop muting or blocking a player',
  }),
};

export const reportRoutes = {
  create: route({
    service: 'matchmaking',
    endpoint: 'POST /reports',
    access: 'user',
    summary:
      'Report a player to the staff, with the chat around a message, at the end of a room, or where the two last met',
    body: z.object({
      userId: idSchema,
      category: z.enum(REPORT_CATEGORIES),
      note: z.string().trim().max(MAX_REPORT_NOTE_LENGTH).default(''),
      room: z.string().max(80).optional(),
      messageId: idSchema.optional(),
    }),
    status: 201,
    reply: z.object({ id: z.string() }),
  }),
};

const REPORT_STATUSES = ['open', 'upheld', 'dismissed'] as const;

export const reportSchema = z.object({
  id: z.string(),
  /** Null once the account is deleted. */
  reporter: lobbyPlayerSchema.nullable(),
  reported: lobbyPlayerSchema,
  /** The account is gone, and `reported` has the name that it had. The report goes too, once it is resolved. */
  reportedDeleted: z.boolean(),
  category: z.enum(REPORT_CATEGORIES),
  note: z.string(),
  room: z.string().nullable(),
  messageId: z.string().nullable(),
  /** As it was written, unfiltered, oldest first. */
  chat: z.array(chatMessageSchema.extend({ room: z.string() })),
  status: z.enum(REPORT_STATUSES),
  resolution: z.object({ by: lobbyPlayerSchema.nullable(), reason: z.string(), at: timeSchema }).nullable(),
  createdAt: timeSchema,
});
export type Report = z.infer<typeof reportSchema>;

export const adminReportRoutes = {
  list: route({
    service: 'matchmaking',
    endpoint: 'GET /admin/reports',
    access: 'moderator',
    summary: 'Reports, newest first, with the chat around them',
    query: z.object({ ...pageQuery, status: z.enum(REPORT_STATUSES).optional(), userId: idSchema.optional() }),
    reply: z.object({ reports: z.array(reportSchema), ...pageReply }),
  }),
  resolve: route({
    service: 'matchmaking',
    endpoint: 'POST /admin/reports/{id}/resolution',
    access: 'moderator',
    summary: 'Uphold or dismiss a report',
    body: z.object({ status: z.enum(['upheld', 'dismissed']), reason: reasonSchema }),
  }),
  removeMessage: route({
    service: 'matchmaking',
    endpoint: 'POST /admin/chat/{id}/removal',
    access: 'moderator',
    summary: 'Take a message out of chat. Reports keep their copy',
    body: z.object({ reason: reasonSchema }),
  }),
};

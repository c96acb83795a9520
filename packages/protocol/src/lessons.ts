import * as z from 'zod';
import { chatMessageSchema } from './chat';
import { idSchema, optionalReason, pageQuery, pageReply, timeSchema } from './fields';
import { matchSummarySchema } from './matches';
import { route } from './route';

/** A week. Anything longer is for the club's staff. */
const MAX_PUPIL_MUTE_MINUTES = 7 * 24 * 60;

const classMember = {
  userId: z.string(),
  name: z.string(),
  /** Only a pupil has one. */
  realName: z.string().optional(),
};

const lessonMemberSchema = z.object({
  ...classMember,
  status: z.enum(['offline', 'online', 'playing']),
  /** What they are playing. Null also for the private match of a member who is not a pupil. */
  matchId: z.string().nullable(),
});
export type LessonMember = z.infer<typeof lessonMemberSchema>;

const groupChatLineSchema = chatMessageSchema.extend({
  room: z.string(),
  /** These two are only for a pupil. */
  authorRealName: z.string().optional(),
  mutedUntil: timeSchema.optional(),
});
export type GroupChatLine = z.infer<typeof groupChatLineSchema>;

const reportRowSchema = z.object({
  ...classMember,
  /** Finished matches that stand, against people or bots. Leaving one counts as losing it. */
  played: z.int(),
  won: z.int(),
  drawn: z.int(),
  lost: z.int(),
  /** In every match that ended, with or without a result. */
  timePlayedMs: z.int(),
  /** For each mode in which they played rated matches: the rating before the first, and after the last. */
  ratings: z.array(z.object({ game: z.string(), mode: z.string(), before: z.int(), after: z.int() })),
});
export type ReportRow = z.infer<typeof reportRowSchema>;

/** A match belongs to the period in which it ended: at or after `from`, and before `to`. */
const reportQuery = z.object({ from: timeSchema.optional(), to: timeSchema.optional(), game: idSchema.optional() });

/** For a group's leaders, and admins. Play is stopped through the class's setting `playStopped`. */
export const lessonRoutes = {
  get: route({
    service: 'matchmaking',
    endpoint: 'GET /groups/{id}/lesson',
    access: 'member',
    summary: 'Who of a class is here, and what they are playing, for its leaders and admins',
    reply: z.object({ members: z.array(lessonMemberSchema), matches: z.array(matchSummarySchema) }),
  }),
  pair: route({
    service: 'matchmaking',
    endpoint: 'POST /groups/{id}/pairings',
    access: 'member',
    summary: 'Start matches for all of a class who are here and free, as a leader or an admin. Bots fill spare seats',
    body: z.object({
      game: idSchema,
      /** The game's usual one by default. */
      mode: idSchema.optional(),
      /** A match is rated only if its mode is, and no bot plays in it. */
      rated: z.boolean().default(true),
    }),
    status: 201,
    reply: z.object({ matches: z.array(z.object({ id: z.string(), userIds: z.array(z.string()) })) }),
  }),
  chat: route({
    service: 'matchmaking',
    endpoint: 'GET /groups/{id}/chat',
    access: 'member',
    summary:
      'For leaders and admins: a group’s room, and what a class’s pupils said anywhere, unfiltered, newest first',
    query: z.object(pageQuery),
    reply: z.object({ messages: z.array(groupChatLineSchema), ...pageReply }),
    omitsHidden: ['messages'],
  }),
  removeMessage: route({
    service: 'matchmaking',
    endpoint: 'POST /groups/{id}/chat/{messageId}/removal',
    access: 'member',
    summary: 'Take one of those messages out of chat, as a leader or an admin',
    body: z.object(optionalReason),
  }),
  mute: route({
    service: 'accounts',
    endpoint: 'POST /groups/{id}/pupils/{userId}/mute',
    access: 'member',
    summary: 'Keep a pupil from chatting for a while, as a leader or an admin. It never shortens a mute',
    body: z.object({ minutes: z.int().min(1).max(MAX_PUPIL_MUTE_MINUTES), ...optionalReason }),
  }),
};

export const groupReportRoutes = {
  report: route({
    service: 'stats',
    endpoint: 'GET /groups/{id}/report',
    access: 'member',
    summary: 'The matches, time played and ratings of each of a class in a period, for its leaders and admins',
    query: reportQuery,
    reply: z.object({ members: z.array(reportRowSchema) }),
  }),
  exportReport: route({
    service: 'stats',
    endpoint: 'GET /groups/{id}/report.csv',
    access: 'member',
    summary: 'A class’s report as a CSV file',
    query: reportQuery,
    raw: true,
  }),
};

import * as z from 'zod';
import { optionalReason, pageQuery, pageReply, reasonSchema, timeSchema } from './fields';
import { route, SERVICES } from './route';
import { seasonSchema } from './stats';

const because = z.object({ reason: reasonSchema });

export const adminBoardRoutes = {
  hiddenPlayers: route({
    service: 'stats',
    endpoint: 'GET /admin/hidden-players',
    access: 'moderator',
    summary: 'The players kept off the leaderboards',
    query: z.object(pageQuery),
    reply: z.object({ players: z.array(z.object({ userId: z.string(), name: z.string() })), ...pageReply }),
  }),
  setHidden: route({
    service: 'stats',
    endpoint: 'PUT /admin/hidden-players/{userId}',
    access: 'moderator',
    summary: 'Keep a player off every leaderboard, or let them back on',
    body: because.extend({ hidden: z.boolean() }),
  }),
  removeRecord: route({
    service: 'stats',
    endpoint: 'POST /admin/results/{matchId}/remove-record',
    access: 'moderator',
    summary: 'Remove a time that a player set in a match; their next best takes its place',
    body: because.extend({ userId: z.string().max(64), board: z.string().max(64) }),
  }),
  voidMatch: route({
    service: 'stats',
    endpoint: 'POST /admin/results/{matchId}/void',
    access: 'admin',
    summary: 'Undo a match’s rating changes, records, statistics and points',
    body: because,
  }),
  closeSeason: route({
    service: 'stats',
    endpoint: 'POST /admin/seasons/close',
    access: 'admin',
    summary: 'End the current season now, and give the next. With `season`, only if that is still the current one',
    body: because.extend({ season: z.int().min(1).optional() }),
    reply: seasonSchema,
  }),
  rebuild: route({
    service: 'stats',
    endpoint: 'POST /admin/leaderboards/{game}/rebuild',
    access: 'admin',
    summary: 'Rebuild a game’s leaderboards from its ratings, points and records',
    body: because,
  }),
};

const failedJobSchema = z.object({
  id: z.string(),
  service: z.enum(SERVICES),
  name: z.string(),
  attempts: z.int(),
  error: z.string(),
  failedAt: timeSchema,
});
export type FailedJob = z.infer<typeof failedJobSchema>;

export const adminHealthRoutes = {
  activity: route({
    service: 'stats',
    endpoint: 'GET /admin/activity',
    access: 'moderator',
    summary: 'Matches by UTC day and by game; `abandoned` ones are among the `finished`',
    query: z.object({ days: z.coerce.number<number>().int().min(1).max(366).default(30) }),
    reply: z.object({
      liveMatches: z.int(),
      days: z.array(z.object({ date: z.string(), finished: z.int(), abandoned: z.int(), aborted: z.int() })),
      games: z.array(z.object({ game: z.string(), finished: z.int(), abandoned: z.int(), aborted: z.int() })),
    }),
  }),
  health: route({
    service: 'stats',
    endpoint: 'GET /admin/health',
    access: 'moderator',
    summary: 'The services’ processes and job queues, and what is at risk in Redis',
    reply: z.object({
      processes: z.array(
        z.object({
          service: z.enum(SERVICES),
          startedAt: timeSchema,
          memoryBytes: z.int(),
          failing: z.array(z.string()),
        }),
      ),
      queues: z.array(z.object({ service: z.enum(SERVICES), waiting: z.int(), failed: z.int() })),
      /** Such as `appendfsync everysec`. With any, a crash can lose acknowledged moves. */
      weakRedisSettings: z.array(z.string()),
    }),
  }),
  failedJobs: route({
    service: 'stats',
    endpoint: 'GET /admin/failed-jobs',
    access: 'admin',
    summary: 'The jobs that have used all their attempts: the latest hundred of each service',
    reply: z.object({ jobs: z.array(failedJobSchema) }),
  }),
  retryJob: route({
    service: 'stats',
    endpoint: 'POST /admin/failed-jobs/{service}/{id}/retry',
    access: 'admin',
    summary: 'Run a failed job again',
    body: z.object(optionalReason),
  }),
};

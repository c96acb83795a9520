import {
  achievementSchema,
  daysPerTurnSchema,
  headerSchema,
  logSchema,
  originSchema,
  outcomeSchema,
  RESULTS,
} from '@ludoteca/engine';
import * as z from 'zod';
import { timeSchema, userSchema } from './fields';
import { newsSchema } from './news';
import type { Service } from './route';

/** Stored with every job, so that a later release can tell what it is reading. */
export const JOB_VERSION = 1;

const matchRequestSchema = z.object({
  matchId: z.string(),
  game: z.string(),
  mode: z.string().nullable(),
  rated: z.boolean(),
  visibility: z.enum(['public', 'private']),
  origin: originSchema,
  options: z.unknown(),
  /** For a turn game. It takes the place of any clock in the options. */
  daysPerTurn: daysPerTurnSchema.optional(),
  seats: z.array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('user'), userId: z.string() }),
      z.object({ type: z.literal('bot'), bot: z.string() }),
    ]),
  ),
});
export type MatchRequest = z.infer<typeof matchRequestSchema>;

/** A header without its secret. */
export const matchFactsSchema = headerSchema.omit({ seed: true, version: true });
export type MatchFacts = z.infer<typeof matchFactsSchema>;

/** A match without an outcome was aborted. */
const ending = { outcome: outcomeSchema.optional(), abortReason: z.string().optional() };

/** What the archive knows of a match without its log. */
export const archivedFactsSchema = z.object({
  match: matchFactsSchema,
  ...ending,
  endedAt: z.int(),
  /** The seat that aborted it, stayed away from it, or never made its first move. */
  spoiltBy: z.int().optional(),
  /** How many its log has. It may be left out for a match that someone won. */
  entries: z.int().optional(),
  voided: z.boolean().optional(),
});
export type ArchivedFacts = z.infer<typeof archivedFactsSchema>;

const finishedSchema = z.object({
  matchId: z.string(),
  seq: z.int(),
  ...ending,
  achievements: z.array(achievementSchema),
});

/** As a backup of release 1 may hold it, with the whole log. */
const finishedWithLogSchema = finishedSchema
  .omit({ matchId: true, seq: true })
  .extend({ log: logSchema })
  .transform(({ log, ...rest }) => ({ matchId: log.header.id, seq: log.entries.length, ...rest }));

const awaitedSchema = z.object({
  userId: z.string(),
  /** The match time at which the wait began. */
  since: z.int(),
  dueAt: timeSchema.nullable(),
  isRunningOut: z.boolean(),
  /** They have the match open, or had it open as it now stands. */
  isWatching: z.boolean(),
});

const pointsSchema = z.array(z.object({ userId: z.string(), points: z.int().min(0) }));

function job<Schema extends z.ZodType>(
  consumers: readonly Service[],
  schema: Schema,
): { consumers: readonly Service[]; schema: Schema } {
  return { consumers, schema };
}

/** Each job goes to every one of its consumers, at least once and in no fixed order. */
export const jobs = {
  /** Safe to repeat. A request that cannot be played, or has waited too long for a store, becomes an aborted match. */
  'match.requested': job(['simulation'], matchRequestSchema.extend({ requestedAt: z.int().optional() })),
  'match.started': job(['matchmaking', 'stats'], z.object({ match: matchFactsSchema })),
  /** Whom a match that is not live is waiting for, as of entry `seq`. A user and a `since` name one turn. */
  'match.awaiting': job(
    ['accounts'],
    z.object({ match: matchFactsSchema, seq: z.int(), awaited: z.array(awaitedSchema) }),
  ),
  /** A pause has begun or ended, or with `asked`, someone wants to end it and may do so alone from `aloneAt`. */
  'match.paused': job(
    ['accounts', 'matchmaking'],
    z.object({
      match: matchFactsSchema,
      /** When it happened, in milliseconds since 1970. */
      at: z.int().optional(),
      isOver: z.boolean().optional(),
      asked: z.object({ userId: z.string(), aloneAt: timeSchema }).optional(),
    }),
  ),
  /** The log in the match store has ended, with entry number `seq`. */
  'match.finished': job(['stats'], z.union([finishedSchema, finishedWithLogSchema])),
  /** The match is in the archive: finished, aborted, or lost with its Redis. */
  'match.settled': job(
    ['accounts', 'matchmaking', 'simulation'],
    archivedFactsSchema.extend({ results: z.array(z.enum(RESULTS)), payouts: pointsSchema }),
  ),
  /** Take back the match's points, as far as zero, and its result in a tournament. It may arrive before `match.settled`. */
  'match.voided': job(
    ['accounts', 'matchmaking'],
    z.object({ matchId: z.string(), game: z.string(), payouts: pointsSchema }),
  ),
  /** Keep the highest `revision` of each user. It also follows a change to their groups, which their card shows. */
  'user.changed': job(
    ['matchmaking', 'stats'],
    userSchema.extend({
      revision: z.int(),
      createdAt: timeSchema,
      ban: z.object({ until: timeSchema.nullable() }).nullable(),
      deleted: z.boolean(),
      /** A pupil who meets only their own classes. */
      sheltered: z.boolean().optional(),
    }),
  ),
  'class.deleted': job(['stats'], z.object({ id: z.string() })),
  /** A class's leader has stopped these pupils' play. */
  'play.stopped': job(['matchmaking', 'simulation'], z.object({ userIds: z.array(z.string()), at: z.int() })),
  /** Of the news on one subject, the one with the latest `at` stands. Null takes the notice back. */
  'notice.sent': job(
    ['accounts'],
    z.object({ userIds: z.array(z.string()), subject: z.string(), news: newsSchema.nullable(), at: z.int() }),
  ),
  /** For notices and webhooks. Each stage is told once, however often it is published. */
  'tournament.reached': job(
    ['accounts'],
    z.object({
      stage: z.enum(['announced', 'starting', 'finished', 'cancelled']),
      tournament: z.object({
        id: z.string(),
        name: z.string(),
        game: z.string(),
        startsAt: timeSchema.nullable(),
        groupIds: z.array(z.string()),
      }),
      /** The winners of a finished one, and otherwise its entrants. */
      userIds: z.array(z.string()),
    }),
  ),
  /** Made, edited or removed. */
  'announcement.changed': job(['accounts'], z.object({ id: z.string(), isNew: z.boolean() })),
  'audit.recorded': job(
    ['accounts'],
    z.object({
      id: z.string(),
      at: timeSchema,
      actorId: z.string(),
      /** Such as `match.abort`. */
      action: z.string(),
      target: z.object({ type: z.string(), id: z.string() }).nullable(),
      reason: z.string().nullable(),
      details: z.record(z.string(), z.unknown()).optional(),
    }),
  ),
};

export type JobName = keyof typeof jobs;
export type JobData<Name extends JobName> = z.infer<(typeof jobs)[Name]['schema']>;

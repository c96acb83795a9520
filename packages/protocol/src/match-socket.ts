import { headerSchema } from '@ludoteca/engine';
import * as z from 'zod';
import {
  absenceSchema,
  actionRequestSchema,
  commandRequestSchema,
  matchSchema,
  progressSchema,
  seatSchema,
} from './matches';

export const matchSocketQuerySchema = z.object({
  /** The last `seq` seen, to be sent the events since. */
  since: z.coerce.number().int().min(0).optional(),
  seat: z.coerce.number().int().optional(),
  /** Takes a real-time seat even from another of the caller's sign-ins. */
  takeOver: z.stringbool().default(false),
  /** Lets an update carry `changes` in place of `view`. */
  changes: z.stringbool().default(false),
});

const viewChangeSchema = z.discriminatedUnion('op', [
  z.object({ op: z.enum(['add', 'replace']), path: z.string(), value: z.unknown() }),
  z.object({ op: z.literal('remove'), path: z.string() }),
]);

export const matchClientMessageSchema = z.discriminatedUnion('type', [
  actionRequestSchema.extend({ type: z.literal('action') }),
  commandRequestSchema.extend({ type: z.literal('command') }),
  z.object({ type: z.literal('draft'), seat: z.int().optional(), draft: z.unknown() }),
  /** Chooses among one's own seats. Null follows whichever is to act. */
  z.object({ type: z.literal('view'), seat: z.int().nullable() }),
  /** Has loaded a real-time game, and wants a snapshot and the frames after it. */
  z.object({ type: z.literal('ready') }),
  /** Asks for a snapshot of a real-time match. */
  z.object({ type: z.literal('resync') }),
]);
export type MatchClientMessage = z.infer<typeof matchClientMessageSchema>;

const matchServerMessageSchema = z.discriminatedUnion('type', [
  /** The first message. `events` are those since the `seq` that the client named, as far as the server still has them. */
  z.object({ type: z.literal('sync'), match: matchSchema, events: z.array(z.unknown()) }),
  /** A field that is left out has not changed. */
  progressSchema
    .partial({
      view: true,
      dueAt: true,
      paused: true,
      pauseVotes: true,
      unpauseAsks: true,
      standIns: true,
      overdue: true,
      placed: true,
      commands: true,
    })
    .extend({
      type: z.literal('update'),
      /** A JSON Patch on the view that this socket was last sent. Only for a client that asked, and never beside `view`. */
      changes: z.array(viewChangeSchema).optional(),
      events: z.array(z.unknown()),
    }),
  /** The action or command with this id is stored. */
  z.object({ type: z.literal('ack'), id: z.string(), seq: z.int() }),
  z.object({ type: z.literal('draft'), seat: seatSchema, draft: z.unknown() }),
  z.object({ type: z.literal('away'), away: z.array(absenceSchema) }),
  /** A real-time match's state. Binary frames follow on from its tick. */
  z.object({
    type: z.literal('snapshot'),
    header: headerSchema,
    tick: z.int(),
    state: z.unknown(),
    inputs: z.array(z.int()),
    /** How long until the next tick is taken, or null while the match stands still. */
    startsInMs: z.number().nullable(),
  }),
]);
export type MatchServerMessage = z.infer<typeof matchServerMessageSchema>;
export type SnapshotMessage = Extract<MatchServerMessage, { type: 'snapshot' }>;

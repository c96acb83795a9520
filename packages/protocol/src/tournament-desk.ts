import * as z from 'zod';
import { idSchema, optionalReason, reasonSchema, timeSchema } from './fields';
import { route } from './route';
import { battleSide, entryChangeSchema, formatSettingsSchema, tournamentFormatSchema } from './tournaments';

export const newTournamentSchema = formatSettingsSchema.extend({
  name: z.string().trim().min(1).max(80),
  game: idSchema,
  mode: idSchema,
  /** Laid over the mode's. Only the mode's own can be rated. */
  options: z.record(z.string(), z.unknown()).nullish(),
  format: tournamentFormatSchema,
  rated: z.boolean().default(false),
  overTheBoard: z.boolean().default(false),
  /** For this group alone. Its leaders are then organisers. */
  groupId: idSchema.nullish(),
  /** An arena between these groups, in place of `groupId`. Its organisers are staff, and whoever leads them all. */
  battleGroupIds: z.array(idSchema).min(2).max(10).optional(),
  startsAt: timeSchema.nullable().default(null),
  /** At its start, the next week's is opened. Cancelling that one ends the series. */
  weekly: z.boolean().default(false),
  /** Such as `Europe/Madrid`: a weekly tournament keeps its hour there. The server's by default. */
  timeZone: idSchema.optional(),
  /** By default 32, and in a Swiss or an arena as many as it can take. */
  maxPlayers: z.int().min(2).optional(),
});
export type NewTournament = z.output<typeof newTournamentSchema>;

const enteredResultSchema = z.object({
  /** A seed, or null for a draw. */
  winner: z.int().min(1).nullable().optional(),
  /** It was not played. With no winner, nobody scores. */
  forfeit: z.boolean().default(false),
  /** In place of `winner`: each one's place, in the order of the pairing's seeds. */
  ranks: z.array(z.int().min(1).max(64)).max(64).optional(),
  /** The pairing's seeds as the caller saw them. If they have changed since, the result is refused. */
  seeds: z.array(z.int()).max(64).optional(),
});
export type EnteredResult = z.output<typeof enteredResultSchema>;

const desk = { service: 'matchmaking', access: 'organiser' } as const;
const withReason = z.object(optionalReason);

export const adminTournamentRoutes = {
  create: route({
    ...desk,
    endpoint: 'POST /admin/tournaments',
    summary: 'Open a tournament for sign-up',
    body: newTournamentSchema.extend(optionalReason),
    status: 201,
    reply: z.object({ id: z.string() }),
  }),
  start: route({ ...desk, endpoint: 'POST /admin/tournaments/{id}/start', summary: 'Start now', body: withReason }),
  setPaused: route({
    ...desk,
    endpoint: 'PUT /admin/tournaments/{id}/pause',
    summary: 'Pause, or go on. Matches that have begun are played out, and no other opens',
    body: withReason.extend({ paused: z.boolean() }),
  }),
  setLength: route({
    ...desk,
    endpoint: 'PUT /admin/tournaments/{id}/length',
    summary: 'Change an arena’s minutes or a Swiss tournament’s rounds, counted from its start',
    body: formatSettingsSchema.pick({ minutes: true, rounds: true }).extend(optionalReason),
  }),
  finish: route({
    ...desk,
    endpoint: 'POST /admin/tournaments/{id}/finish',
    summary: 'End it now. The standings give the winner, and unfinished matches do not count',
    body: withReason,
  }),
  cancel: route({
    ...desk,
    endpoint: 'POST /admin/tournaments/{id}/cancellation',
    summary: 'Cancel a tournament. Matches that have begun are played out',
    body: z.object({ reason: reasonSchema }),
  }),

  enterPlayer: route({
    ...desk,
    endpoint: 'PUT /admin/tournaments/{id}/entrants/{userId}',
    summary: 'Enter a player, also after the start of a Swiss or an arena. It undoes a removal',
    body: withReason.extend(battleSide),
  }),
  enterGroup: route({
    ...desk,
    endpoint: 'POST /admin/tournaments/{id}/groups',
    summary: 'Enter all of a group but its leaders',
    body: withReason.extend({ groupId: idSchema }),
  }),
  enterWalkIn: route({
    ...desk,
    endpoint: 'POST /admin/tournaments/{id}/walk-ins',
    summary: 'Enter someone without an account, over the board. The id serves as their `userId` here',
    body: withReason.extend({
      name: z.string().trim().min(1).max(40),
      rating: z.int().min(0).max(4000).default(1500),
      ...battleSide,
    }),
    status: 201,
    reply: z.object({ userId: z.string() }),
  }),
  changeEntry: route({
    ...desk,
    endpoint: 'PATCH /admin/tournaments/{id}/entrants/{userId}',
    summary: 'Pause a player, or give them byes, for any coming rounds',
    body: entryChangeSchema.extend(optionalReason),
  }),
  withdrawPlayer: route({
    ...desk,
    endpoint: 'DELETE /admin/tournaments/{id}/entrants/{userId}',
    summary: 'Withdraw a player who has left. They keep their place in the standings',
    query: withReason,
  }),
  removePlayer: route({
    ...desk,
    endpoint: 'POST /admin/tournaments/{id}/removals',
    summary: 'Withdraw and disqualify a player, also after the end',
    body: z.object({ userId: idSchema, reason: reasonSchema }),
  }),

  setResult: route({
    ...desk,
    endpoint: 'PUT /admin/tournaments/{id}/pairings/{number}/result',
    summary: 'Set or correct a result. It needs a reason, but for the first result of a pairing over the board',
    body: enteredResultSchema.extend(optionalReason),
  }),
  replay: route({
    ...desk,
    endpoint: 'POST /admin/tournaments/{id}/pairings/{number}/replay',
    summary: 'Take back a result, so that the pairing is played again',
    body: z.object({ reason: reasonSchema }),
  }),
  pairAgain: route({
    ...desk,
    endpoint: 'POST /admin/tournaments/{id}/new-pairings',
    summary: 'Pair a Swiss round again, after a correction or a late entry, if none of it has been played',
    body: withReason,
  }),
};

import { RESULTS } from '@ludoteca/engine';
import * as z from 'zod';
import { timeSchema } from './fields';

const NOTICE_TYPES = [
  'your-turn',
  'time-low',
  'pause-ending',
  'result',
  'challenge',
  'challenge-accepted',
  'challenge-declined',
  'challenge-lapsed',
  'table-lapsed',
  'ticket-lapsed',
  'rematch',
  'friend-request',
  'friend-accepted',
  'team-invitation',
  'team-request',
  'tournament-starting',
  'homework',
  'announcement',
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

/** What a notice says. It holds no user's name, which is looked up for each reader. */
export const newsSchema = z.object({
  type: z.enum(NOTICE_TYPES),
  /** Who did it, or the only opponent. */
  otherId: z.string().optional(),
  game: z.string().optional(),
  matchId: z.string().optional(),
  tournamentId: z.string().optional(),
  groupId: z.string().optional(),
  homeworkId: z.string().optional(),
  /** Of a tournament, a team, a table, homework or an announcement. */
  title: z.string().optional(),
  result: z.enum([...RESULTS, 'aborted']).optional(),
  /** When the turn runs out, the offer lapses, the pause can be ended, the tournament starts or the homework is due. */
  dueAt: timeSchema.optional(),
});
export type News = z.infer<typeof newsSchema>;

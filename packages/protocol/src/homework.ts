import * as z from 'zod';
import { idSchema, pageQuery, pageReply, timeSchema } from './fields';
import { attemptReply, puzzleRatingSchema } from './puzzles';
import { route } from './route';

export const MAX_HOMEWORK_PUZZLES = 30;
export const MAX_HOMEWORK_TITLE = 80;

const titleSchema = z.string().trim().min(1).max(MAX_HOMEWORK_TITLE);

/** `solved` is at the first try, and `corrected` after failing it, here or elsewhere, and seeing the solution. */
export const HOMEWORK_MARKS = ['untried', 'started', 'solved', 'corrected', 'failed'] as const;
export type HomeworkMark = (typeof HOMEWORK_MARKS)[number];

const markSchema = z.object({
  mark: z.enum(HOMEWORK_MARKS),
  /** The first try ended after the due date. */
  late: z.boolean(),
});

const homeworkSchema = z.object({
  id: z.string(),
  groupId: z.string(),
  game: z.string(),
  title: z.string(),
  setAt: timeSchema,
  dueAt: timeSchema,
  puzzleIds: z.array(z.string()),
  /** The caller's own, one for each puzzle. */
  marks: z.array(markSchema),
});
export type Homework = z.infer<typeof homeworkSchema>;

const puzzleChoiceSchema = z.object({
  id: z.string(),
  view: z.unknown(),
  rating: z.int(),
  themes: z.array(z.string()),
});
export type PuzzleChoice = z.infer<typeof puzzleChoiceSchema>;

const homeworkRowSchema = z.object({
  userId: z.string(),
  name: z.string(),
  /** Only a pupil has one. */
  realName: z.string().optional(),
  /** One for each puzzle. */
  marks: z.array(markSchema),
});
export type HomeworkRow = z.infer<typeof homeworkRowSchema>;

const countSchema = z.int().min(1).max(MAX_HOMEWORK_PUZZLES);

export const homeworkRoutes = {
  choices: route({
    service: 'stats',
    endpoint: 'GET /groups/{id}/puzzles/{game}',
    access: 'member',
    summary: 'A fresh draw of puzzles near a rating, new to a class if there are enough, for its leaders and admins',
    query: z.object({
      rating: z.coerce.number<number>().pipe(puzzleRatingSchema),
      count: z.coerce.number<number>().pipe(countSchema).default(12),
    }),
    reply: z.object({ puzzles: z.array(puzzleChoiceSchema) }),
  }),
  preview: route({
    service: 'stats',
    endpoint: 'POST /groups/{id}/puzzles/{game}/{puzzleId}/attempt',
    access: 'member',
    summary: 'Try any puzzle before setting it, as a class’s leader or an admin. It is not rated',
    reply: attemptReply,
  }),
  set: route({
    service: 'stats',
    endpoint: 'POST /groups/{id}/homework',
    access: 'member',
    summary: 'Set a class some puzzles, and tell its members, as a leader or an admin',
    body: z.object({
      game: idSchema,
      title: titleSchema,
      dueAt: timeSchema,
      /** Chosen ones by id, or so many near a rating. */
      puzzles: z.union([
        z.array(idSchema).min(1).max(MAX_HOMEWORK_PUZZLES),
        z.object({ count: countSchema, rating: puzzleRatingSchema }),
      ]),
    }),
    status: 201,
    reply: homeworkSchema,
  }),
  ofGroup: route({
    service: 'stats',
    endpoint: 'GET /groups/{id}/homework',
    access: 'member',
    summary: 'A class’s homework, newest first, for those in it and admins',
    query: z.object(pageQuery),
    reply: z.object({
      homework: z.array(
        homeworkSchema.extend({
          /** For leaders and admins: how many of the class have tried every puzzle to its end. */
          progress: z.object({ done: z.int(), of: z.int() }).optional(),
        }),
      ),
      ...pageReply,
    }),
  }),
  mine: route({
    service: 'stats',
    endpoint: 'GET /me/homework',
    access: 'user',
    summary: 'The homework of the caller’s classes that is due, or was in the last 30 days, soonest first',
    reply: z.object({ homework: z.array(homeworkSchema) }),
  }),
  get: route({
    service: 'stats',
    endpoint: 'GET /homework/{id}',
    access: 'member',
    summary: 'One piece of homework, for those in its class and admins',
    reply: homeworkSchema,
  }),
  start: route({
    service: 'stats',
    endpoint: 'POST /homework/{id}/puzzles/{puzzleId}/attempt',
    access: 'member',
    summary: 'The caller’s attempt at one of its puzzles, begun if need be, also when overdue. It is not rated',
    reply: attemptReply,
  }),
  results: route({
    service: 'stats',
    endpoint: 'GET /homework/{id}/results',
    access: 'member',
    summary: 'Who solved what, for the class’s leaders and admins',
    reply: z.object({ puzzles: z.array(puzzleChoiceSchema), members: z.array(homeworkRowSchema) }),
  }),
  change: route({
    service: 'stats',
    endpoint: 'PATCH /homework/{id}',
    access: 'member',
    summary: 'Change its title or its due date, as a leader or an admin',
    body: z.object({ title: titleSchema.optional(), dueAt: timeSchema.optional() }),
    reply: homeworkSchema,
  }),
  remove: route({
    service: 'stats',
    endpoint: 'DELETE /homework/{id}',
    access: 'member',
    summary: 'Withdraw it, with its marks, as a leader or an admin',
  }),
};

import * as z from 'zod';
import { emailSchema, nameSchema, passwordSchema } from './auth';
import { optionalReason, reasonSchema } from './fields';
import { groupNameSchema } from './groups';
import { route } from './route';

export const MAX_IMPORT_BYTES = 16 * 1024 * 1024;
export const MAX_ROSTER_COLUMNS = 256;

/** What a column of a class list can hold. */
export const COLUMN_MEANINGS = ['name', 'surname', 'group', 'username', 'password', 'email'] as const;
export type ColumnMeaning = (typeof COLUMN_MEANINGS)[number];

export const ROSTER_ENCODINGS = ['utf-8', 'windows-1252', 'macintosh', 'utf-16le'] as const;

const importRowSchema = z.object({
  /** As a spreadsheet numbers it. */
  row: z.int(),
  /** The name to sign in with. Where it is only the real name again, another is made up if need be. */
  name: nameSchema,
  realName: z.string().max(1024).nullish(),
  /** The name of a class, which is made if there is none. */
  group: z.string().max(1024).nullish(),
  /** Null has one made up. */
  password: passwordSchema.nullable(),
  email: emailSchema.nullable(),
});
export type ImportRow = z.infer<typeof importRowSchema>;

const checkedRowSchema = z.object({
  row: z.int(),
  name: z.string(),
  realName: z.string().nullable(),
  group: z.string().nullable(),
  password: z.string().nullable(),
  email: z.string().nullable(),
  /** This person has an account already, and gets no second one. */
  exists: z.boolean(),
  error: z.object({ code: z.string(), detail: z.string() }).nullable(),
});
export type CheckedRow = z.infer<typeof checkedRowSchema>;

const meaningList = new RegExp(`^((${COLUMN_MEANINGS.join('|')})?(,|$)){0,${MAX_ROSTER_COLUMNS}}$`);

/** What the user says of a file, in place of what is made of it. */
export const readingSchema = z.object({
  /** What each column holds, with commas between and nothing for one to ignore, such as `surname,name,,group`. */
  columns: z
    .string()
    .max(4096)
    .regex(meaningList, `Use ${COLUMN_MEANINGS.join(', ')} or nothing`)
    .optional(),
  /** `none` when the first row is a person. */
  header: z.literal('none').optional(),
  encoding: z.enum(ROSTER_ENCODINGS).optional(),
});
export type Reading = z.infer<typeof readingSchema>;

/** Where an admin's import puts people. */
export const placingSchema = z.object({
  /** `members` makes ordinary accounts under the names given, for adults, and ignores classes. */
  as: z.enum(['pupils', 'members']).optional(),
  /** The class of rows that name none. By default it is `Import` and the date. */
  defaultGroup: groupNameSchema.optional(),
});
export type Placing = z.infer<typeof placingSchema>;

export const previewSchema = z.object({
  rows: z.array(checkedRowSchema),
  ignoredColumns: z.array(z.string()),
  columns: z.array(z.object({ heading: z.string(), example: z.string(), meaning: z.enum(COLUMN_MEANINGS).nullable() })),
});
export type RosterPreview = z.infer<typeof previewSchema>;

export const importSchema = z.object({ rows: z.array(importRowSchema).min(1), ...optionalReason });

/** Each row has the `name` and `password` to sign in with, and `sheet` has them as a CSV file. */
export const importedSchema = z.object({ rows: z.array(checkedRowSchema), sheet: z.string() });
export type Imported = z.infer<typeof importedSchema>;

const signInCardSchema = z.object({
  id: z.string(),
  /** The name to sign in with. */
  name: z.string(),
  realName: z.string(),
  /** Null unless the club made it up in the last 14 days. */
  password: z.string().nullable(),
});
export type SignInCard = z.infer<typeof signInCardSchema>;

const ofLeaders = { service: 'accounts', access: 'member' } as const;

/** For a class's leaders, and admins. */
export const rosterRoutes = {
  preview: route({
    ...ofLeaders,
    endpoint: 'POST /groups/{id}/imports/preview',
    summary: 'Read a CSV or .xlsx list of this class, sent as application/octet-stream, and check each row',
    query: readingSchema,
    reply: previewSchema,
    bodyLimit: MAX_IMPORT_BYTES,
    raw: true,
  }),
  import: route({
    ...ofLeaders,
    endpoint: 'POST /groups/{id}/imports',
    summary: 'Make a pupil of this class for each row that has no error and no account yet',
    body: importSchema,
    reply: importedSchema,
    bodyLimit: MAX_IMPORT_BYTES,
  }),
  cards: route({
    ...ofLeaders,
    endpoint: 'POST /groups/{id}/sign-in-cards',
    summary: 'What each pupil signs in with. With `renew`, those whose password is not known get a new one',
    body: z.object({ renew: z.boolean().default(false), ...optionalReason }),
    reply: z.object({ cards: z.array(signInCardSchema), sheet: z.string() }),
  }),
  deletePupil: route({
    ...ofLeaders,
    endpoint: 'POST /groups/{id}/pupils/{userId}/deletion',
    summary: 'Take a pupil out of the class, and delete their account unless they are in another',
    body: z.object({ reason: reasonSchema }),
  }),
  archive: route({
    ...ofLeaders,
    endpoint: 'PUT /groups/{id}/archived',
    summary: 'Archive a class, whose pupils then meet nobody through it, or bring it back',
    body: z.object({ archived: z.boolean(), ...optionalReason }),
  }),
  moveUp: route({
    ...ofLeaders,
    endpoint: 'POST /groups/{id}/move-up',
    summary: 'Take a class into the next year under a new name, with its pupils and their progress',
    body: z.object({ name: groupNameSchema, ...optionalReason }),
  }),
  delete: route({
    ...ofLeaders,
    endpoint: 'POST /groups/{id}/deletion',
    summary: 'Delete a class for good, and the accounts of its pupils who are in no other',
    body: z.object({ reason: reasonSchema }),
  }),
};

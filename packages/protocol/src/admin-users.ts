import * as z from 'zod';
import { nameSchema } from './auth';
import { optionalReason, pageQuery, pageReply, reasonSchema, roleSchema, timeSchema } from './fields';
import { accountSchema, signInSchema } from './me';
import { ledgerPageSchema, pointsSchema, saveSummarySchema } from './progress';
import { importedSchema, importSchema, MAX_IMPORT_BYTES, placingSchema, previewSchema, readingSchema } from './rosters';
import { route } from './route';

export const USER_FILTERS = ['all', 'members', 'guests', 'staff', 'bots', 'banned', 'muted'] as const;
export type UserFilter = (typeof USER_FILTERS)[number];

const managedUserSchema = accountSchema.extend({
  ban: z.object({ reason: z.string(), until: timeSchema.nullable() }).nullable(),
  points: pointsSchema,
  lastSeenAt: timeSchema,
});
export type ManagedUser = z.infer<typeof managedUserSchema>;

const userFilter = {
  /** An id, an email address, or the start of a name or of one of its words. */
  search: z.string().trim().max(320).optional(),
  filter: z.enum(USER_FILTERS).default('all'),
};
const why = z.object({ reason: reasonSchema });
/** `expected` is what the caller last saw. If it has changed since, the answer is 409 `changed-meanwhile`. */
const whyAndExpected = why.extend({
  expected: managedUserSchema.pick({ name: true, role: true, mutedUntil: true, ban: true }).partial().optional(),
});
/** Without `shorten`, a penalty that would end before the present one gets 409 `longer-penalty`. */
const penalty = why.extend({ shorten: z.boolean().optional() });

export const adminUserRoutes = {
  list: route({
    service: 'accounts',
    endpoint: 'GET /admin/users',
    access: 'moderator',
    summary: 'Users, newest first, or by name in a search',
    query: z.object({ ...userFilter, ...pageQuery }),
    reply: z.object({ users: z.array(managedUserSchema), ...pageReply }),
  }),
  exportList: route({
    service: 'accounts',
    endpoint: 'GET /admin/users.csv',
    access: 'admin',
    summary: 'Users as a CSV file',
    query: z.object({ ...userFilter, ...optionalReason }),
    raw: true,
    replyType: 'text/csv',
  }),
  get: route({
    service: 'accounts',
    endpoint: 'GET /admin/users/{id}',
    access: 'moderator',
    summary: 'A user, with their sign-ins and saves',
    reply: managedUserSchema.extend({ signIns: z.array(signInSchema), saves: z.array(saveSummarySchema) }),
  }),
  ledger: route({
    service: 'accounts',
    endpoint: 'GET /admin/users/{id}/ledger',
    access: 'moderator',
    summary: 'Every change to a user’s points',
    query: z.object(pageQuery),
    reply: ledgerPageSchema,
  }),
  rename: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/rename',
    access: 'moderator',
    summary: 'Rename a user',
    body: whyAndExpected.extend({ name: nameSchema }),
  }),
  mute: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/mute',
    access: 'moderator',
    summary: 'Keep a user out of chat until a time. A longer mute is cut only with `shorten`',
    body: penalty.extend({ until: timeSchema }),
  }),
  unmute: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/unmute',
    access: 'moderator',
    summary: 'Let a user chat again',
    body: whyAndExpected,
  }),
  ban: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/ban',
    access: 'moderator',
    summary:
      'Ban a user, until a time or for good. Their tokens, sockets and tickets end. A longer ban is cut only with `shorten`',
    body: penalty.extend({ until: timeSchema.nullish() }),
  }),
  unban: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/unban',
    access: 'moderator',
    summary: 'Lift a ban',
    body: whyAndExpected,
  }),
  signOut: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/sign-out',
    access: 'moderator',
    summary: 'End all of a user’s sign-ins and API tokens',
    body: why,
  }),
  resetLink: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/reset-link',
    access: 'admin',
    summary: 'A one-time link with which a user chooses a new password',
    body: why,
    reply: z.object({ url: z.string(), expiresAt: timeSchema }),
  }),
  removeTwoFactor: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/two-factor-removal',
    access: 'admin',
    summary: 'Turn off two-factor sign-in for someone who lost their device',
    body: why,
  }),
  changeRole: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/role',
    access: 'admin',
    summary: 'Change a user’s role. The last admin keeps theirs',
    body: whyAndExpected.extend({ role: roleSchema }),
  }),
  protect: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/protection',
    access: 'admin',
    summary: 'Make a member a pupil. Their name gives way to a made-up one, and still signs them in',
    body: why,
  }),
  release: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/release',
    access: 'admin',
    summary: 'Make a pupil an ordinary member, under the name that they sign in with',
    body: why,
  }),
  adjustPoints: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/points',
    access: 'admin',
    summary: 'Give or take points',
    body: why.extend({ amount: z.int().min(-1_000_000).max(1_000_000) }),
    reply: pointsSchema,
  }),
  save: route({
    service: 'accounts',
    endpoint: 'GET /admin/users/{id}/saves/{game}/{slot}',
    access: 'admin',
    summary: 'One of a user’s saves',
    query: z.object(optionalReason),
    reply: z.object({ data: z.unknown() }),
  }),
  data: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/export',
    access: 'admin',
    summary: 'All that the club keeps about a user',
    body: why,
    reply: z.record(z.string(), z.unknown()),
  }),
  delete: route({
    service: 'accounts',
    endpoint: 'POST /admin/users/{id}/deletion',
    access: 'admin',
    summary: 'Delete an account for good',
    body: why,
  }),
  previewImport: route({
    service: 'accounts',
    endpoint: 'POST /admin/user-imports/preview',
    access: 'admin',
    summary: 'Read a CSV or .xlsx file of new accounts, sent as application/octet-stream, and check each row',
    query: readingSchema.extend(placingSchema.shape),
    reply: previewSchema,
    bodyLimit: MAX_IMPORT_BYTES,
    raw: true,
  }),
  import: route({
    service: 'accounts',
    endpoint: 'POST /admin/user-imports',
    access: 'admin',
    summary:
      'Make an account for each row that has no error and no account yet. Sending it again gives the same passwords',
    body: importSchema.extend(placingSchema.shape),
    reply: importedSchema,
    bodyLimit: MAX_IMPORT_BYTES,
  }),
};

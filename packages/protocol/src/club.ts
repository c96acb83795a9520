import * as z from 'zod';
import { brandSchema } from './brand';
import { optionalReason, pageQuery, pageReply, reasonSchema, timeSchema } from './fields';
import { route } from './route';
import { switchChangesSchema, switchesSchema } from './switches';

const announcementFields = {
  title: z.string().trim().min(1).max(120),
  text: z.string().trim().max(2000),
  /** When it stops being shown, or null for never. */
  until: timeSchema.nullable().default(null),
};

const announcementSchema = z.object({ id: z.string(), ...announcementFields, createdAt: timeSchema });
export type Announcement = z.infer<typeof announcementSchema>;

const clubSchema = z.object({
  brand: brandSchema,
  /** The provider of single sign-on, if there is one, and whether passwords are taken beside it. */
  sso: z.object({ name: z.string(), passwords: z.boolean() }).nullable(),
  switches: switchesSchema.omit({ filteredWords: true }),
  /** Whether only members may come in. Anyone else is then given no announcements. */
  closed: z.boolean(),
  /** Whether the club can email reset links. */
  email: z.boolean(),
  limits: z.object({ nameMaxLength: z.int(), passwordMinLength: z.int() }),
  announcements: z.array(announcementSchema),
});
export type Club = z.infer<typeof clubSchema>;

export const clubRoutes = {
  get: route({
    service: 'accounts',
    endpoint: 'GET /club',
    access: 'anyone',
    door: true,
    ambient: true,
    summary: 'The club’s name and look, what it has switched on, and its current announcements',
    reply: clubSchema,
  }),
};

const invitationSchema = z.object({
  id: z.string(),
  note: z.string(),
  uses: z.int(),
  maxUses: z.int(),
  expiresAt: timeSchema,
});
export type Invitation = z.infer<typeof invitationSchema>;

const auditEntrySchema = z.object({
  id: z.string(),
  at: timeSchema,
  /** Null for the command line. A name is null once its account is deleted. */
  actor: z.object({ id: z.string(), name: z.string().nullable() }).nullable(),
  action: z.string(),
  target: z.object({ type: z.string(), id: z.string(), name: z.string().nullable() }).nullable(),
  reason: z.string().nullable(),
  details: z.record(z.string(), z.unknown()),
  /** The users and groups whose ids are in `details`, if they still exist. */
  mentions: z.array(z.object({ type: z.string(), id: z.string(), name: z.string() })),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

const auditFilter = {
  /** Words, each of which an entry must have: in its action, reason or details, in a user's or a group's name, or as an id. */
  search: z.string().trim().max(256).optional(),
  /** Which words of `search` an action's or a game's name holds in the reader's language, counted from 0: `match.abort:0:2,chess:3`. */
  codes: z.string().max(6000).optional(),
  targetId: z.string().max(256).optional(),
  from: timeSchema.optional(),
  to: timeSchema.optional(),
};

const listEdits = switchChangesSchema.pick({ filteredWords: true, disabledGames: true }).optional();

export const adminClubRoutes = {
  switches: route({
    service: 'accounts',
    endpoint: 'GET /admin/switches',
    access: 'admin',
    summary: 'Every switch',
    reply: switchesSchema,
  }),
  changeSwitches: route({
    service: 'accounts',
    endpoint: 'PATCH /admin/switches',
    access: 'admin',
    summary: 'Change the switches that are named, and keep the rest. `add` and `remove` edit a list in place',
    body: switchChangesSchema.extend({
      add: listEdits,
      remove: listEdits,
      expected: switchChangesSchema.optional(),
      ...optionalReason,
    }),
    reply: switchesSchema,
  }),
  announcements: route({
    service: 'accounts',
    endpoint: 'GET /admin/announcements',
    access: 'moderator',
    summary: 'Announcements, past ones too, newest first',
    query: z.object(pageQuery),
    reply: z.object({ announcements: z.array(announcementSchema), ...pageReply }),
  }),
  announce: route({
    service: 'accounts',
    endpoint: 'POST /admin/announcements',
    access: 'moderator',
    summary: 'Publish an announcement',
    body: z.object({ ...announcementFields, ...optionalReason }),
    reply: announcementSchema,
    status: 201,
  }),
  editAnnouncement: route({
    service: 'accounts',
    endpoint: 'PUT /admin/announcements/{id}',
    access: 'moderator',
    summary: 'Rewrite an announcement, unless it is no longer as `expected`',
    body: z.object({ ...announcementFields, expected: z.object(announcementFields).optional(), ...optionalReason }),
    reply: announcementSchema,
  }),
  removeAnnouncement: route({
    service: 'accounts',
    endpoint: 'POST /admin/announcements/{id}/removal',
    access: 'moderator',
    summary: 'Remove an announcement',
    body: z.object({ reason: reasonSchema }),
  }),
  invitations: route({
    service: 'accounts',
    endpoint: 'GET /admin/invitations',
    access: 'admin',
    summary: 'Invitations, newest first',
    query: z.object(pageQuery),
    reply: z.object({ invitations: z.array(invitationSchema), ...pageReply }),
  }),
  invite: route({
    service: 'accounts',
    endpoint: 'POST /admin/invitations',
    access: 'admin',
    summary: 'Make an invitation. Its code is shown only this once',
    body: z.object({
      note: z.string().trim().max(120).default(''),
      maxUses: z.int().min(1).max(10_000).default(1),
      days: z.int().min(1).max(365).default(14),
      ...optionalReason,
    }),
    reply: invitationSchema.extend({ code: z.string(), url: z.string() }),
    status: 201,
  }),
  revokeInvitation: route({
    service: 'accounts',
    endpoint: 'POST /admin/invitations/{id}/revocation',
    access: 'admin',
    summary: 'Revoke an invitation',
    body: z.object({ reason: reasonSchema }),
  }),
  audit: route({
    service: 'accounts',
    endpoint: 'GET /admin/audit',
    access: 'moderator',
    summary: 'What staff have done, newest first',
    query: z.object({ ...auditFilter, ...pageQuery }),
    reply: z.object({ entries: z.array(auditEntrySchema), ...pageReply }),
  }),
  exportAudit: route({
    service: 'accounts',
    endpoint: 'GET /admin/audit.csv',
    access: 'admin',
    summary: 'The audit log as a CSV file',
    query: z.object({ ...auditFilter, ...optionalReason }),
    raw: true,
    replyType: 'text/csv',
  }),
  signUps: route({
    service: 'accounts',
    endpoint: 'GET /admin/sign-ups',
    access: 'moderator',
    summary: 'New members and guests on each of the last days, in UTC, oldest first',
    query: z.object({ days: z.coerce.number<number>().int().min(1).max(366).default(30) }),
    reply: z.object({ days: z.array(z.object({ day: z.iso.date(), members: z.int(), guests: z.int() })) }),
  }),
};

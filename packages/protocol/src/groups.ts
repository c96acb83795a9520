import * as z from 'zod';
import { idSchema, optionalReason, pageQuery, pageReply, reasonSchema, timeSchema } from './fields';
import { route } from './route';

export const MAX_GROUP_NAME_LENGTH = 80;
export const MAX_GROUP_DESCRIPTION_LENGTH = 2000;
export const MAX_REAL_NAME_LENGTH = 120;
const MAX_PUPILS_AT_ONCE = 100;

const groupKindSchema = z.enum(['class', 'team']);
export type GroupKind = z.infer<typeof groupKindSchema>;

export const groupRoleSchema = z.enum(['leader', 'member']);
export type GroupRole = z.infer<typeof groupRoleSchema>;

/** What a class's leaders allow its pupils. A pupil of several classes gets the strictest of each. */
export const classSettingsSchema = z.object({
  /** Whom they see, play and talk to: their own classes, or every member of the club. */
  meet: z.enum(['class', 'club']),
  /** The club's own chat switch can only narrow this. */
  talk: z.enum(['off', 'phrases', 'text']),
  /** They start no match. Setting it aborts those that they are in, but for matches over days. */
  playStopped: z.boolean(),
  /** Whether they may be sent notices outside the site, by push or email. */
  notices: z.boolean(),
});
export type ClassSettings = z.infer<typeof classSettingsSchema>;

export const DEFAULT_CLASS_SETTINGS: ClassSettings = {
  meet: 'class',
  talk: 'phrases',
  playStopped: false,
  notices: false,
};

/** Who gets into a team: anyone, those whom a leader lets in, or only those whom a leader invites. */
export const joiningSchema = z.enum(['open', 'request', 'invitation']);
export type Joining = z.infer<typeof joiningSchema>;

export const groupSchema = z.object({
  id: z.string(),
  kind: groupKindSchema,
  name: z.string(),
  description: z.string(),
  /** Null for a team. */
  settings: classSettingsSchema.nullable(),
  /** Only a team has this. */
  joining: joiningSchema.optional(),
  /** Leaders included. */
  memberCount: z.int(),
  /** The caller's, or null if they are not in it. */
  role: groupRoleSchema.nullable(),
  createdAt: timeSchema,
  archivedAt: timeSchema.nullable(),
});
export type Group = z.infer<typeof groupSchema>;

const groupMemberSchema = z.object({
  userId: z.string(),
  name: z.string(),
  role: groupRoleSchema,
  pupil: z.boolean(),
  /** These two are only for the pupil, their leaders and staff. */
  realName: z.string().optional(),
  signInName: z.string().optional(),
  since: timeSchema,
});
export type GroupMember = z.infer<typeof groupMemberSchema>;

const newPupilSchema = z.object({
  id: z.string(),
  name: z.string(),
  realName: z.string(),
  password: z.string(),
});
export type NewPupil = z.infer<typeof newPupilSchema>;

function lineOfText(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .regex(/^\P{Cc}*$/u, 'Use one line of text');
}

export const groupNameSchema = lineOfText(MAX_GROUP_NAME_LENGTH);
export const realNameSchema = lineOfText(MAX_REAL_NAME_LENGTH);
export const groupDescriptionSchema = z.string().trim().max(MAX_GROUP_DESCRIPTION_LENGTH);

export const groupRoutes = {
  own: route({
    service: 'accounts',
    endpoint: 'GET /me/groups',
    access: 'user',
    summary: 'The caller’s classes and teams, by name',
    reply: z.object({ groups: z.array(groupSchema) }),
  }),
  get: route({
    service: 'accounts',
    endpoint: 'GET /groups/{id}',
    access: 'member',
    summary: 'A group. A class exists only for those in it and for staff',
    reply: groupSchema,
  }),
  change: route({
    service: 'accounts',
    endpoint: 'PATCH /groups/{id}',
    access: 'member',
    summary: 'Change what is named and keep the rest, as a leader or an admin',
    body: z
      .object({
        name: groupNameSchema,
        description: groupDescriptionSchema,
        settings: classSettingsSchema.partial().strict(),
        joining: joiningSchema,
      })
      .partial()
      .extend(optionalReason),
    reply: groupSchema,
  }),
  members: route({
    service: 'accounts',
    endpoint: 'GET /groups/{id}/members',
    access: 'member',
    summary: 'Who is in a group: leaders first, then by name',
    reply: z.object({ members: z.array(groupMemberSchema) }),
  }),
  setMember: route({
    service: 'accounts',
    endpoint: 'PUT /groups/{id}/members/{userId}',
    access: 'member',
    summary: 'Add someone or change their role. An admin may add anyone; a leader, only pupils of her other classes',
    body: z.object({ role: groupRoleSchema, ...optionalReason }),
  }),
  removeMember: route({
    service: 'accounts',
    endpoint: 'DELETE /groups/{id}/members/{userId}',
    access: 'member',
    summary: 'Take someone out of a group, as a leader or an admin, or leave it. A pupil cannot leave a class',
    query: z.object(optionalReason),
  }),
  addPupils: route({
    service: 'accounts',
    endpoint: 'POST /groups/{id}/pupils',
    access: 'member',
    summary: 'Make an account for each pupil, with a made-up name and password, as a leader or an admin',
    body: z.object({
      pupils: z
        .array(z.object({ realName: realNameSchema }))
        .min(1)
        .max(MAX_PUPILS_AT_ONCE),
      ...optionalReason,
    }),
    status: 201,
    reply: z.object({ pupils: z.array(newPupilSchema) }),
  }),
  changePupil: route({
    service: 'accounts',
    endpoint: 'PATCH /groups/{id}/pupils/{userId}',
    access: 'member',
    summary: 'Correct a pupil’s real name, as a leader or an admin',
    body: z.object({ realName: realNameSchema, ...optionalReason }),
  }),
  newPassword: route({
    service: 'accounts',
    endpoint: 'POST /groups/{id}/pupils/{userId}/password',
    access: 'member',
    summary: 'Give a pupil a new password to read aloud, as a leader or an admin. Their sign-ins end',
    body: z.object(optionalReason),
    reply: z.object({ password: z.string() }),
  }),
};

export const adminGroupRoutes = {
  list: route({
    service: 'accounts',
    endpoint: 'GET /admin/groups',
    access: 'moderator',
    summary: 'Every class and team, by name',
    query: z.object({
      kind: groupKindSchema.optional(),
      /** Only those that this user is in. */
      userId: idSchema.optional(),
      /** Part of the name. */
      search: z.string().trim().max(MAX_GROUP_NAME_LENGTH).optional(),
      ...pageQuery,
      cursor: z.string().max(1024).optional(),
    }),
    reply: z.object({ groups: z.array(groupSchema), ...pageReply }),
  }),
  create: route({
    service: 'accounts',
    endpoint: 'POST /admin/groups',
    access: 'admin',
    summary: 'Make a class or a team, with nobody in it',
    body: z.object({
      name: groupNameSchema,
      kind: groupKindSchema,
      description: groupDescriptionSchema.default(''),
      ...optionalReason,
    }),
    status: 201,
    reply: groupSchema,
  }),
  release: route({
    service: 'accounts',
    endpoint: 'POST /admin/groups/{id}/release',
    access: 'admin',
    summary: 'Make every pupil of a class an ordinary member, under the name that they sign in with',
    body: z.object({ reason: reasonSchema }),
  }),
};

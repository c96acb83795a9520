import * as z from 'zod';
import { pageQuery, pageReply, timeSchema } from './fields';
import { groupDescriptionSchema, groupNameSchema, groupSchema, joiningSchema, MAX_GROUP_NAME_LENGTH } from './groups';
import { route } from './route';

/** How someone stands who is not yet in a team. */
export const candidacySchema = z.enum(['asked', 'invited']);
export type Candidacy = z.infer<typeof candidacySchema>;

export const teamRoutes = {
  list: route({
    service: 'accounts',
    endpoint: 'GET /teams',
    access: 'member',
    summary: 'The club’s teams, by name. There are none for a pupil who meets only their classes',
    query: z.object({
      /** Part of the name. */
      search: z.string().trim().max(MAX_GROUP_NAME_LENGTH).optional(),
      ...pageQuery,
      cursor: z.string().max(1024).optional(),
    }),
    reply: z.object({ teams: z.array(groupSchema), ...pageReply }),
  }),
  found: route({
    service: 'accounts',
    endpoint: 'POST /teams',
    access: 'member',
    summary: 'Found a team and lead it, if the club allows',
    body: z.object({
      name: groupNameSchema,
      description: groupDescriptionSchema.default(''),
      joining: joiningSchema.default('request'),
    }),
    status: 201,
    reply: groupSchema,
  }),
  close: route({
    service: 'accounts',
    endpoint: 'POST /teams/{id}/closure',
    access: 'member',
    summary: 'Delete a team, as a leader or an admin. Its members keep their matches and ratings',
  }),
  pending: route({
    service: 'accounts',
    endpoint: 'GET /me/candidacies',
    access: 'member',
    summary: 'The teams that the caller has asked to join, or is invited to',
    reply: z.object({ candidacies: z.array(z.object({ team: groupSchema, status: candidacySchema })) }),
  }),
  join: route({
    service: 'accounts',
    endpoint: 'POST /teams/{id}/join',
    access: 'member',
    summary: 'Join an open team, accept an invitation, or ask to join. Someone who was taken out has to ask',
    reply: z.object({ status: z.enum(['member', 'asked']) }),
  }),
  candidates: route({
    service: 'accounts',
    endpoint: 'GET /teams/{id}/candidates',
    access: 'member',
    summary: 'Who has asked to join or is invited, oldest first, for leaders and admins',
    reply: z.object({
      candidates: z.array(
        z.object({ userId: z.string(), name: z.string(), status: candidacySchema, since: timeSchema }),
      ),
    }),
    omitsHidden: ['candidates'],
  }),
  invite: route({
    service: 'accounts',
    endpoint: 'PUT /teams/{id}/candidates/{userId}',
    access: 'member',
    summary: 'Invite a member, or let in one who has asked, as a leader or an admin',
    reply: z.object({ status: z.enum(['member', 'invited']) }),
  }),
  decline: route({
    service: 'accounts',
    endpoint: 'DELETE /teams/{id}/candidates/{userId}',
    access: 'member',
    summary: 'Turn down or take back a request or an invitation, as a leader, an admin or the candidate',
  }),
};

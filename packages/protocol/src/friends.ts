import * as z from 'zod';
import { timeSchema } from './fields';
import { route } from './route';

const playerSchema = z.object({ id: z.string(), name: z.string(), bot: z.boolean() });

const friendSchema = playerSchema.extend({ since: timeSchema });
export type Friend = z.infer<typeof friendSchema>;

export const friendRoutes = {
  list: route({
    service: 'accounts',
    endpoint: 'GET /me/friends',
    access: 'user',
    summary: 'The caller’s friends, and the requests that await an answer',
    reply: z.object({
      friends: z.array(friendSchema),
      incoming: z.array(friendSchema),
      outgoing: z.array(friendSchema),
    }),
    omitsHidden: ['friends', 'incoming', 'outgoing'],
  }),
  add: route({
    service: 'accounts',
    endpoint: 'PUT /me/friends/{userId}',
    access: 'member',
    summary: 'Ask to be friends, or accept a request',
    reply: z.object({ status: z.enum(['requested', 'friends']) }),
  }),
  remove: route({
    service: 'accounts',
    endpoint: 'DELETE /me/friends/{userId}',
    access: 'user',
    summary: 'End a friendship, or decline or withdraw a request',
  }),
  search: route({
    service: 'accounts',
    endpoint: 'GET /users',
    access: 'member',
    summary: 'Up to 20 registered players whose names start with this',
    query: z.object({ search: z.string().min(1).max(256) }),
    reply: z.object({ users: z.array(playerSchema) }),
  }),
};

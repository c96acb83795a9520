import { logSchema, outcomeSchema } from '@ludoteca/engine';
import * as z from 'zod';
import { checkSchema } from './checks';
import { timeSchema, userSchema } from './fields';
import { groupRoleSchema, groupSchema } from './groups';
import { archivedFactsSchema } from './jobs';
import { route } from './route';

/** Routes between services, under `/internal`. The gateway never exposes them. */
export const internal = {
  setUpToken: route({
    service: 'accounts',
    endpoint: 'POST /set-up-token',
    access: 'internal',
    summary: 'A token for the one-time link /set-up#<token>, or null once the club has an admin',
    reply: z.object({ token: z.string().nullable() }),
  }),
  createAdmin: route({
    service: 'accounts',
    endpoint: 'POST /admins',
    access: 'internal',
    summary: 'Make an admin, or let a locked-out one back in',
    body: z.object({ name: z.string(), password: z.string() }),
    reply: z.object({ name: z.string(), created: z.boolean() }),
  }),
  checks: route({
    service: 'accounts',
    endpoint: 'GET /checks',
    access: 'internal',
    summary: 'What `ludoteca doctor` prints, found with the running club’s own settings',
    reply: z.object({ checks: z.array(checkSchema) }),
  }),
  endFriendship: route({
    service: 'accounts',
    endpoint: 'DELETE /users/{userId}/friends/{otherId}',
    access: 'internal',
    summary: 'End a friendship or a request, as a block does',
  }),
  userNamed: route({
    service: 'accounts',
    endpoint: 'GET /names/{name}',
    access: 'internal',
    summary: 'The user with this name, in any letter case',
    reply: userSchema,
  }),
  holdings: route({
    service: 'accounts',
    endpoint: 'GET /users/{userId}/holdings/{game}',
    access: 'internal',
    summary: 'A player’s goods and `loadout` save for one game',
    reply: z.object({ goods: z.record(z.string(), z.int()), save: z.unknown() }),
  }),
  friends: route({
    service: 'accounts',
    endpoint: 'GET /users/{userId}/friends',
    access: 'internal',
    summary: 'A player’s friends',
    reply: z.object({ userIds: z.array(z.string()) }),
  }),
  group: route({
    service: 'accounts',
    endpoint: 'GET /groups/{id}',
    access: 'internal',
    summary: 'A group and all who are in it',
    reply: groupSchema.omit({ role: true }).extend({
      members: z.array(z.object({ userId: z.string(), role: groupRoleSchema })),
    }),
  }),

  blocked: route({
    service: 'matchmaking',
    endpoint: 'GET /users/{userId}/blocks/{otherId}',
    access: 'internal',
    summary: 'Whether either of two players has blocked the other',
    reply: z.object({ blocked: z.boolean() }),
  }),
  calendar: route({
    service: 'matchmaking',
    endpoint: 'GET /users/{userId}/calendar',
    access: 'internal',
    summary: 'The recent and coming tournaments that have a starting time and that a member may see',
    reply: z.object({
      tournaments: z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          game: z.string(),
          startsAt: timeSchema,
          /** Only an arena has a set length. */
          minutes: z.int().optional(),
          isCancelled: z.boolean(),
        }),
      ),
    }),
  }),
  reportedMatches: route({
    service: 'matchmaking',
    endpoint: 'GET /reported-matches',
    access: 'internal',
    summary: 'The matches that an open report is about',
    reply: z.object({ matchIds: z.array(z.string()) }),
  }),
  lobbyData: route({
    service: 'matchmaking',
    endpoint: 'GET /users/{userId}/lobby-data',
    access: 'internal',
    summary: 'All that matchmaking keeps about a player, for their download',
    reply: z.record(z.string(), z.unknown()),
  }),

  statsData: route({
    service: 'stats',
    endpoint: 'GET /users/{userId}/stats-data',
    access: 'internal',
    summary: 'All that stats keeps about a player, for their download',
    reply: z.record(z.string(), z.unknown()),
  }),
  rating: route({
    service: 'stats',
    endpoint: 'GET /users/{userId}/ratings/{game}/{mode}',
    access: 'internal',
    summary: 'A player’s likeliest strength, where a newcomer has 1500',
    reply: z.object({ skill: z.number(), provisional: z.boolean() }),
  }),
  archivedFacts: route({
    service: 'stats',
    endpoint: 'GET /matches/{id}/facts',
    access: 'internal',
    summary: 'Who played what in an archived match, and how it ended',
    reply: archivedFactsSchema,
  }),
  archivedMatch: route({
    service: 'stats',
    endpoint: 'GET /matches/{id}',
    access: 'internal',
    summary: 'An archived match’s log',
    reply: z.object({ log: logSchema, outcome: outcomeSchema.optional() }),
  }),
};

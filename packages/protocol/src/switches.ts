import * as z from 'zod';

/** What the operator can turn on and off while the club runs. accounts stores them, and every service reads a mirror. */
export const switchesSchema = z.object({
  registration: z.enum(['open', 'invite-only', 'closed']).default('open'),
  guests: z.boolean().default(true),
  /** Closes the club to all but members, even while anyone may register. */
  membersOnly: z.boolean().default(false),
  /** A closed club shows its leaderboards to anyone. */
  publicBoards: z.boolean().default(false),
  /** Search engines may list the club's pages. */
  indexing: z.boolean().default(false),
  /** Any member may found a team. An admin always can make one. */
  teams: z.boolean().default(true),
  chat: z.enum(['on', 'phrases', 'off']).default('on'),
  chatRetentionDays: z.int().min(1).max(3650).default(30),
  /** How long members’ matches keep their logs, or null for ever. */
  memberMatchDays: z.int().min(30).max(36_500).nullable().default(null),
  /** Refused in names and hidden in chat. */
  filteredWords: z.array(z.string().trim().min(1).max(64)).max(2000).default([]),
  disabledGames: z.array(z.string().max(64)).max(200).default([]),
  /** No new match starts, and running ones finish. */
  maintenance: z.boolean().default(false),
});
export type Switches = z.infer<typeof switchesSchema>;

/** A closed club shows nothing of its people to anyone but its members, and takes no guests. */
export function isClosed({ membersOnly, registration, guests }: Switches): boolean {
  return membersOnly || registration === 'invite-only' || (registration === 'closed' && !guests);
}

const { shape } = switchesSchema;

/** Without defaults, so that a switch that is left out keeps its value. */
export const switchChangesSchema = z
  .strictObject({
    registration: shape.registration.unwrap(),
    guests: shape.guests.unwrap(),
    membersOnly: shape.membersOnly.unwrap(),
    publicBoards: shape.publicBoards.unwrap(),
    indexing: shape.indexing.unwrap(),
    teams: shape.teams.unwrap(),
    chat: shape.chat.unwrap(),
    chatRetentionDays: shape.chatRetentionDays.unwrap(),
    memberMatchDays: shape.memberMatchDays.unwrap(),
    filteredWords: shape.filteredWords.unwrap(),
    disabledGames: shape.disabledGames.unwrap(),
    maintenance: shape.maintenance.unwrap(),
  } satisfies Record<keyof Switches, z.ZodType>)
  .partial();

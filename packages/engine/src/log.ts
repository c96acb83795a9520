import * as z from 'zod';

/** A place in a match, from 0. */
export type Seat = number;
/** Whose eyes a view is for: a seat, or null for a spectator. */
export type Viewer = Seat | null;
/** Milliseconds of play since the match began. It stands still in a pause or an outage, and while a bot waits. */
export type MatchTime = number;

export const LOG_VERSION = 2;
export const MAX_SEATS = 8;

export const daysPerTurnSchema = z.int().min(1).max(14);

const seat = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);

export const occupantSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('user'), userId: z.string(), loadout: z.unknown().optional() }),
  z.object({ type: z.literal('bot'), bot: z.string() }),
]);
export type Occupant = z.infer<typeof occupantSchema>;

export const packRefSchema = z.object({ kind: z.string(), id: z.string(), hash: z.string() });
export type PackRef = z.infer<typeof packRefSchema>;

export const originSchema = z.object({
  type: z.enum(['direct', 'queue', 'table', 'challenge', 'rematch', 'tournament', 'lesson']),
  id: z.string().optional(),
});
export type Origin = z.infer<typeof originSchema>;

/** How the club treats a match, whatever its game. */
export const policySchema = z.object({
  /** A `live` clock runs only while a node has the match in memory, and one over `days` runs on regardless. */
  pace: z.enum(['live', 'days', 'untimed']),
  /** Takes the place of the game's own clock. */
  daysPerTurn: daysPerTurnSchema.optional(),
  /** Whether a player who stays away loses, or is waited for. */
  absence: z.enum(['forfeits', 'waits']),
  /** Who may pause it: its players, once they all agree, or nobody. */
  pause: z.enum(['players', 'nobody']),
  /** Whether its players must see it out before they start another. */
  holdsPlayers: z.boolean(),
});
export type Policy = z.infer<typeof policySchema>;

export const headerSchema = z.object({
  version: z.literal([1, LOG_VERSION]),
  id: z.string(),
  game: z.string(),
  rulesVersion: z.int().min(1),
  /** The queue mode, or null when the options were chosen freely. */
  mode: z.string().nullable(),
  rated: z.boolean(),
  /** A public match is listed for spectators. */
  visibility: z.enum(['public', 'private']),
  origin: originSchema,
  options: z.unknown(),
  seats: z.array(occupantSchema).min(1).max(MAX_SEATS),
  packs: z.array(packRefSchema),
  /** Version 1 has none. Read it with `policyOf`. */
  policy: policySchema.optional(),
  seed: z.string().regex(/^[0-9a-f]{64}$/),
  /** Milliseconds since 1970. */
  createdAt: z.int(),
});
export type Header = z.infer<typeof headerSchema>;

const stamp = {
  /** Match time. */
  at: z.int().min(0),
  /** Milliseconds since 1970. */
  wall: z.int(),
  /** The id that the player's request carried, so that a retry is recognised. */
  id: z.string().optional(),
};

export const entrySchema = z.discriminatedUnion('type', [
  z.object({
    ...stamp,
    type: z.literal('action'),
    seat,
    action: z.unknown(),
    /** The turn that the request named, if it named one. */
    turn: z.int().optional(),
    /** The player's one-way network delay in milliseconds, as the server measured it. */
    lag: z.int().min(0).optional(),
  }),
  z.object({ ...stamp, type: z.literal('timeout'), note: z.unknown().optional() }),
  z.object({ ...stamp, type: z.literal('undo'), seat }),
  z.object({
    ...stamp,
    type: z.literal('inputs'),
    /** Every tick before this one is now decided. */
    until: z.int().min(0),
    /** Triples of tick, seat and input bits, in order of tick. */
    changes: z.array(z.int().min(0)),
  }),
  z.object({ ...stamp, type: z.literal('pause'), seat }),
  /** With `waits`, someone was away: the seat is ready to go on, and a later entry ends the pause. */
  z.object({ ...stamp, type: z.literal('unpause'), seat, waits: z.literal(true).optional() }),
  /** `late` when the player did not leave, but let a turn over days run out. */
  z.object({ ...stamp, type: z.literal('abandon'), seat, late: z.literal(true).optional() }),
  /** `placed` when the player had already finished or was out, and so keeps the place. `late` as above. */
  z.object({
    ...stamp,
    type: z.literal('takeover'),
    seat,
    bot: z.string(),
    placed: z.boolean().optional(),
    late: z.literal(true).optional(),
  }),
  z.object({ ...stamp, type: z.literal('reclaim'), seat }),
  /** The player is on holiday, so no turn of theirs runs out before this match time. */
  z.object({ ...stamp, type: z.literal('excused'), seat, until: z.int().min(0) }),
  z.object({ ...stamp, type: z.literal('abort'), reason: z.string(), seat: seat.optional() }),
  /** Play goes on after an outage. Match time stands still for `holdMs` more, while players reconnect. */
  z.object({ ...stamp, type: z.literal('resumed'), holdMs: z.int().min(0) }),
]);
export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<Type extends Entry['type']> = Extract<Entry, { type: Type }>;

type Unstamped<E> = E extends unknown ? Omit<E, 'at' | 'wall'> : never;
/** An entry before the server has put the time on it. */
export type EntryBody = Unstamped<Entry>;

export const logSchema = z.object({ header: headerSchema, entries: z.array(entrySchema) });
export type MatchLog = z.infer<typeof logSchema>;

export function userAt(header: Header, seat: Seat): string | null {
  const occupant = header.seats[seat];
  return occupant?.type === 'user' ? occupant.userId : null;
}

export function seatsOf(header: Header, userId: string | null): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 0; seat < header.seats.length; seat++) {
    if (userId !== null && userAt(header, seat) === userId) seats.push(seat);
  }
  return seats;
}

/** The people in a match, each once. */
export function usersOf(header: Pick<Header, 'seats'>): string[] {
  const users: string[] = [];
  for (const occupant of header.seats) {
    if (occupant.type === 'user' && !users.includes(occupant.userId)) users.push(occupant.userId);
  }
  return users;
}

/** Whether one person holds several seats. */
export function sharesDevice(header: Header): boolean {
  return header.seats.filter((occupant) => occupant.type === 'user').length > usersOf(header).length;
}

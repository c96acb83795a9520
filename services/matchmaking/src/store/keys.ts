/** Where the lobby lives in Redis. */
export const keys = {
  /** A hash of tickets by user, so that nobody can have two. */
  tickets: 'lobby:tickets',
  /** A hash of tickets over days, by `<user> <game>`. */
  dailyTickets: 'lobby:daily-tickets',
  /** A stream of the changes that the keeper has yet to copy to Postgres. */
  unkept: 'lobby:unkept',
  /** Missing until what Postgres keeps has been put back. */
  keptComplete: 'lobby:kept:complete',
  /** A hash, by user, of the match that they were last seated in. */
  claims: 'lobby:claims',
  /** A hash, by match, of requests that simulation has yet to answer. */
  pending: 'lobby:pending',
  /** A hash, by user, of whom they ignore. Postgres is the truth. */
  ignores: 'lobby:ignores',
  /** Missing until `ignores` has been filled from Postgres. */
  ignoresComplete: 'lobby:ignores:complete',
  /** Sorted sets, by when each member's presence lapses. */
  online: 'lobby:online',
  inRooms: 'lobby:in-rooms',
  /** A sorted set of users, by when their last socket closed. */
  departures: 'lobby:departures',
  /** A hash: when any copy last ran, and when the last outage ended. */
  uptime: 'lobby:uptime',
  /** A stream of the last hour's waits that ended in a match. */
  waits: 'lobby:waits',
  /** A hash of tables by id, and one of live tables' ids by user. */
  tables: 'lobby:tables',
  tableOfUser: 'lobby:table-of-user',
  /** A hash of a user's challenges, by the other player and, over days, the game. */
  challenges: (userId: string) => `lobby:challenges:${userId}`,
  /** A sorted set of `<challenger> <its field>`, by when the challenge lapses. */
  challengeExpiry: 'lobby:challenge-expiry',
  rematch: (matchId: string) => `lobby:rematch:${matchId}`,
  /** A sorted set of match ids, by when the offer of a rematch lapses. */
  rematchExpiry: 'lobby:rematch-expiry',
  /** What a match was, once its log has left Redis. */
  matchFacts: (matchId: string) => `lobby:match:${matchId}`,
  /** Exists while a class is being paired. */
  classDraw: (groupId: string) => `lobby:class-draw:${groupId}`,
  lastOpponents: (userId: string) => `lobby:opponents:${userId}`,
  /** Exists for a while after a user was in a chat room. */
  visit: (userId: string, room: string) => `lobby:visit:${userId}:${room}`,
  /** The sign-in from which a user last asked for a match of this origin. */
  asker: (userId: string, origin: string) => `lobby:asker:${userId}:${origin}`,
  /** The sign-in that asked for this match. */
  device: (matchId: string, userId: string) => `lobby:device:${matchId}:${userId}`,
  /** A hash of a user's last known ratings, by `<game>/<mode>`. */
  ratings: (userId: string) => `lobby:ratings:${userId}`,
} as const;

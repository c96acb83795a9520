/** Where live matches are kept on each log server. Outside this package, only tests may name these. */
export const matchKeys = {
  /**
   * A hash. `header`, `users` and `snapshot` are the match's own; `status`, `paused`, `held`, `awaited` and `dueAt` are its status
   * record; `node` and `fence` are its lease. While its clock runs, `origin` is the club time at which match time was 0.
   * While it does not, `reached` is the match time at which it stopped, and `heardAt` the wall time.
   */
  match: (id: string) => `match:${id}`,
  /** A stream. Entry number n has the id `0-n`, and its JSON in the field `entry`. */
  log: (id: string) => `match:${id}:log`,
  ofUser: (userId: string) => `user:${userId}:matches`,
  ofNode: (nodeId: string) => `node:${nodeId}:matches`,
  active: 'matches:active',
  listed: 'matches:listed',
  /** Waiting for a node to take them up. */
  orphaned: 'matches:orphaned',
  /** Out of memory until someone asks for them, by the club time at which they left it. */
  parked: 'matches:parked',
  /** Out of memory until someone asks for them or they fall due, by that club time. */
  due: 'matches:due',
  unsettled: 'matches:unsettled',
  /** A hash: club `time`, the wall time `tickedAt` at which it last moved, and its reading at each node's last heartbeat. */
  clock: 'matches:clock',
  /** While it exists no log is deleted. A backup sets it, with an expiry. */
  deletionHold: 'matches:deletion-hold',
  /** It goes with everything else when a server is emptied. */
  accountedFor: 'matches:accounted-for',
  /** On the main server: over how many servers matches have been spread, if over more than one. */
  logServerCount: 'matches:server-count',
  nodeHeartbeats: 'nodes:heartbeats',
  nodeUrls: 'nodes:urls',
  /** A hash: each node's `Load` at its last heartbeat, as JSON. */
  nodeLoads: 'nodes:loads',
  gatewayHeartbeat: 'gateways:heartbeat',
} as const;

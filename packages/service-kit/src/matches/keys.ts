/** A simulation node that is silent for this long has lost its leases. */
export const LEASE_MS = 2500;
export const HEARTBEAT_MS = 500;

/** Where live matches are kept on each log server. Only simulation and a restore write them. */
export const matchKeys = {
  /** A hash: `header`, `users`, `status`, `snapshot`, and the lease: `node`, `fence`, `heardAt` and `resuming`. */
  match: (id: string) => `match:${id}`,
  /** A stream. Entry number n has the id `0-n`, and its JSON in the field `entry`. */
  log: (id: string) => `match:${id}:log`,
  ofUser: (userId: string) => `user:${userId}:matches`,
  ofNode: (nodeId: string) => `node:${nodeId}:matches`,
  active: 'matches:active',
  listed: 'matches:listed',
  /** Waiting for a node to take them over. */
  orphaned: 'matches:orphaned',
  /** Idle and out of memory, until someone asks for them. */
  parked: 'matches:parked',
  unsettled: 'matches:unsettled',
  /** While it exists no log is deleted. A backup sets it, with an expiry. */
  deletionHold: 'matches:deletion-hold',
  /** On the main server: over how many servers matches have been spread, if over more than one. */
  logServerCount: 'matches:server-count',
  nodeHeartbeats: 'nodes:heartbeats',
  nodeUrls: 'nodes:urls',
  gatewayHeartbeat: 'gateways:heartbeat',
} as const;

/** Lua for Redis's own clock in milliseconds, so that leases do not depend on the nodes' clocks agreeing. */
export const LUA_NOW = `local time = redis.call('TIME'); local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

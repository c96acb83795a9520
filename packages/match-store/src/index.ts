export * from './leases';
export * from './log-servers';
export { HEARTBEAT_MS, LEASE_MS } from './lua';
export * from './match-id';
export * from './match-kit';
export * from './match-store';
export type { Load, NodeLoad } from './nodes';
export { TOMBSTONE_SECONDS } from './settling';

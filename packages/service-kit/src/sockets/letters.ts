import type { Upgrade } from './handover';

/**
 * What the processes under one supervisor say about a socket. A gateway sends `offer` with the handle, the service
 * answers `held`, and the gateway says `open`. Either says `end`, at any point.
 */
export type Letter = { from: number; to: number; ticket: string } & Note;
export type Note = { type: 'offer' | 'held' | 'end' } | { type: 'open'; upgrade: Upgrade };

/** The supervisor's word on who is alive: the id of the process at each address. */
export interface Neighbours {
  type: 'neighbours';
  pids: Record<string, number>;
}

/**
 * The handle inside a `Socket`, which is what `node:cluster` passes too. A `Socket` itself would be read by every
 * process that it went through, and could lose the client's first message to one of them.
 */
export interface SocketHandle {
  readStop(): void;
  close(): void;
}

/** A channel passes one handle at a time. With this many in line, further sockets are relayed. */
export const MAX_WAITING_HANDLES = 1000;

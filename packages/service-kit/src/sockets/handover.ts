import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import type { Socket } from 'node:net';

/** A request for a WebSocket that a gateway has read and checked, and has not answered. */
export interface Upgrade {
  url: string;
  headers: IncomingHttpHeaders;
  /** What the gateway adds to every reply, for when the service refuses. */
  replyHeaders: OutgoingHttpHeaders;
}

export type TakeSocket = (socket: Socket, upgrade: Upgrade) => void;

/**
 * Gives a client's connection to the service that serves it, so that no gateway relays its bytes. The gateway's own
 * `Socket` still closes when the connection does, and ending it still hangs up.
 */
export interface Handover {
  /** For the service that listens at this address. */
  accept(url: string, take: TakeSocket): void;
  /** Gives the function that completes the handover, or nothing when the socket must be relayed instead. */
  offer(url: string, socket: Socket): Promise<((upgrade: Upgrade) => void) | undefined>;
}

/** Between the services of one process. */
export class DirectHandover implements Handover {
  private readonly takers = new Map<string, TakeSocket>();

  accept(url: string, take: TakeSocket): void {
    this.takers.set(url, take);
  }

  async offer(url: string, socket: Socket): ReturnType<Handover['offer']> {
    const take = this.takers.get(url);
    return take && ((upgrade) => take(socket, upgrade));
  }
}

import type { IncomingHttpHeaders } from 'node:http';
import type { Socket } from 'node:net';
import type { Kit } from '@ludoteca/service-kit';
import { Gauge } from 'prom-client';
import { headBytes } from './upgrades';

const PARTING_MS = 5000;

/**
 * What was already sent, such as a close frame, gets a moment to arrive. The client is told even while a frozen service
 * has the connection open too, which closing it here would not do.
 */
export function hangUp(socket: Socket): void {
  socket.destroySoon();
  setTimeout(() => socket.destroy(), PARTING_MS).unref();
}

/** Joins two connections byte for byte. A slow reader holds its sender back, so nothing piles up here. */
function splice(a: Socket, b: Socket): void {
  for (const [from, to] of [
    [a, b],
    [b, a],
  ] as const) {
    from.setNoDelay(true).setTimeout(0);
    from.on('error', () => from.destroy());
    from.once('close', () => hangUp(to));
    from.pipe(to);
  }
}

/** The WebSockets that came in through this gateway. */
export class Tunnels {
  private readonly clients = new Set<Socket>();
  private readonly gauge: Gauge<'path'>;
  private isClosed = false;

  constructor({ metrics }: Kit) {
    this.gauge = new Gauge({
      name: 'ludoteca_gateway_sockets',
      help: 'WebSockets that this gateway relays, or has handed to their service',
      labelNames: ['path'],
      registers: [metrics],
    });
  }

  /** Passes the service's acceptance on to the client, and from then on every byte. */
  relay(client: Socket, service: Socket, acceptance: IncomingHttpHeaders): void {
    if (!this.keep(client, 'relayed')) {
      service.destroy();
      return;
    }
    client.write(headBytes('HTTP/1.1 101 Switching Protocols', acceptance));
    splice(client, service);
  }

  handOver(client: Socket, complete: () => void): void {
    client.setTimeout(0);
    if (this.keep(client, 'handed')) complete();
  }

  /** Their clients reconnect, to another gateway. */
  closeAll(): void {
    this.isClosed = true;
    for (const client of this.clients) client.destroy();
  }

  private keep(client: Socket, path: 'relayed' | 'handed'): boolean {
    if (this.isClosed) client.destroy();
    if (client.destroyed) return false;
    this.clients.add(client);
    this.gauge.inc({ path });
    client.once('close', () => {
      this.gauge.dec({ path });
      this.clients.delete(client);
    });
    return true;
  }
}

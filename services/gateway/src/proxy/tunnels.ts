import type { IncomingHttpHeaders } from 'node:http';
import type { Socket } from 'node:net';
import { Problem } from '@ludoteca/protocol';
import type { Kit } from '@ludoteca/service-kit';
import { Gauge } from 'prom-client';
import type { GatewayConfig } from '../config';
import { headBytes } from './upgrades';

const PARTING_MS = 5000;

/** Joins two connections byte for byte. A slow reader holds its sender back, so nothing piles up here. */
function splice(a: Socket, b: Socket): void {
  for (const [from, to] of [
    [a, b],
    [b, a],
  ] as const) {
    from.setNoDelay(true).setTimeout(0);
    from.on('error', () => from.destroy());
    from.once('close', () => {
      // What was already sent, such as a close frame, gets a moment to arrive.
      to.destroySoon();
      setTimeout(() => to.destroy(), PARTING_MS).unref();
    });
    from.pipe(to);
  }
}

/** The WebSockets that pass through this gateway. */
export class Tunnels {
  private readonly byAddress = new Map<string, Set<Socket>>();
  private readonly mostPerAddress: number;
  private readonly gauge: Gauge;
  private isClosed = false;

  constructor({ config, metrics }: Kit<GatewayConfig>) {
    this.mostPerAddress = config.LUDOTECA_SOCKETS_PER_ADDRESS;
    this.gauge = new Gauge({
      name: 'ludoteca_gateway_sockets',
      help: 'WebSockets that pass through this gateway',
      registers: [metrics],
    });
  }

  /** Spectators need no sign-in, so the services' limit per user does not bound them. */
  ensureRoomFor(address: string): void {
    if ((this.byAddress.get(address)?.size ?? 0) < this.mostPerAddress) return;
    throw new Problem(429, 'too-many-sockets', 'Your network has too many connections open. Close some tabs.');
  }

  /** Passes the service's acceptance on to the client, and from then on every byte. */
  open(address: string, client: Socket, service: Socket, acceptance: IncomingHttpHeaders): void {
    if (client.destroyed || this.isClosed) {
      client.destroy();
      service.destroy();
      return;
    }
    client.write(headBytes('HTTP/1.1 101 Switching Protocols', acceptance));
    splice(client, service);

    const sockets = this.byAddress.get(address) ?? new Set();
    this.byAddress.set(address, sockets.add(client));
    this.gauge.inc();
    client.once('close', () => {
      this.gauge.dec();
      sockets.delete(client);
      if (sockets.size === 0) this.byAddress.delete(address);
    });
  }

  /** Their clients reconnect, to another gateway. */
  closeAll(): void {
    this.isClosed = true;
    for (const sockets of this.byAddress.values()) for (const socket of sockets) socket.destroy();
  }
}

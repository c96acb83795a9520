import type { Socket } from 'node:net';
import { Problem } from '@ludoteca/protocol';

/** Spectators need no sign-in, so the limit for each user does not bound them. */
export class AddressLimit {
  private readonly counts = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Counts a connection until it closes, or throws when its address has no room for it. */
  admit(address: string, socket: Socket): void {
    if (socket.destroyed) return;
    if ((this.counts.get(address) ?? 0) >= this.most)
      throw new Problem(429, 'too-many-sockets', 'Your network has too many connections open. Close some tabs.');
    this.add(address, 1);
    socket.once('close', () => this.add(address, -1));
  }

  private add(address: string, change: number): void {
    const count = (this.counts.get(address) ?? 0) + change;
    if (count > 0) this.counts.set(address, count);
    else this.counts.delete(address);
  }
}

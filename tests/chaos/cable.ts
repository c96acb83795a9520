import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A TCP relay between the players and the club, to cut or to silence. */
export class Cable {
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (near) => this.relay(near));

  private constructor(private readonly clubPort: number) {}

  static async to(clubUrl: string): Promise<Cable> {
    const cable = new Cable(Number(new URL(clubUrl).port));
    await once(cable.server.listen(0, '127.0.0.1'), 'listening');
    return cable;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Both ends are told at once. */
  cut(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  /** The connections now open carry nothing more, and neither end is told, as when a phone leaves its network. */
  silence(): void {
    for (const socket of this.sockets) socket.unpipe().resume();
  }

  close(): void {
    this.cut();
    this.server.close();
  }

  private relay(near: Socket): void {
    const far = connect({ port: this.clubPort, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => this.sockets.delete(from));
      from.pipe(to);
    }
  }
}

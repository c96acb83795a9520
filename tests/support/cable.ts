import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A TCP relay between the players and the club, to cut or to silence. Given several gateways, it takes them in turn. */
export class Cable {
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true }, (near) => this.accept(near));
  private turn = 0;

  private constructor(private readonly ports: number[]) {}

  static async to(ports: number[], ownPort = 0): Promise<Cable> {
    const cable = new Cable(ports);
    await once(cable.server.listen(ownPort, '127.0.0.1'), 'listening');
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

  private accept(near: Socket): void {
    const first = this.turn++ % this.ports.length;
    near.on('error', () => near.destroy());
    this.reach(near, [...this.ports.slice(first), ...this.ports.slice(0, first)]);
  }

  private reach(near: Socket, [port, ...others]: number[]): void {
    if (port === undefined) {
      near.destroy();
      return;
    }
    const tryNext = (): void => this.reach(near, others);
    const far: Socket = connect({ port, host: '127.0.0.1', noDelay: true }, () =>
      near.destroyed ? far.destroy() : this.relay(near, far.off('error', tryNext)),
    ).once('error', tryNext);
  }

  private relay(near: Socket, far: Socket): void {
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

import type { SendHandle } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Socket, type SocketConstructorOpts } from 'node:net';
import type { Handover, TakeSocket, Upgrade } from './handover';
import { type Letter, MAX_WAITING_HANDLES, type Neighbours, type Note, type SocketHandle } from './letters';

/** Past this the supervisor or the service is stalled. It is well inside the time that a client gives a handshake. */
const OFFER_PATIENCE_MS = 1500;

/** A connection that this process and another both have open. */
interface Share {
  pid: number;
  onHeld?(): void;
  onOpen?(upgrade: Upgrade): void;
  onEnd(): void;
}

/**
 * Between processes, through the supervisor that started them. The gateway keeps the connection open but reads no
 * more of it, so it can count it and hang it up. When either process ends, the other closes what they shared.
 */
export class SupervisedHandover implements Handover {
  private readonly shares = new Map<string, Share>();
  private pids: Neighbours['pids'] = {};
  private take: TakeSocket | undefined;
  private waitingHandles = 0;

  constructor() {
    process.on('message', (message: Letter | Neighbours, handle: unknown) =>
      message.type === 'neighbours' ? this.meet(message) : this.read(message, handle as SocketHandle),
    );
  }

  accept(_url: string, take: TakeSocket): void {
    this.take = take;
  }

  async offer(url: string, socket: Socket): ReturnType<Handover['offer']> {
    const pid = this.pids[url];
    const handle: SocketHandle | null = Reflect.get(socket, '_handle');
    if (!pid || !handle || this.waitingHandles >= MAX_WAITING_HANDLES) return undefined;
    const ticket = randomUUID();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => this.end(ticket), OFFER_PATIENCE_MS);
      const settle = (): void => {
        clearTimeout(timer);
        resolve();
      };
      this.shares.set(ticket, { pid, onHeld: settle, onEnd: settle });
      this.send(pid, ticket, { type: 'offer' }, handle);
    });
    // Bytes that a client sent too early have been read here, and only the relay can pass them on.
    if (socket.destroyed || socket.readableLength > 0) this.end(ticket);
    if (!this.shares.has(ticket)) return undefined;
    handle.readStop();
    this.tie(ticket, pid, socket);
    return (upgrade) => this.send(pid, ticket, { type: 'open', upgrade });
  }

  private read(letter: Letter, handle: SocketHandle): void {
    const { ticket, from } = letter;
    if (letter.type === 'offer') this.hold(ticket, from, handle);
    else if (letter.type === 'held') this.shares.get(ticket)?.onHeld?.();
    else if (letter.type === 'open') this.shares.get(ticket)?.onOpen?.(letter.upgrade);
    else this.forget(ticket);
  }

  private hold(ticket: string, pid: number, handle: SocketHandle): void {
    const onOpen = (upgrade: Upgrade): void => {
      const socket = new Socket({ handle, allowHalfOpen: true } as SocketConstructorOpts);
      this.tie(ticket, pid, socket);
      this.take?.(socket, upgrade);
    };
    this.shares.set(ticket, { pid, onOpen, onEnd: () => handle.close() });
    if (this.take) this.send(pid, ticket, { type: 'held' });
    else this.end(ticket);
  }

  private tie(ticket: string, pid: number, socket: Socket): void {
    this.shares.set(ticket, { pid, onEnd: () => socket.destroy() });
    socket.once('close', () => this.end(ticket));
  }

  private meet({ pids }: Neighbours): void {
    this.pids = pids;
    const alive = Object.values(pids);
    for (const [ticket, { pid }] of this.shares) if (!alive.includes(pid)) this.forget(ticket);
  }

  private end(ticket: string): void {
    const share = this.shares.get(ticket);
    if (share) this.send(share.pid, ticket, { type: 'end' });
    this.forget(ticket);
  }

  private forget(ticket: string): void {
    const share = this.shares.get(ticket);
    this.shares.delete(ticket);
    share?.onEnd();
  }

  /** It fails only when the supervisor has gone, which stops this process too. */
  private send(to: number, ticket: string, note: Note, handle?: SocketHandle): void {
    const handles = handle ? 1 : 0;
    this.waitingHandles += handles;
    process.send?.({ ...note, from: process.pid, to, ticket } satisfies Letter, handle as SendHandle, {}, () => {
      this.waitingHandles -= handles;
    });
  }
}

import type { Socket } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import { CLOSE_CODES, Problem, type SocketError } from '@ludoteca/protocol';
import type { WebSocket } from 'ws';
import { problemFrom } from '../http/errors';
import { parseJson } from '../json';
import type { Kit } from '../kit';
import { Allowance } from '../rate-limit';
import type { Caller } from '../users/sign-ins';
import type { Omission } from '../users/veil';
import { Outflow } from './outflow';
import { Writer } from './writer';

/** What a feature does with one socket. */
export interface PeerListener {
  /** Gets parsed, unvalidated JSON. A thrown `Problem` is sent back as an error with the message's `id`. */
  onMessage(message: unknown): void | Promise<void>;
  onBinary?(bytes: Buffer): void;
  /** Whom the caller may see, or how they may talk, has changed. */
  onSightChange?(): void;
  onClose(): void;
}

const MAX_UNSENT_BYTES = 1024 * 1024;
const BURST_SECONDS = 3;
const ID_SEARCH_BYTES = 128;
/** A peer that was asked to close and has not is cut off after this. */
const CLOSE_PATIENCE_MS = 1000;

/** One client's socket, guarded against floods, slow reading and silence. */
export class Peer {
  /** The one-way network delay, from the quickest of the last two pings. */
  lagMs = 0;
  private readonly allowance: Allowance;
  private readonly writer: Writer;
  private readonly outflow: Outflow;
  private listener: PeerListener | undefined;
  private pingedAt: number | undefined;
  private lastRoundTripMs = Number.POSITIVE_INFINITY;
  private unansweredPings = 0;

  constructor(
    private readonly kit: Kit,
    private readonly socket: WebSocket,
    wire: Socket,
    /** Kept up to date as the user changes. */
    public caller: Caller | null,
    omit?: Omission,
  ) {
    const perSecond = kit.config.LUDOTECA_SOCKET_MESSAGES_PER_SECOND;
    this.allowance = new Allowance(perSecond, perSecond * BURST_SECONDS);
    this.writer = new Writer(socket, wire);
    this.outflow = new Outflow({
      veil: (text) => kit.veil.draw(this.caller, text, omit),
      write: (message) => this.isOpen && this.writer.add(message),
      onFailure: () => this.close(CLOSE_CODES.moving, 'out of step'),
    });
    socket.on('message', (data: Buffer, isBinary) => this.receive(data, isBinary));
    // ws answers a ping by itself, so pings too must not be a way to make the server write without limit.
    socket.on('ping', () => (this.allowance.take() && socket.bufferedAmount <= MAX_UNSENT_BYTES) || socket.terminate());
    socket.on('pong', () => this.onPong());
    socket.on('close', () => this.stopListening());
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  listen(listener: PeerListener): void {
    this.listener = listener;
    if (!this.isOpen) this.stopListening();
  }

  /** From now on it is written to after the peers that do not give way. */
  giveWay(): void {
    this.writer.givesWay = true;
  }

  updateCaller(caller: Caller): void {
    const standing = (user: Caller | null): unknown[] => [user?.role, user?.groups, user?.pupil];
    const isChange = !isDeepStrictEqual(standing(this.caller), standing(caller));
    this.caller = caller;
    if (isChange) this.listener?.onSightChange?.();
  }

  /** A string is taken as JSON, so that one text can serve many peers. All text passes through the veil. */
  send(message: object | string | Uint8Array): void {
    if (!this.isOpen) return;
    const { outflow, writer } = this;
    if (writer.unsentBytes + outflow.waitingBytes > MAX_UNSENT_BYTES)
      this.close(CLOSE_CODES.slow, 'reading too slowly');
    else outflow.add(typeof message === 'string' || message instanceof Uint8Array ? message : JSON.stringify(message));
  }

  /** Writes now what would go once the present task is done. */
  flush(): void {
    this.writer.flush();
  }

  refuse(error: unknown, id?: string): void {
    const { status, code, detail, reason } = problemFrom(error, this.kit.log);
    this.send({ type: 'error', id, status, code, detail, reason } satisfies SocketError);
  }

  close(code: number, reason: string): void {
    if (!this.isOpen) return;
    this.writer.flush();
    this.socket.close(code, reason);
    setTimeout(() => this.socket.terminate(), CLOSE_PATIENCE_MS).unref();
    // Later, because the caller may be in the middle of its own list of peers.
    queueMicrotask(() => this.stopListening());
  }

  /** Cuts off a peer that has let two pings go unanswered. */
  ping(): void {
    if (this.unansweredPings++ >= 2) {
      this.socket.terminate();
    } else if (this.isOpen) {
      this.pingedAt ??= performance.now();
      this.socket.ping();
    }
  }

  private onPong(): void {
    if (this.pingedAt === undefined) return;
    const roundTripMs = performance.now() - this.pingedAt;
    this.lagMs = Math.round(Math.min(roundTripMs, this.lastRoundTripMs) / 2);
    this.lastRoundTripMs = roundTripMs;
    this.pingedAt = undefined;
    this.unansweredPings = 0;
  }

  private stopListening(): void {
    const { listener } = this;
    this.listener = undefined;
    listener?.onClose();
  }

  private receive(data: Buffer, isBinary: boolean): void {
    const { listener } = this;
    if (!listener || !this.isOpen) return;
    if (!this.allowance.take()) {
      this.refuse(new Problem(429, 'rate-limited', 'Too many messages. Reconnect, and send fewer.'));
      this.close(CLOSE_CODES.flood, 'too many messages');
      return;
    }
    let id: string | undefined;
    try {
      if (isBinary) {
        if (!listener.onBinary) throw new Problem(400, 'bad-frame', 'This socket takes JSON text.');
        listener.onBinary(data);
        return;
      }
      const message = parseJson(data.toString());
      const fields: { type?: unknown; id?: unknown; t?: unknown } = Object(message);
      id = typeof fields.id === 'string' ? fields.id.slice(0, 64) : undefined;
      const maxBytes = this.kit.config.LUDOTECA_SOCKET_MESSAGE_BYTES;
      if (data.length > maxBytes) throw new Problem(413, 'too-large', `A message may take at most ${maxBytes} bytes.`);
      if (fields.type === 'ping') this.send({ type: 'pong', t: Number(fields.t) || 0 });
      else listener.onMessage(message)?.catch((error: unknown) => this.refuse(error, id));
    } catch (error) {
      // Text that could not be parsed may still say which request it was, and its sender is waiting to hear.
      this.refuse(error, id ?? data.toString('utf8', 0, ID_SEARCH_BYTES).match(/"id":"([\w-]{1,64})"/)?.[1]);
    }
  }
}

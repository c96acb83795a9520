import { CLOSE_CODES, type Pong, Problem } from '@ludoteca/protocol';
import type { Transport } from './transport';
import { onWake } from './wake';

export type LinkStatus = 'connecting' | 'open' | 'reconnecting' | 'closed';

export interface SocketHandlers<Message> {
  /** Asked before every attempt, so that it can say where to resume. */
  path(): string;
  /** An HTTP path that the same caller may GET. A browser is not told why an upgrade failed, but this will say. */
  probePath: string;
  /** `problem` says why, when the socket has closed for good without being asked to. */
  onStatus(status: LinkStatus, problem?: Problem): void;
  /** What the club says is keeping the socket from opening for now. */
  onDelay?(problem: Problem): void;
  onMessage(message: Message): void;
  onBinary?(bytes: Uint8Array): void;
}

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 600;
/** After this many failures in a row the club is down rather than moving a match, and is asked less often. */
const PATIENT_AFTER_FAILURES = 100;
const PATIENT_RETRY_MS = 8000;
/** Everyone on a failed node comes back at once, so after the first tries only some are followed by a probe. */
const PROBE_EVERY_FAILURES = 5;
const PING_EVERY_MS = 1500;
/** Counted in pings rather than time, because a hidden tab's timers run late. */
const MAX_UNANSWERED_PINGS = 2;
/** Each handshake that is given up for being slow earns the next this many pings more, or none might ever finish. */
const SLOW_HANDSHAKE = { morePings: 2, mostPings: 12 };
const ROUND_TRIP_SAMPLES = 5;
/** How long a socket has to show that it outlived the page's time in the background. */
const WAKE_CHECK = { leastMs: 500, roundTrips: 3 };

const FINAL_CLOSES: Record<number, Problem> = {
  [CLOSE_CODES.signedOut]: new Problem(401, 'not-signed-in', 'You have been signed out.'),
  [CLOSE_CODES.replaced]: new Problem(
    409,
    'replaced',
    'You are playing this match in another tab or on another device.',
  ),
};

/** A socket that notices a dead network, and comes back with jittered backoff. */
export class ReconnectingSocket<Message extends { type: string }> {
  status: LinkStatus = 'connecting';
  /** When the server was last heard, by `performance.now()`. */
  heardAt = 0;
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wakeCheck: ReturnType<typeof setTimeout> | undefined;
  private readonly stopHearingWakes = onWake(() => this.wake());
  private failures = 0;
  private unansweredPings = 0;
  private handshakePings = MAX_UNANSWERED_PINGS;
  private roundTrips: number[] = [];

  constructor(
    private readonly transport: Transport,
    private readonly handlers: SocketHandlers<Message>,
  ) {
    this.connect();
  }

  /** The median of the last few pings, or null before the first. */
  get roundTripMs(): number | null {
    return this.roundTrips.toSorted((a, b) => a - b)[(this.roundTrips.length - 1) >> 1] ?? null;
  }

  /** Says whether the message left; nothing is queued. */
  send(message: object | Uint8Array<ArrayBuffer>): boolean {
    const { socket } = this;
    // A socket that is closing drops what it is given, and says so only later.
    if (this.status !== 'open' || !socket || socket.readyState !== socket.OPEN) return false;
    socket.send(message instanceof Uint8Array ? message : JSON.stringify(message));
    return true;
  }

  close(problem?: Problem): void {
    if (this.status === 'closed') return;
    this.stopHearingWakes();
    this.detach();
    this.setStatus('closed', problem);
  }

  private connect(): void {
    const socket = this.transport.openSocket(this.handlers.path());
    this.socket = socket;
    this.unansweredPings = 0;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.unansweredPings = 0;
      this.setStatus('open');
      this.send({ type: 'ping', t: performance.now() });
    };
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onclose = ({ code }) => (FINAL_CLOSES[code] ? this.close(FINAL_CLOSES[code]) : this.retry());
    // A close always follows, but Node throws an error that nobody listens for.
    socket.onerror = () => {};
    this.timer = setInterval(() => this.ping(), PING_EVERY_MS);
  }

  private ping(): void {
    const isOpen = this.status === 'open';
    if (this.unansweredPings++ < (isOpen ? MAX_UNANSWERED_PINGS : this.handshakePings)) {
      this.send({ type: 'ping', t: performance.now() });
      return;
    }
    if (!isOpen)
      this.handshakePings = Math.min(this.handshakePings + SLOW_HANDSHAKE.morePings, SLOW_HANDSHAKE.mostPings);
    this.retry();
  }

  /** A phone drops a sleeping page's connections without a word, and whoever is back should wait for no timer. */
  private wake(): void {
    this.failures = 0;
    if (this.status !== 'open') {
      this.detach();
      this.connect();
      return;
    }
    this.unansweredPings = 0;
    this.send({ type: 'ping', t: performance.now() });
    const patienceMs = Math.max(WAKE_CHECK.leastMs, WAKE_CHECK.roundTrips * (this.roundTripMs ?? PING_EVERY_MS));
    clearTimeout(this.wakeCheck);
    this.wakeCheck = setTimeout(() => this.retry(), patienceMs);
  }

  private receive(data: string | ArrayBuffer): void {
    clearTimeout(this.wakeCheck);
    this.unansweredPings = 0;
    this.failures = 0;
    this.handshakePings = MAX_UNANSWERED_PINGS;
    this.heardAt = performance.now();
    if (typeof data !== 'string') {
      this.handlers.onBinary?.(new Uint8Array(data));
      return;
    }
    const message: Message | Pong = JSON.parse(data);
    if (message.type !== 'pong') this.handlers.onMessage(message as Message);
    else this.roundTrips = [...this.roundTrips, performance.now() - (message as Pong).t].slice(-ROUND_TRIP_SAMPLES);
  }

  private retry(): void {
    const neverOpened = this.status !== 'open';
    this.detach();
    const longest = this.failures < PATIENT_AFTER_FAILURES ? LONGEST_RETRY_MS : PATIENT_RETRY_MS;
    const ceiling = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, longest);
    this.timer = setTimeout(() => this.connect(), ceiling * (0.3 + 0.7 * Math.random()));
    if (!neverOpened) this.setStatus('reconnecting');
    else if (this.failures <= 2 || this.failures % PROBE_EVERY_FAILURES === 0) void this.probe();
  }

  private async probe(): Promise<void> {
    try {
      await (await this.transport.fetch('GET', this.handlers.probePath)).arrayBuffer();
    } catch (error) {
      if (!(error instanceof Problem)) return;
      if ([401, 403, 404].includes(error.status)) this.close(error);
      else this.handlers.onDelay?.(error);
    }
  }

  /** Once detached, a socket's late close cannot end its successor. */
  private detach(): void {
    clearTimeout(this.timer);
    clearTimeout(this.wakeCheck);
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private setStatus(status: LinkStatus, problem?: Problem): void {
    this.status = status;
    this.handlers.onStatus(status, problem);
  }
}

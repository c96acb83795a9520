import type { MatchTime, Seat } from '@ludoteca/engine';
import {
  applyChanges,
  type Command,
  MATCH_SOCKET_PREFIX,
  MAX_MESSAGE_BYTES,
  type Match,
  type MatchClientMessage,
  type MatchServerMessage,
  Problem,
  type SnapshotMessage,
  type SocketError,
} from '@ludoteca/protocol';
import { newId } from './new-id';
import { type LinkStatus, ReconnectingSocket } from './reconnecting-socket';
import { Signal } from './signal';
import type { Transport } from './transport';

export interface ConnectionState<View = unknown> {
  link: LinkStatus;
  /** Null until the server has first answered. */
  match: Match<View> | null;
  /** By seat, the latest draft of this turn. */
  drafts: Readonly<Record<Seat, unknown>>;
  /** Why the connection has closed for good. */
  problem?: Problem;
  /** Why it cannot open for now, as the club last said. It goes on trying. */
  delay?: Problem;
}

export interface JoinOptions {
  /** Takes the controls of a real-time match even if the player has it open under another sign-in. */
  takeOver?: boolean;
}

interface Unacknowledged {
  message: MatchClientMessage;
  once: boolean;
  resolve(seq: number): void;
  reject(problem: Problem): void;
}

interface ActOptions {
  seat?: Seat;
  id?: string;
  /** For an action that is right only at this moment: it fails if the link does, and is never sent again. */
  once?: boolean;
}

const RESEND_AFTER_MS = 500;

/** One match, kept up to date across lost connections and moves between servers. */
export class MatchConnection<View = unknown, Action = unknown, Event = unknown> {
  /** Replaced on every change, never edited, as React's `useSyncExternalStore` wants. */
  state: ConnectionState<View> = { link: 'connecting', match: null, drafts: {} };
  readonly changed = new Signal<ConnectionState<View>>();
  /** Comes just before the change that the events led to. */
  readonly events = new Signal<readonly Event[]>();
  /** After each connection and reconnection. */
  readonly synced = new Signal();
  /** What a real-time session reads. */
  readonly realtime = new Signal<SnapshotMessage | Uint8Array>();
  readonly socket: ReconnectingSocket<MatchServerMessage | SocketError>;
  private readonly unacknowledged = new Map<string, Unacknowledged>();
  private chosenSeat: Seat | null = null;
  /** What the server's changes apply to. Callers get copies, so nothing that they do to a view can spoil the next. */
  private view: unknown;
  private heardAt = 0;
  private cutOffAt = 0;

  constructor(
    transport: Transport,
    readonly id: string,
    private readonly options: JoinOptions = {},
  ) {
    this.socket = new ReconnectingSocket(transport, {
      path: () => MATCH_SOCKET_PREFIX + encodeURIComponent(id) + this.resumeQuery(),
      probePath: `/matches/${encodeURIComponent(id)}`,
      onStatus: (link, problem) => this.onStatus(link, problem),
      onDelay: (delay) => this.state.link !== 'open' && this.update({ delay }),
      onMessage: (message) => this.receive(message),
      onBinary: (bytes) => this.realtime.emit(bytes),
    });
  }

  /** Resolves with the action's `seq` once it is stored, however many reconnections that takes. */
  act(action: Action, { seat, id = newId(), once }: ActOptions = {}): Promise<number> {
    const { match } = this.state;
    return this.request(
      { type: 'action', id, action, seat: seat ?? match?.seat ?? undefined, turn: match?.turn },
      once,
    );
  }

  command(command: Command): Promise<number> {
    return this.request({ type: 'command', id: newId(), command });
  }

  /** Drafts may be dropped, and the server takes about ten a second. */
  sendDraft(draft: unknown): void {
    this.socket.send({ type: 'draft', seat: this.state.match?.seat ?? undefined, draft });
  }

  /** On a shared device, shows one of the caller's seats. Null follows whichever is to act. */
  viewSeat(seat: Seat | null): void {
    this.chosenSeat = seat;
    this.socket.send({ type: 'view', seat });
  }

  /** Match time now, by the server's clock. It stands still while the link is down, as it does in an outage. */
  now(): MatchTime {
    const { match, link } = this.state;
    if (!match) return 0;
    if (match.paused || match.status !== 'active') return match.time;
    const knownUntil = link === 'open' ? performance.now() : this.cutOffAt;
    return match.time + Math.max(0, knownUntil - this.heardAt - match.holdMs);
  }

  /** For how much longer the server holds match time after an outage. */
  holdLeftMs(): number {
    return Math.max(0, this.heardAt + (this.state.match?.holdMs ?? 0) - performance.now());
  }

  /** Resolves with the match as soon as it satisfies `wanted`. */
  until(wanted: (match: Match<View>) => boolean = () => true): Promise<Match<View>> {
    return new Promise((resolve, reject) => {
      const check = ({ match, link, problem }: ConnectionState<View>): void => {
        if (match && wanted(match)) resolve(match);
        else if (link === 'closed') reject(problem ?? closedProblem());
        else return;
        stop();
      };
      const stop = this.changed.listen(check);
      check(this.state);
    });
  }

  close(): void {
    this.socket.close();
  }

  private resumeQuery(): string {
    const query = new URLSearchParams({ changes: 'true' });
    if (this.state.match) query.set('since', String(this.state.match.seq));
    else if (this.options.takeOver) query.set('takeOver', 'true');
    if (this.chosenSeat !== null) query.set('seat', String(this.chosenSeat));
    return `?${query}`;
  }

  private request(message: MatchClientMessage & { id: string }, once = false): Promise<number> {
    if (this.state.link === 'closed') return Promise.reject(this.state.problem ?? closedProblem());
    if (once && this.state.link !== 'open') return Promise.reject(cutOffProblem());
    // The server would close the socket, and the message would be sent again for ever.
    if (new TextEncoder().encode(JSON.stringify(message)).length > MAX_MESSAGE_BYTES) {
      return Promise.reject(
        new Problem(413, 'too-large', `No club takes a message of over ${MAX_MESSAGE_BYTES} bytes.`),
      );
    }
    return new Promise((resolve, reject) => {
      this.unacknowledged.set(message.id, { message, once, resolve, reject });
      if (this.state.link === 'open') this.socket.send(message);
    });
  }

  private onStatus(link: LinkStatus, problem?: Problem): void {
    // The link counts as open only once the sync has come.
    if (link === 'open') return;
    if (this.state.link === 'open') this.cutOffAt = performance.now();
    for (const [id, { once, reject }] of this.unacknowledged) {
      if (link !== 'closed' && !once) continue;
      this.unacknowledged.delete(id);
      reject(link === 'closed' ? (problem ?? closedProblem()) : cutOffProblem());
    }
    this.update({ link, problem });
  }

  private receive(message: MatchServerMessage | SocketError): void {
    const { match, drafts } = this.state;
    switch (message.type) {
      case 'sync':
        for (const waiting of this.unacknowledged.values()) this.socket.send(waiting.message);
        this.view = message.match.view;
        this.advance(message.match, message.events, { link: 'open', drafts: {}, delay: undefined });
        this.synced.emit();
        break;
      case 'update': {
        const { type: _, events, changes, ...progress } = message;
        if (changes) applyChanges(this.view, changes);
        else this.view = progress.view;
        if (match)
          this.advance({ ...match, ...progress }, events, { drafts: progress.turn === match.turn ? drafts : {} });
        break;
      }
      case 'away':
        if (match) this.update({ match: { ...match, away: message.away } });
        break;
      case 'draft':
        this.update({ drafts: { ...drafts, [message.seat]: message.draft } });
        break;
      case 'snapshot':
        this.realtime.emit(message);
        break;
      case 'ack':
        this.unacknowledged.get(message.id)?.resolve(message.seq);
        this.unacknowledged.delete(message.id);
        break;
      case 'error':
        if (message.id) this.refused(message.id, new Problem(message.status, message.code, message.detail, message));
    }
  }

  private refused(id: string, problem: Problem): void {
    const waiting = this.unacknowledged.get(id);
    if (!waiting) return;
    if (problem.isTemporary && !waiting.once) {
      setTimeout(() => this.unacknowledged.has(id) && this.socket.send(waiting.message), RESEND_AFTER_MS);
    } else {
      this.unacknowledged.delete(id);
      waiting.reject(problem);
    }
  }

  private advance(match: Match, events: unknown[], rest: Partial<ConnectionState<View>>): void {
    this.heardAt = performance.now();
    if (events.length > 0) this.events.emit(events as Event[]);
    this.update({ ...rest, match: { ...match, view: structuredClone(this.view) as View } });
  }

  private update(change: Partial<ConnectionState<View>>): void {
    this.state = { ...this.state, ...change };
    this.changed.emit(this.state);
  }
}

function closedProblem(): Problem {
  return new Problem(0, 'closed', 'The connection to the match was closed.');
}

function cutOffProblem(): Problem {
  return new Problem(0, 'unreachable', 'The link to the match is down, and this action will not be sent again.');
}

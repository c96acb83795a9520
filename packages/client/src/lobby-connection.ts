import {
  LOBBY_SOCKET_PATH,
  type LobbyServerMessage,
  type LobbySummary,
  type MatchNotice,
  Problem,
  type QueueStatus,
  type SocketError,
  type Topic,
  type TopicMessage,
  type Topics,
} from '@ludoteca/protocol';
import { type ListState, LiveList } from './live-list';
import { type LinkStatus, ReconnectingSocket } from './reconnecting-socket';
import { Signal } from './signal';
import type { Transport } from './transport';

export interface LobbyState {
  link: LinkStatus;
  /** Why the connection has closed for good. */
  problem?: Problem;
  queue?: QueueStatus;
  summary?: LobbySummary;
}

const CHAT_CAPACITY = 500;
const RESUBSCRIBE_MS = 2000;

/** The caller's line to the lobby. While it is open they are online, and their place in a queue or at a table is kept. */
export class LobbyConnection {
  state: LobbyState = { link: 'connecting' };
  readonly changed = new Signal<LobbyState>();
  /** A match of the caller's has begun, whatever started it. */
  readonly matches = new Signal<MatchNotice>();
  /** Friends, friend requests, mutes or blocks have changed. */
  readonly relations = new Signal();
  /** The inbox may have changed. */
  readonly notices = new Signal();
  private readonly lists = new Map<string, { list: LiveList<{ id: string }>; watchers: number }>();
  private readonly socket: ReconnectingSocket<LobbyServerMessage | SocketError>;

  constructor(transport: Transport) {
    this.socket = new ReconnectingSocket(transport, {
      path: () => LOBBY_SOCKET_PATH,
      probePath: '/queue',
      onStatus: (link, problem) => {
        if (link === 'open') for (const topic of this.lists.keys()) this.subscribe(topic);
        this.update({ link, problem });
      },
      onMessage: (message) => this.receive(message),
    });
  }

  /** Calls the listener with a topic's items, now and at each change, across reconnections. Gives a function that stops. */
  watch<Name extends Topic>(topic: Name, listener: (state: ListState<Topics[Name]>) => void): () => void {
    const capacity = topic.startsWith('chat:') ? CHAT_CAPACITY : Number.POSITIVE_INFINITY;
    const entry = this.lists.get(topic) ?? { list: new LiveList(capacity), watchers: 0 };
    this.lists.set(topic, entry);
    if (entry.watchers++ === 0) this.subscribe(topic);
    const tell = (state: ListState<{ id: string }>): void => listener(state as ListState<Topics[Name]>);
    const stopListening = entry.list.changed.listen(tell);
    tell(entry.list.state);
    let watching = true;
    return () => {
      if (!watching) return;
      watching = false;
      stopListening();
      if (--entry.watchers > 0) return;
      this.lists.delete(topic);
      this.socket.send({ type: 'unsubscribe', topic });
    };
  }

  close(): void {
    this.socket.close();
  }

  private subscribe(topic: string): void {
    if (this.lists.has(topic)) this.socket.send({ type: 'subscribe', topic });
  }

  private receive(message: LobbyServerMessage | SocketError): void {
    if (message.type === 'summary') {
      const { type, ...summary } = message;
      this.update({ summary });
    } else if (message.type === 'queue') {
      const { type, ...queue } = message;
      this.update({ queue });
    } else if (message.type === 'match') this.matches.emit(message);
    else if (message.type === 'relations') this.relations.emit();
    else if (message.type === 'notices') this.notices.emit();
    else if ('topic' in message) this.receiveOnTopic(message);
  }

  private receiveOnTopic(message: TopicMessage): void {
    const list = this.lists.get(message.topic)?.list;
    if (message.type === 'snapshot') list?.reset(message.items);
    else if (message.type === 'refused') {
      const problem = new Problem(message.status, message.code, message.detail);
      if (problem.isTemporary) setTimeout(() => this.subscribe(message.topic), RESUBSCRIBE_MS);
      list?.fail(problem);
    } else if (list?.state.items) list.apply(message);
  }

  private update(change: Partial<LobbyState>): void {
    this.state = { ...this.state, ...change };
    this.changed.emit(this.state);
  }
}

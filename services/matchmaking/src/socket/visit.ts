import {
  CLOSE_CODES,
  type LobbyServerMessage,
  lobbyClientMessageSchema,
  Problem,
  type QueueStatus,
} from '@ludoteca/protocol';
import { type Caller, notFound, type Peer, type PeerListener, problemFrom, validate } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { limitRequests } from '../players';
import { markElsewhere, statusFor } from '../starts/devices';
import { type FeedEvent, userFeed } from '../store/events';
import type { Feeds } from './feeds';
import { Subscription } from './subscription';
import type { TopicTable, TopicView } from './topic';

export interface VisitSources {
  feeds: Feeds;
  topics: TopicTable;
  queueStatus(userId: string): Promise<QueueStatus>;
}

/** What a caller may see of these depends on their friends, mutes and blocks, and on having been sent from a table. */
const PERSONAL_TOPIC = /^(friends$|chat:)/;

/** One socket's stay in the lobby. */
export class Visit implements PeerListener {
  private readonly subscriptions = new Map<string, Subscription>();
  private readonly endings: (() => void)[];
  private reads = Promise.resolve();

  constructor(
    private readonly lobby: Lobby,
    private readonly sources: VisitSources,
    private readonly peer: Peer,
    private readonly caller: Caller,
  ) {
    this.endings = [
      sources.feeds.follow(userFeed(caller.id), (event) => this.hear(event)),
      lobby.presence.enter(caller.id),
    ];
    this.sendQueueStatus();
  }

  onMessage(message: unknown): void {
    const { type, topic } = validate(lobbyClientMessageSchema, message);
    if (type === 'subscribe') void this.subscribe(topic);
    else this.unsubscribe(topic);
  }

  onSightChange(): void {
    for (const topic of [...this.subscriptions.keys()]) void this.subscribe(topic);
  }

  onClose(): void {
    for (const topic of this.subscriptions.keys()) this.unsubscribe(topic);
    for (const end of this.endings) end();
  }

  private send(message: LobbyServerMessage): void {
    this.peer.send(message);
  }

  private hear(event: FeedEvent): void {
    if (event.type === 'queue') this.sendQueueStatus();
    if (event.type === 'match') this.sendInTurn(() => markElsewhere(this.lobby.kit.redis, this.caller, event));
    if (event.type === 'notices') this.send(event);
    if (event.type !== 'relations') return;
    this.send(event);
    for (const topic of [...this.subscriptions.keys()]) if (PERSONAL_TOPIC.test(topic)) void this.subscribe(topic);
  }

  private sendQueueStatus(): void {
    this.sendInTurn(async () => {
      const status = await this.sources.queueStatus(this.caller.id);
      return { type: 'queue', ...(await statusFor(this.lobby.kit.redis, this.caller, status)) };
    });
  }

  private sendInTurn(read: () => Promise<LobbyServerMessage>): void {
    this.reads = this.reads
      .then(async () => this.send(await read()))
      .catch(() => this.peer.close(CLOSE_CODES.moving, 'out of step'));
  }

  private async subscribe(topic: string): Promise<void> {
    const { kit } = this.lobby;
    const subscription = new Subscription(topic, (message) => this.peer.send(message));
    this.subscriptions.get(topic)?.close();
    this.subscriptions.set(topic, subscription);
    try {
      const max = kit.config.LUDOTECA_TOPICS_PER_SOCKET;
      if (this.subscriptions.size > max) {
        throw new Problem(409, 'too-many-topics', `A socket can follow ${max} topics. Unsubscribe from one first.`);
      }
      await limitRequests(kit, `${this.caller.id}:topics`);
      await subscription.open(this.sources.feeds, await this.view(topic));
    } catch (error) {
      if (this.subscriptions.get(topic) !== subscription) return;
      this.unsubscribe(topic);
      const { status, code, detail } = problemFrom(error, kit.log);
      this.send({ type: 'refused', topic, status, code, detail });
    }
  }

  private view(topic: string): Promise<TopicView> {
    const [, name = '', argument = ''] = /^([a-z-]+(?::|$))([\w:-]*)$/.exec(topic) ?? [];
    const open = Object.hasOwn(this.sources.topics, name) ? this.sources.topics[name] : undefined;
    if (!open) throw notFound('topic');
    return open(this.peer.caller ?? this.caller, argument);
  }

  private unsubscribe(topic: string): void {
    this.subscriptions.get(topic)?.close();
    this.subscriptions.delete(topic);
  }
}

import type { Redis } from 'ioredis';

/** A pub/sub channel and the type of its messages. */
export interface Channel<Message> {
  name: string;
  /** Never set: it only carries the type. */
  message?: Message;
}

/** A channel's name in Redis. Pub/sub spans a server's databases, each of which may hold another club. */
export function channelOn(redis: Redis, name: string): string {
  return `${redis.options.db}:${name}`;
}

/** Redis pub/sub. Messages sent while a listener is disconnected are lost, so listeners catch up in `onReconnect`. */
export class Broadcasts {
  private readonly listeners = new Map<string, ((message: unknown) => void)[]>();

  constructor(
    private readonly publisher: Redis,
    private readonly subscriber: Redis,
  ) {
    // Every sweeper listens for a reconnection.
    subscriber.setMaxListeners(0);
    subscriber.on('message', (channel: string, text: string) => {
      const message: unknown = JSON.parse(text);
      for (const listener of this.listeners.get(channel) ?? []) listener(message);
    });
  }

  async publish<Message>({ name }: Channel<Message>, message: Message): Promise<void> {
    await this.publisher.publish(channelOn(this.publisher, name), JSON.stringify(message));
  }

  async subscribe<Message>({ name }: Channel<Message>, listener: (message: Message) => void): Promise<void> {
    const channel = channelOn(this.publisher, name);
    this.listeners.set(channel, [...(this.listeners.get(channel) ?? []), listener as (message: unknown) => void]);
    await this.subscriber.subscribe(channel);
  }

  onReconnect(listener: () => void): void {
    this.subscriber.on('ready', listener);
  }
}

import type { Redis } from 'ioredis';

/** A pub/sub channel and the type of its messages. */
export interface Channel<Message> {
  name: string;
  /** Never set: it only carries the type. */
  message?: Message;
}

/** Redis pub/sub. Messages sent while a listener is disconnected are lost, so listeners catch up in `onReconnect`. */
export class Broadcasts {
  private readonly listeners = new Map<string, ((message: unknown) => void)[]>();

  constructor(
    private readonly publisher: Redis,
    private readonly subscriber: Redis,
  ) {
    subscriber.on('message', (channel: string, text: string) => {
      const message: unknown = JSON.parse(text);
      for (const listener of this.listeners.get(channel) ?? []) listener(message);
    });
  }

  async publish<Message>({ name }: Channel<Message>, message: Message): Promise<void> {
    await this.publisher.publish(name, JSON.stringify(message));
  }

  async subscribe<Message>({ name }: Channel<Message>, listener: (message: Message) => void): Promise<void> {
    this.listeners.set(name, [...(this.listeners.get(name) ?? []), listener as (message: unknown) => void]);
    await this.subscriber.subscribe(name);
  }

  onReconnect(listener: () => void): void {
    this.subscriber.on('ready', listener);
  }
}

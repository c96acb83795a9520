import type { TopicChange, TopicMessage } from '@ludoteca/protocol';
import type { FeedEvent } from '../store/events';
import type { Feeds } from './feeds';
import type { TopicView } from './topic';

let latest: { change: TopicChange; topic: string; text: string } | undefined;

/** A change goes to all its followers in a row, so it is serialised once. */
function textOf(change: TopicChange, topic: string): string {
  if (latest?.change !== change || latest.topic !== topic)
    latest = { change, topic, text: JSON.stringify({ ...change, topic } satisfies TopicMessage) };
  return latest.text;
}

/** One topic on one socket: a snapshot, then each change, with none lost in between. */
export class Subscription {
  private readonly endings: (() => void)[] = [];
  private isClosed = false;

  constructor(
    private readonly topic: string,
    private readonly send: (message: TopicMessage | string) => void,
  ) {}

  async open(feeds: Feeds, view: TopicView): Promise<void> {
    if (this.isClosed) return;
    // A change carries its whole item, so replaying one that the snapshot already shows does no harm.
    let early: TopicChange[] | null = [];
    const follower = (event: FeedEvent): void => {
      if (event.type !== 'put' && event.type !== 'remove') return;
      if (early) early.push(event);
      else this.pass(view, event);
    };
    for (const feed of [view.feed].flat()) this.endings.push(feeds.follow(feed, follower));
    const items = await view.snapshot();
    if (this.isClosed) return;
    this.send({ type: 'snapshot', topic: this.topic, items });
    for (const change of early) this.pass(view, change);
    early = null;
    if (view.attend) this.endings.push(view.attend());
  }

  close(): void {
    this.isClosed = true;
    for (const end of this.endings.splice(0)) end();
  }

  private pass(view: TopicView, change: TopicChange): void {
    if (change.type === 'remove' || view.admits?.(change.item) !== false) this.send(textOf(change, this.topic));
  }
}

import type { Kit } from '@ludoteca/service-kit';
import { EVENTS, type FeedEvent } from '../store/events';

type Follower = (event: FeedEvent) => void;

/** Hands each event to those of this copy's sockets that follow its feed. */
export class Feeds {
  private readonly followers = new Map<string, Set<Follower>>();

  static async open({ broadcasts }: Kit): Promise<Feeds> {
    const feeds = new Feeds();
    await broadcasts.subscribe(EVENTS, ({ feed, event }) => feeds.emit(feed, event));
    return feeds;
  }

  /** Gives the function that stops following. */
  follow(feed: string, follower: Follower): () => void {
    this.followers.set(feed, (this.followers.get(feed) ?? new Set<Follower>()).add(follower));
    return () => {
      const followers = this.followers.get(feed);
      if (followers?.delete(follower) && followers.size === 0) this.followers.delete(feed);
    };
  }

  emit(feed: string, event: FeedEvent): void {
    for (const follower of this.followers.get(feed) ?? []) follower(event);
  }
}

import type { MatchNotice, TopicChange } from '@ludoteca/protocol';
import type { Channel } from '@ludoteca/service-kit';
import type { Command } from './change';

/** `queue` only says that the user's status has changed: each socket reads it afresh, so none is left with an old one. */
export type UserEvent = MatchNotice | { type: 'queue' } | { type: 'relations' } | { type: 'notices' };

export type FeedEvent = TopicChange | UserEvent;

/** Every copy of the service hears every event, and passes it to its own followers of the feed. */
export const EVENTS: Channel<{ feed: string; event: FeedEvent }> = { name: 'lobby-events' };

export function userFeed(userId: string): string {
  return `user:${userId}`;
}

function announce(feed: string, event: FeedEvent): Command {
  return ['PUBLISH', EVENTS.name, JSON.stringify({ feed, event })];
}

export function put<Item extends { id: string }>(feed: string, item: Item): Command {
  return announce(feed, { type: 'put', item });
}

export function remove(feed: string, id: string): Command {
  return announce(feed, { type: 'remove', id });
}

export function tell(userId: string, event: UserEvent): Command {
  return announce(userFeed(userId), event);
}

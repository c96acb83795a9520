import type { Caller } from '@ludoteca/service-kit';

/** One caller's view of a feed, or of several as one. */
export interface TopicView<Item extends { id: string } = { id: string }> {
  feed: string | readonly string[];
  snapshot(): Promise<Item[]>;
  /** Whether the caller may have an item of the feed. All of them, by default. */
  admits?(item: Item): boolean;
  /** Called when the subscription begins. Gives the function to call when it ends. */
  attend?(): () => void;
}

/** `argument` is what follows the first colon in the topic's name. Refuse by throwing a `Problem`. */
export type OpenTopic = (caller: Caller, argument: string) => Promise<TopicView>;

/** By the topic's name up to its first colon, that colon included. */
export type TopicTable = Readonly<Record<string, OpenTopic>>;

import type { Problem, TopicChange } from '@ludoteca/protocol';
import { Signal } from './signal';

export interface ListState<Item> {
  /** Undefined until the first snapshot. New items go at the end. */
  items: readonly Item[] | undefined;
  /** Why the server will not keep the list up to date. */
  problem: Problem | undefined;
}

/** One topic of the lobby socket. `state` is replaced, never changed in place. */
export class LiveList<Item extends { id: string }> {
  state: ListState<Item> = { items: undefined, problem: undefined };
  readonly changed = new Signal<ListState<Item>>();

  /** Past `capacity`, the oldest items are forgotten. */
  constructor(private readonly capacity: number) {}

  reset(items: readonly Item[]): void {
    this.set({ items: items.slice(-this.capacity), problem: undefined });
  }

  apply(change: TopicChange<Item>): void {
    const items = this.state.items ?? [];
    if (change.type === 'remove') {
      if (items.some(({ id }) => id === change.id)) this.reset(items.filter(({ id }) => id !== change.id));
      return;
    }
    const index = items.findIndex(({ id }) => id === change.item.id);
    this.reset(index < 0 ? [...items, change.item] : items.with(index, change.item));
  }

  fail(problem: Problem): void {
    this.set({ items: this.state.items, problem });
  }

  private set(state: ListState<Item>): void {
    this.state = state;
    this.changed.emit(state);
  }
}

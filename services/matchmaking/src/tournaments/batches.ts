/** Runs one task at a time for each key. All who ask while one is running share the next, so none gets an old answer. */
export class Batches<Key, Result> {
  private readonly running = new Map<Key, Promise<unknown>>();
  private readonly waiting = new Map<Key, Promise<Result>>();

  constructor(private readonly task: (key: Key) => Promise<Result>) {}

  join(key: Key): Promise<Result> {
    const waiting = this.waiting.get(key);
    if (waiting) return waiting;
    const next = (this.running.get(key) ?? Promise.resolve()).then(() => {
      this.waiting.delete(key);
      return this.task(key);
    });
    const over: Promise<unknown> = next
      .catch(() => {})
      .then(() => this.running.get(key) === over && this.running.delete(key));
    this.waiting.set(key, next);
    this.running.set(key, over);
    return next;
  }
}

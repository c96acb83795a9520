/** Half a tick, so that no frame is much later than it is due. */
const INTERVAL_MS = 8;

/** Gives the time before which it has nothing more to do. */
type Listener = (nowMs: number) => number;

/** One timer for all of a process's running real-time matches. Each works out for itself how many ticks are due. */
export class Ticker {
  private readonly listeners = new Map<Listener, { listener: Listener; dueMs: number }>();
  private timer: NodeJS.Timeout | undefined;

  add(listener: Listener): void {
    this.listeners.set(listener, { listener, dueMs: 0 });
    this.timer ??= setInterval(() => {
      const nowMs = performance.now();
      for (const each of this.listeners.values()) if (each.dueMs <= nowMs) each.dueMs = each.listener(nowMs);
    }, INTERVAL_MS);
  }

  delete(listener: Listener): void {
    this.listeners.delete(listener);
    if (this.listeners.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

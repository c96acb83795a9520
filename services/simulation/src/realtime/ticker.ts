/** Half a tick, so that no frame is much later than it is due. */
const INTERVAL_MS = 8;

/** One timer for all of a process's running real-time matches. Each works out for itself how many ticks are due. */
export class Ticker {
  private readonly listeners = new Set<(nowMs: number) => void>();
  private timer: NodeJS.Timeout | undefined;

  get size(): number {
    return this.listeners.size;
  }

  add(listener: (nowMs: number) => void): void {
    this.listeners.add(listener);
    this.timer ??= setInterval(() => {
      const nowMs = performance.now();
      for (const each of this.listeners) each(nowMs);
    }, INTERVAL_MS);
  }

  delete(listener: (nowMs: number) => void): void {
    this.listeners.delete(listener);
    if (this.listeners.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }
}

import { TICK_MS } from '@ludoteca/engine';

/** Is told the pulse, and gives the next at which it has something to do. */
type Listener = (pulse: number) => number;

/** One timer for all of a process's real-time matches. Its pulse counts ticks by `performance.now()`, so all step together. */
export class Ticker {
  private readonly listeners = new Map<Listener, { listener: Listener; due: number }>();
  private timer: NodeJS.Timeout | undefined;

  add(listener: Listener): void {
    this.listeners.set(listener, { listener, due: 0 });
    this.wind();
  }

  delete(listener: Listener): void {
    this.listeners.delete(listener);
    if (this.listeners.size > 0) return;
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private wind(): void {
    this.timer ??= setTimeout(() => this.beat(), Math.ceil(TICK_MS - (performance.now() % TICK_MS)));
  }

  private beat(): void {
    this.timer = undefined;
    // A timer can fire a millisecond early.
    const pulse = Math.floor((performance.now() + 1) / TICK_MS);
    for (const each of this.listeners.values()) if (each.due <= pulse) each.due = each.listener(pulse);
    if (this.listeners.size > 0) this.wind();
  }
}

import type { Entry, MatchTime, Standing } from '@ludoteca/engine';

/** Match time on this node. It counts by the monotonic clock, so a step of the wall clock costs nobody anything. */
export class MatchClock {
  /** Set once it has stood still for a bot, which puts it behind what the match store makes of it. */
  hasSlipped = false;
  private at: MatchTime = 0;
  /** When it runs on from `at`, by `performance.now()`. Null in a pause, and after the end. */
  private from: number | null = null;
  private isWaiting = false;

  /** `reached` is how far the match has been served, which may be past its last entry. */
  constructor(standing: Standing, reached: MatchTime = 0) {
    this.set(standing, reached, 0);
  }

  now(): MatchTime {
    if (this.from === null || this.isWaiting) return this.at;
    return this.at + Math.floor(Math.max(0, performance.now() - this.from));
  }

  /** For how much longer it is held after an outage. */
  holdMs(): number {
    return this.from === null ? 0 : Math.ceil(Math.max(0, this.from - performance.now()));
  }

  /** Keeps it still while a bot waits for a thread. The next entry's `at` leaves the wait out, as a replay needs. */
  wait(): void {
    this.at = this.now();
    this.isWaiting = true;
  }

  goOn(): void {
    if (!this.isWaiting) return;
    this.isWaiting = false;
    this.hasSlipped = true;
    this.from &&= Math.max(this.from, performance.now());
  }

  /** Call once an entry has brought the match to `standing`. Most entries leave the clock as it is. */
  follow(entry: Entry, standing: Standing): void {
    if (entry.type === 'resumed') this.set(standing, entry.at, entry.holdMs);
    else if (this.from === null || !isInPlay(standing)) this.set(standing, entry.at, 0);
  }

  private set(standing: Standing, reached: MatchTime, holdMs: number): void {
    this.at = isInPlay(standing) ? Math.max(standing.clock.at, reached) : standing.clock.at;
    this.from = isInPlay(standing) ? performance.now() + holdMs : null;
  }
}

function isInPlay({ paused, status }: Standing): boolean {
  return status === 'active' && !paused;
}

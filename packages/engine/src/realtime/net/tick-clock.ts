import { TICK_MS } from '../contract';

/** About two seconds of a race's frames. */
const SAMPLES = 40;
/** The clock runs up to this much fast or slow to close a gap, which nobody notices. */
const MAX_SLEW = 0.06;
/** A wider gap is jumped, or waited out. */
const MAX_DRIFT_TICKS = 10;

/** Where a client should be on the server's timeline, as a smoothly moving number of ticks. */
export class TickClock {
  private position = 0;
  private lastReadMs: number | undefined;
  /** For recent frames, how far the timeline was ahead of this machine's clock when each arrived. */
  private offsetsMs: number[] = [];
  private startsAtMs: number | null = null;

  /** `startsAtMs` is when the timeline will leave this tick, or null while it stands still. */
  reset(tick: number, startsAtMs: number | null): void {
    this.position = tick;
    this.startsAtMs = startsAtMs;
    this.offsetsMs = startsAtMs === null ? [] : [tick * TICK_MS - startsAtMs];
  }

  heard(tick: number, nowMs: number): void {
    if (this.offsetsMs.push(tick * TICK_MS - nowMs) > SAMPLES) this.offsetsMs.shift();
  }

  /** Never goes back, and never past `limit`. */
  read(nowMs: number, leadMs: number, limit: number): number {
    const elapsedTicks = Math.max(0, nowMs - (this.lastReadMs ?? nowMs)) / TICK_MS;
    this.lastReadMs = nowMs;
    if (this.startsAtMs === null) return this.position;
    // The quickest frame says most about the server's clock: jitter and stalls only ever make one later.
    const target = (nowMs + Math.max(...this.offsetsMs) + leadMs) / TICK_MS;
    const gap = target - (this.position + elapsedTicks);
    const slew = Math.sign(gap) * Math.min(Math.abs(gap), elapsedTicks * MAX_SLEW);
    const isAdrift = Math.abs(gap) > MAX_DRIFT_TICKS || nowMs < this.startsAtMs;
    const next = isAdrift ? target : this.position + elapsedTicks + slew;
    this.position = Math.max(this.position, Math.min(next, limit));
    return this.position;
  }
}

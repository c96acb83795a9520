import type { Standing } from '@ludoteca/engine';

/**
 * Keeps match time still while a bot waits for a thread, so that the server's load costs it nothing. The next entry's
 * `at` leaves the wait out, which is all that a replay needs.
 */
export class Hold {
  private heldMs = 0;
  private since: number | null = null;

  begin(): void {
    this.since ??= performance.now();
  }

  end(): void {
    this.heldMs = this.totalMs();
    this.since = null;
  }

  /** An entry has been stored, and accounts for the wait so far. */
  settle(): void {
    this.heldMs = 0;
    if (this.since !== null) this.since = performance.now();
  }

  /** The last entry's standing, with its clock starting later by the wait since. */
  appliedTo(standing: Standing): Standing {
    const heldMs = Math.floor(this.totalMs());
    if (heldMs === 0) return standing;
    return { ...standing, clock: { ...standing.clock, wall: standing.clock.wall + heldMs } };
  }

  private totalMs(): number {
    return this.heldMs + (this.since === null ? 0 : performance.now() - this.since);
  }
}

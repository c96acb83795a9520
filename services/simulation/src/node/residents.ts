import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Kit } from '@ludoteca/service-kit';
import type { HostedMatch } from '../hosting/hosted-match';

/** Moves wait while a slice is swept. */
const SWEEP_SLICE = 200;

/** The matches of one log server that are in this process's memory. */
export class Residents {
  private readonly loaded = new Map<string, HostedMatch>();
  private readonly loading = new Map<string, Promise<HostedMatch>>();

  constructor(private readonly kit: Kit) {}

  /** Callers who ask at the same time share one load. */
  get(id: string, load: () => Promise<HostedMatch>): HostedMatch | Promise<HostedMatch> {
    const known = this.loaded.get(id);
    if (known && !known.isClosed) return known;
    let loading = this.loading.get(id);
    if (!loading) {
      loading = load()
        .then((match) => {
          this.loaded.set(id, match);
          return match;
        })
        .finally(() => this.loading.delete(id));
      this.loading.set(id, loading);
    }
    return loading;
  }

  has(id: string): boolean {
    return this.loaded.has(id) || this.loading.has(id);
  }

  isLive(id: string): boolean {
    return this.loaded.get(id)?.isLive ?? false;
  }

  activeCount(): number {
    let count = 0;
    for (const match of this.loaded.values()) count += Number(match.isLive);
    return count;
  }

  closeAll(): void {
    for (const match of this.loaded.values()) match.close();
    this.loaded.clear();
  }

  /** Lets each match look at who is missing, and at whether it should leave memory. */
  async sweep(): Promise<void> {
    const all = [...this.loaded.values()];
    for (let first = 0; first < all.length; first += SWEEP_SLICE) {
      await this.sweepSlice(all.slice(first, first + SWEEP_SLICE));
      await yieldToOthers();
    }
  }

  private async sweepSlice(matches: readonly HostedMatch[]): Promise<void> {
    const missing = matches.flatMap((match) => match.absences.missingUsers());
    const times = await this.kit.presence.lastSeen(missing);
    const lastSeen = new Map(missing.map((userId, index) => [userId, times[index] ?? 0]));
    for (const match of matches) {
      if (!match.isClosed) this.kit.life.detach('sweep a match', match.sweep(lastSeen));
      else if (this.loaded.get(match.header.id) === match) this.loaded.delete(match.header.id);
    }
  }
}

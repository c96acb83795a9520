import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Kit } from '@ludoteca/service-kit';
import type { Resident } from '../hosting/resident';

/** Moves wait while a slice is swept. */
const SWEEP_SLICE = 200;

/** The matches of one log server that are in this process's memory. */
export class Residents {
  private readonly loaded = new Map<string, Resident>();
  private readonly loading = new Map<string, Promise<Resident>>();

  constructor(private readonly kit: Kit) {}

  /** Callers who ask at the same time share one load. */
  get(id: string, load: () => Promise<Resident>): Resident | Promise<Resident> {
    const known = this.loaded.get(id);
    if (known && !known.match.isClosed) return known;
    let loading = this.loading.get(id);
    if (!loading) {
      loading = load()
        .then((resident) => {
          this.loaded.set(id, resident);
          return resident;
        })
        .finally(() => this.loading.delete(id));
      this.loading.set(id, loading);
    }
    return loading;
  }

  /** Resolves once the match is not being loaded, however that went. */
  async notLoading(id: string): Promise<void> {
    while (this.loading.has(id)) await this.loading.get(id)?.catch(() => {});
  }

  has(id: string): boolean {
    return this.loaded.has(id) || this.loading.has(id);
  }

  isLive(id: string): boolean {
    return this.loaded.get(id)?.match.isLive ?? false;
  }

  all(): Resident[] {
    return [...this.loaded.values()];
  }

  activeCount(): number {
    let count = 0;
    for (const { match } of this.loaded.values()) count += Number(match.isLive);
    return count;
  }

  closeAll(): void {
    for (const resident of this.loaded.values()) resident.close();
    this.loaded.clear();
  }

  /** Lets each match look at who is missing, and at whether it should leave memory. */
  async sweep(): Promise<void> {
    const all = this.all();
    for (let first = 0; first < all.length; first += SWEEP_SLICE) {
      await this.sweepSlice(all.slice(first, first + SWEEP_SLICE));
      await yieldToOthers();
    }
  }

  private async sweepSlice(residents: readonly Resident[]): Promise<void> {
    const missing = residents.flatMap(({ absences }) => absences.missingUsers());
    const times = await this.kit.programs.lastSeen(missing);
    const lastSeen = new Map(missing.map((userId, index) => [userId, times[index] ?? 0]));
    for (const resident of residents) {
      const { isClosed, header } = resident.match;
      if (!isClosed) resident.sweep(lastSeen);
      else if (this.loaded.get(header.id) === resident) this.loaded.delete(header.id);
    }
  }
}

import { type MatchKit, TOMBSTONE_SECONDS } from '@ludoteca/match-store';
import { internal, type JobData, Problem } from '@ludoteca/protocol';
import { callService } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import { announceEnd } from '../hosting/announce';
import type { SimulationNode } from '../node/node';

const SWEEP_EVERY_MS = 5000;
const OVERDUE_MS = 5000;
const SWEEP_BATCH = 100;

/** Announces again any ended match that is slow to reach the archive, and keeps archived ones from coming back. */
export class Settlement {
  constructor(
    private readonly kit: MatchKit,
    private readonly node: SimulationNode,
  ) {
    for (const server of kit.matches.servers.all)
      kit.life.every(SWEEP_EVERY_MS, 'sweep unsettled matches', () => this.sweep(server));
  }

  /** Whether a request is for a match that was played so long ago that its tombstone has gone. If so it gets a new one. */
  async isStale({ matchId, origin, requestedAt = Date.now() }: JobData<'match.requested'>): Promise<boolean> {
    // Only a tournament asks afresh for an id that it has used, when it was down and missed the whole match.
    const mayBeStale = origin.type === 'tournament' || Date.now() - requestedAt > (1000 * TOMBSTONE_SECONDS) / 2;
    if (!mayBeStale || !(await this.isArchived(matchId))) return false;
    return this.kit.matches.settling.markSettled(matchId);
  }

  private async isArchived(id: string): Promise<boolean> {
    try {
      await callService(this.kit.config, internal.archivedFacts, { id });
      return true;
    } catch (error) {
      if (error instanceof Problem && error.status === 404) return false;
      throw error;
    }
  }

  private async sweep(server: Redis): Promise<void> {
    for (const id of await this.kit.matches.settling.takeOverdue(server, OVERDUE_MS, SWEEP_BATCH)) {
      if (await this.kit.jobs.isQueued('stats', 'match.finished', id)) continue;
      await announceEnd(this.kit, (await this.node.open(id)).match);
    }
  }
}

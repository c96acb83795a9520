import { internal, type JobData, Problem } from '@ludoteca/protocol';
import { callService, type Kit } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import type { SimulationNode } from '../node/node';
import * as scripts from '../node/scripts';
import { announceEnd } from './announce';

const SWEEP_EVERY_MS = 2000;
const OVERDUE_MS = 5000;
const SWEEP_BATCH = 100;
const TOMBSTONE_SECONDS = 120;

/** Sees each ended match into the archive, and only then lets go of its log. */
export class Settlement {
  constructor(
    private readonly kit: Kit,
    private readonly node: SimulationNode,
  ) {
    for (const server of kit.logServers.all)
      kit.life.every(SWEEP_EVERY_MS, 'sweep unsettled matches', () => this.sweep(server));
  }

  /** During a backup the log stays, and the sweep brings it round again. */
  async bury(matchId: string): Promise<void> {
    const server = await this.kit.logServers.holderOf(matchId);
    if (server) await scripts.bury(server, matchId, TOMBSTONE_SECONDS);
  }

  /** Whether a request is for a match that was played so long ago that its tombstone has gone. If so it gets a new one. */
  async isStale({ matchId, origin, requestedAt = Date.now() }: JobData<'match.requested'>): Promise<boolean> {
    // Only a tournament asks afresh for an id that it has used, when it was down and missed the whole match.
    const mayBeStale = origin.type === 'tournament' || Date.now() - requestedAt > (1000 * TOMBSTONE_SECONDS) / 2;
    if (!mayBeStale || !(await this.isArchived(matchId))) return false;
    return (await scripts.markSettled(await this.kit.logServers.placeFor(matchId), matchId, TOMBSTONE_SECONDS)) === 1;
  }

  private async isArchived(id: string): Promise<boolean> {
    try {
      await callService(this.kit.config, internal.archivedMatch, { id });
      return true;
    } catch (error) {
      if (error instanceof Problem && error.status === 404) return false;
      throw error;
    }
  }

  private async sweep(server: Redis): Promise<void> {
    for (const id of await scripts.takeOverdue(server, OVERDUE_MS, SWEEP_BATCH)) {
      if (await this.kit.jobs.isQueued('stats', 'match.finished', id)) continue;
      await announceEnd(this.kit, id, (await this.node.open(id)).play);
    }
  }
}

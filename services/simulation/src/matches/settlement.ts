import type { Kit } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import type { SimulationNode } from '../node/node';
import * as scripts from '../node/scripts';
import { announceEnd } from './announce';

const SWEEP_EVERY_MS = 2000;
const OVERDUE_MS = 5000;
const SWEEP_BATCH = 100;
const TOMBSTONE_SECONDS = 60 * 60;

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

  private async sweep(server: Redis): Promise<void> {
    for (const id of await scripts.takeOverdue(server, OVERDUE_MS, SWEEP_BATCH)) {
      if (await this.kit.jobs.isQueued('stats', 'match.finished', id)) continue;
      await announceEnd(this.kit, id, (await this.node.open(id)).play);
    }
  }
}

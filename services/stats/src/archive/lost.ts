import { LOG_VERSION, type MatchLog } from '@ludoteca/engine';
import type { MatchFacts } from '@ludoteca/protocol';
import type { Stats } from '../stats';
import { settledJob } from './settle';

const CHECK_EVERY_MS = 2000;
const BATCH = 500;

/** A match that started, never ended and has no log was lost with its Redis. It is archived as aborted. */
export function watchForLostMatches({ kit, db, outbox }: Stats): void {
  let after = '';
  kit.life.every(CHECK_EVERY_MS, 'look for lost matches', async () => {
    const live = await db.archivedMatch.findMany({
      where: { status: 'active', id: { gt: after } },
      select: { id: true },
      orderBy: { id: 'asc' },
      take: BATCH,
    });
    after = live[BATCH - 1]?.id ?? '';
    const statuses = await kit.matches.statuses(live.map(({ id }) => id));
    const lostIds = live.filter((_, index) => statuses[index] === 'unknown').map(({ id }) => id);
    if (lostIds.length === 0) return;
    await outbox.transaction(async (tx, addJob) => {
      const lost = await tx.archivedMatch.updateManyAndReturn({
        where: { id: { in: lostIds }, status: 'active' },
        data: { status: 'aborted', abortReason: 'lost', endedAt: new Date() },
      });
      for (const match of lost) await addJob('match.settled', settledJob(match, []));
      kit.log.warn({ matches: lost.length }, 'Redis no longer has these matches, so they are aborted');
    });
  });
}

/** All that is known of a lost match, in the shape of a log. Its real seed went with it. */
export function logOfLostMatch(facts: MatchFacts, endedAt: Date): MatchLog {
  return {
    header: { ...facts, version: LOG_VERSION, seed: '0'.repeat(64) },
    entries: [{ type: 'abort', reason: 'lost', at: 0, wall: endedAt.getTime() }],
  };
}

import { LOG_VERSION, type MatchLog } from '@ludoteca/engine';
import type { MatchFacts } from '@ludoteca/protocol';
import type { Stats } from '../stats';
import { settledJob } from './settle';

const LOOK_EVERY_MS = 5000;
/** Matches are gone through when a log server has been emptied, and otherwise this rarely. */
const ACCOUNTED_FOR_SECONDS = 3600;
const BATCH = 500;

export function watchForLostMatches(stats: Stats): void {
  const { kit, db } = stats;
  const { settling } = kit.matches;
  let isUnfinished = true;
  kit.life.every(LOOK_EVERY_MS, 'look for lost matches', async () => {
    if (!isUnfinished && (await settling.isAccountedFor())) return;
    isUnfinished = true;
    // First, so that a server that is emptied meanwhile is noticed too.
    await settling.markAccountedFor(ACCOUNTED_FOR_SECONDS);
    for (let after: string | undefined = ''; after !== undefined; ) {
      const live: { id: string }[] = await db.archivedMatch.findMany({
        where: { status: 'active', id: { gt: after } },
        select: { id: true },
        orderBy: { id: 'asc' },
        take: BATCH,
      });
      await archiveIfLost(
        stats,
        live.map(({ id }) => id),
      );
      after = live[BATCH - 1]?.id;
    }
    isUnfinished = false;
  });
}

/** A match that started, never ended and has no log was lost with its Redis. It is archived as aborted. */
export async function archiveIfLost({ kit, outbox }: Stats, matchIds: readonly string[]): Promise<void> {
  const statuses = await kit.matches.statuses(matchIds);
  const lostIds = matchIds.filter((_, index) => statuses[index] === 'unknown');
  if (lostIds.length === 0) return;
  await outbox.transaction(async (tx, addJob) => {
    const lost = await tx.archivedMatch.updateManyAndReturn({
      where: { id: { in: lostIds }, status: 'active' },
      data: { status: 'aborted', abortReason: 'lost', endedAt: new Date() },
    });
    for (const match of lost) await addJob('match.settled', settledJob(match, []));
    if (lost.length > 0)
      kit.log.warn({ matches: lost.length }, 'Redis no longer has these matches, so they are aborted');
  });
}

/** All that is known of a lost match, in the shape of a log. Its real seed went with it. */
export function logOfLostMatch(facts: MatchFacts, endedAt: Date): MatchLog {
  return {
    header: { ...facts, version: LOG_VERSION, seed: '0'.repeat(64) },
    entries: [{ type: 'abort', reason: 'lost', at: 0, wall: endedAt.getTime() }],
  };
}

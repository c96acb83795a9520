import type { MatchLog, Outcome } from '@ludoteca/engine';
import { api, internal, type MatchFacts, Problem } from '@ludoteca/protocol';
import { type App, auditRecord, notFound, serve } from '@ludoteca/service-kit';
import { recordPlacesOf } from '../boards/read';
import type { Stats } from '../stats';
import { describeArchived, WITH_RESULTS } from './history';
import { logOfLostMatch } from './lost';
import { settledJob } from './settle';
import { spoilerOf } from './spoiler';
import { voidMatch } from './void';

export function serveArchive(app: App, { kit, db, outbox, catalog }: Stats): void {
  serve(app, api.stats.result, async ({ params: { id } }) => {
    const row = await db.archivedMatch.findUnique({ where: { id }, ...WITH_RESULTS });
    if (!row && (await kit.matches.statuses([id]))[0] === 'unknown') throw notFound('match');
    if (!row?.endedAt) return { match: null };
    return { match: { ...(await describeArchived(kit, row)), records: await recordPlacesOf(db, row.participations) } };
  });

  serve(app, internal.archivedFacts, async ({ params: { id } }) => {
    const row = await db.archivedMatch.findUnique({ where: { id } });
    if (!row) throw notFound('match');
    const facts = settledJob(row, []);
    const isWon = facts.outcome?.ranks.some((rank) => rank > 1);
    const log: MatchLog | undefined = row.log && !isWon ? JSON.parse(row.log) : undefined;
    const spoiltBy = log && !facts.outcome ? spoilerOf(catalog, log) : undefined;
    return { ...facts, spoiltBy, entries: log?.entries.length, voided: row.voidedAt !== null };
  });

  // simulation asks only for what Redis does not have, so a match still marked as live here has been lost.
  serve(app, internal.archivedMatch, async ({ params: { id } }) => {
    const row = await db.archivedMatch.findUnique({ where: { id } });
    if (!row) throw notFound('match');
    if (row.agedOutAt)
      throw new Problem(404, 'match-expired', 'This match is old, and the club no longer keeps its log.');
    const log = row.log ? JSON.parse(row.log) : logOfLostMatch(row.facts as MatchFacts, row.endedAt ?? new Date());
    return { log, outcome: (row.outcome ?? undefined) as Outcome | undefined };
  });

  serve(app, api.adminBoards.voidMatch, ({ params: { matchId }, body: { reason }, caller }) =>
    outbox.transaction(async (tx, addJob) => {
      const details = await voidMatch(tx, addJob, kit.config, matchId);
      await addJob(
        'audit.recorded',
        auditRecord(caller, { action: 'match.void', target: { type: 'match', id: matchId }, reason, details }),
      );
    }),
  );
}

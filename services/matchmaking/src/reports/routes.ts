import { api, internal, Problem } from '@ludoteca/protocol';
import { type App, auditRecord, notFound, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { findPlayers } from '../players';
import { newestFirst, rowId } from '../store/rows';
import { describeReports, fileReport } from './reports';

export function serveReports(app: App, lobby: Lobby): void {
  const { kit, db, outbox } = lobby;

  serve(app, api.reports.create, async ({ caller, body }) => ({ id: await fileReport(lobby, caller.id, body) }));

  serve(app, api.adminReports.list, async ({ query }) => {
    const { rows, nextCursor } = await newestFirst(query, ({ where, ...order }) =>
      db.report.findMany({
        where: { ...where, status: query.status, reportedId: query.userId },
        include: { lines: { orderBy: { id: 'asc' } } },
        ...order,
      }),
    );
    return { reports: await describeReports(kit, rows), nextCursor };
  });

  serve(app, internal.reportedMatches, async () => {
    const open = await db.report.groupBy({ by: 'room', where: { status: 'open', room: { startsWith: 'match:' } } });
    return { matchIds: open.flatMap(({ room }) => room?.slice('match:'.length) ?? []) };
  });

  serve(app, api.adminReports.resolve, ({ caller, params, body: { status, reason } }) =>
    outbox.transaction(async (tx, addJob) => {
      const id = rowId(params.id, 'report');
      const report = await tx.report.findUnique({ where: { id } });
      if (!report) throw notFound('report');
      if (report.reportedId === caller.id && caller.role !== 'admin') {
        throw new Problem(403, 'own-report', 'Another member of staff must resolve a report about you.');
      }
      const { count } = await tx.report.updateMany({
        where: { id, status: 'open' },
        data: { status, resolution: reason, resolverId: caller.id, resolvedAt: new Date() },
      });
      if (count === 0) throw new Problem(409, 'already-resolved', 'This report has been resolved already.');
      // It was kept past the deletion of its account only for this.
      if ((await findPlayers(kit, [report.reportedId])).size === 0) await tx.report.delete({ where: { id } });
      const action = status === 'upheld' ? 'report.uphold' : 'report.dismiss';
      const target = { type: 'user', id: report.reportedId };
      await addJob('audit.recorded', auditRecord(caller, { action, target, reason, details: { reportId: params.id } }));
    }),
  );
}

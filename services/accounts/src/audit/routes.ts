import { api } from '@ludoteca/protocol';
import { type App, everyRow, serve } from '@ludoteca/service-kit';
import { csvDownload } from '@ludoteca/service-kit/csv';
import type { Accounts } from '../accounts';
import { audit, searchAudit } from './log';

const COLUMNS = [
  'at',
  'actor.name',
  'actor.id',
  'action',
  'target.type',
  'target.name',
  'target.id',
  'reason',
  'details',
];

export function serveAudit(app: App, { db }: Accounts): void {
  serve(app, api.adminClub.audit, async ({ query }) => {
    const { rows, nextCursor } = await searchAudit(db, query);
    return { entries: rows, nextCursor };
  });
  serve(app, api.adminClub.exportAudit, async ({ caller, query, reply }) => {
    await audit(db, caller, { action: 'audit.export', reason: query.reason });
    return csvDownload(
      reply,
      'audit-log',
      COLUMNS,
      everyRow((page) => searchAudit(db, { ...query, ...page })),
    );
  });
}

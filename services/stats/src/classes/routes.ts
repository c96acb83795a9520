import { Readable } from 'node:stream';
import { api, type ReportRow } from '@ludoteca/protocol';
import { type App, auditRecord, type Caller, groupRunBy, rollOf, serve } from '@ludoteca/service-kit';
import { csvDownload } from '@ludoteca/service-kit/csv';
import type { Stats } from '../stats';
import { type Period, reportOn } from './report';

const COLUMNS = ['real name', 'name', 'played', 'won', 'drawn', 'lost', 'minutes played'];

export function serveClassReports(app: App, { kit, db }: Stats): void {
  async function reportFor(caller: Caller, groupId: string, period: Period): Promise<ReportRow[]> {
    return reportOn(db, await rollOf(kit, await groupRunBy(kit, caller, groupId)), period);
  }

  serve(app, api.groups.report, async ({ caller, params, query }) => ({
    members: await reportFor(caller, params.id, query),
  }));
  serve(app, api.groups.exportReport, async ({ caller, params: { id }, query, reply }) => {
    const rows = await reportFor(caller, id, query);
    const deed = { action: 'group.export-report', target: { type: 'group', id }, reason: null, details: query };
    await kit.jobs.publish('audit.recorded', auditRecord(caller, deed));
    const ladders = [...new Set(rows.flatMap(({ ratings }) => ratings.map(({ game, mode }) => `${game} ${mode}`)))];
    const ratingColumns = ladders.sort().flatMap((ladder) => [`${ladder} rating before`, `${ladder} rating after`]);
    return csvDownload(
      reply,
      'ludoteca-class-report',
      [...COLUMNS, ...ratingColumns],
      Readable.from(rows.map(cellsOf)),
    );
  });
}

function cellsOf({ realName, timePlayedMs, ratings, ...counts }: ReportRow): object {
  return {
    ...counts,
    'real name': realName,
    'minutes played': Math.round(timePlayedMs / 60_000),
    ...Object.fromEntries(
      ratings.flatMap(({ game, mode, before, after }) => [
        [`${game} ${mode} rating before`, before],
        [`${game} ${mode} rating after`, after],
      ]),
    ),
  };
}

import { type Api, type InputOf, type Placing, type Reading, type RosterPreview, requestFor } from '@ludoteca/protocol';
import { type Transport, unreachable } from './transport';

type UserExport = Api['adminUsers']['exportList'];
type AuditExport = Api['adminClub']['exportAudit'];
type ReportExport = Api['groups']['exportReport'];

export interface GroupCsvCalls {
  /** The CSV file, with the byte order mark that Excel needs. */
  exportReport(input: InputOf<ReportExport>): Promise<Blob>;
}

type Upload = { file: BodyInit } & Reading;

export interface RosterCalls {
  preview(input: Upload & { id: string }): Promise<RosterPreview>;
}

export interface UserCsvCalls {
  previewImport(input: Upload & Placing): Promise<RosterPreview>;
  /** The CSV file, with the byte order mark that Excel needs. */
  exportList(input?: InputOf<UserExport>): Promise<Blob>;
}

export interface AuditCsvCalls {
  /** The CSV file, with the byte order mark that Excel needs. */
  exportAudit(input?: InputOf<AuditExport>): Promise<Blob>;
}

export interface TournamentFileCalls {
  download(input: { id: string; file: 'standings.csv' | 'pairings.csv' | 'report.trf' }): Promise<Blob>;
}

export function tournamentFileCalls(transport: Transport): TournamentFileCalls {
  return { download: (input) => download(transport, 'GET /tournaments/{id}/files/{file}', input) };
}

export function userCsvCalls(transport: Transport): UserCsvCalls {
  return {
    previewImport: (input) => preview(transport, '/admin/user-imports/preview', input),
    exportList: (input) => download(transport, 'GET /admin/users.csv', input),
  };
}

export function rosterCalls(transport: Transport): RosterCalls {
  return { preview: (input) => preview(transport, '/groups/{id}/imports/preview', input) };
}

export function groupCsvCalls(transport: Transport): GroupCsvCalls {
  return { exportReport: (input) => download(transport, 'GET /groups/{id}/report.csv', input) };
}

export function auditCsvCalls(transport: Transport): AuditCsvCalls {
  return { exportAudit: (input) => download(transport, 'GET /admin/audit.csv', input) };
}

async function preview(transport: Transport, route: `/${string}`, { file, ...query }: Upload): Promise<RosterPreview> {
  // The file is the body, so the rest goes in the query, as for a GET.
  const { path } = requestFor(`GET ${route}`, query);
  const headers = { 'content-type': 'application/octet-stream' };
  return (await transport.fetch('POST', path, { body: file, headers })).json();
}

async function download(
  transport: Transport,
  endpoint: (UserExport | ReportExport | AuditExport | Api['tournaments']['download'])['endpoint'],
  query?: object,
): Promise<Blob> {
  const { method, path } = requestFor(endpoint, query);
  return (await transport.fetch(method, path)).blob().catch(unreachable);
}

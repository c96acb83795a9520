import { type Api, type InputOf, type ReplyOf, requestFor } from '@ludoteca/protocol';
import { type Transport, unreachable } from './transport';

type UserExport = Api['adminUsers']['exportList'];
type AuditExport = Api['adminClub']['exportAudit'];

export interface UserCsvCalls {
  previewImport(input: { file: BodyInit }): Promise<ReplyOf<Api['adminUsers']['previewImport']>>;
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
    async previewImport({ file }) {
      const headers = { 'content-type': 'application/octet-stream' };
      return (await transport.fetch('POST', '/admin/user-imports/preview', { body: file, headers })).json();
    },
    exportList: (input) => download(transport, 'GET /admin/users.csv', input),
  };
}

export function auditCsvCalls(transport: Transport): AuditCsvCalls {
  return { exportAudit: (input) => download(transport, 'GET /admin/audit.csv', input) };
}

async function download(
  transport: Transport,
  endpoint: (UserExport | AuditExport | Api['tournaments']['download'])['endpoint'],
  query?: object,
): Promise<Blob> {
  const { method, path } = requestFor(endpoint, query);
  return (await transport.fetch(method, path)).blob().catch(unreachable);
}

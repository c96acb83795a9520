import { api, Problem } from '@ludoteca/protocol';
import { type App, problemFrom, serve } from '@ludoteca/service-kit';
import { csvText } from '@ludoteca/service-kit/csv';
import type { Accounts } from '../accounts';
import { checkRows, importUsers } from './import-users';
import { readRoster, tooLong } from './read-roster';

export function serveImports(app: App, accounts: Accounts): void {
  const limits = { rows: accounts.config.LUDOTECA_IMPORT_ROWS, bytes: accounts.config.LUDOTECA_IMPORT_BYTES };

  serve(app, api.adminUsers.previewImport, async ({ body }) => {
    if (!Buffer.isBuffer(body))
      throw new Problem(415, 'unsupported-type', 'Send the file as application/octet-stream.');
    const { rows, ignoredColumns } = readRoster(body, limits);
    return { rows: await checkRows(accounts, rows), ignoredColumns };
  });
  serve(app, api.adminUsers.import, async ({ caller, body, request }) => {
    if (body.rows.length > limits.rows) throw tooLong(limits);
    const rows = await importUsers(accounts, caller, body, (error) => problemFrom(error, request.log));
    return {
      rows,
      sheet: csvText(
        ['name', 'password', 'email'],
        rows.filter(({ error }) => !error),
      ),
    };
  });
}

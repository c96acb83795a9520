import { api, type Imported, type ImportRow, Problem, type Reading, type RosterPreview } from '@ludoteca/protocol';
import { type App, problemFrom, serve, type UserCard } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { classRunBy } from '../groups/pupils';
import { passwordSheet } from '../groups/sign-in-cards';
import { checkRows, type Destination } from './check-rows';
import { importUsers } from './import-users';
import { openReader } from './reader';
import { tooLong } from './sheet';

interface ImportCall {
  caller: UserCard;
  body: { rows: ImportRow[]; reason?: string };
  request: { log: Parameters<typeof problemFrom>[1] };
}

export function serveImports(app: App, accounts: Accounts): void {
  const limits = { rows: accounts.config.LUDOTECA_IMPORT_ROWS, bytes: accounts.config.LUDOTECA_IMPORT_BYTES };
  const read = openReader(accounts.kit, limits);

  async function preview(file: unknown, reading: Reading, to: Destination): Promise<RosterPreview> {
    if (!Buffer.isBuffer(file))
      throw new Problem(415, 'unsupported-type', 'Send the file as application/octet-stream.');
    const { rows, ...layout } = await read(file, reading);
    return { ...layout, rows: (await checkRows(accounts, rows, to)).map(({ row }) => row) };
  }

  async function run({ caller, body, request }: ImportCall, to: Destination): Promise<Imported> {
    if (body.rows.length > limits.rows) throw tooLong();
    const job = { accounts, caller, to, reason: body.reason };
    const rows = await importUsers(job, body.rows, (error) => problemFrom(error, request.log));
    return { rows, sheet: passwordSheet(rows.filter(({ error }) => !error)) };
  }

  serve(app, api.adminUsers.previewImport, ({ body, query }) => preview(body, query, query));
  serve(app, api.adminUsers.import, (call) => run(call, call.body));
  serve(app, api.rosters.preview, async ({ caller, params, body, query }) =>
    preview(body, query, { ownClass: await classRunBy(accounts, caller, params.id) }),
  );
  serve(app, api.rosters.import, async (call) =>
    run(call, { ownClass: await classRunBy(accounts, call.caller, call.params.id) }),
  );
}

import { api, type Table } from '@ludoteca/protocol';
import { type App, auditRecord, pageOf, readCursor, serve } from '@ludoteca/service-kit';
import * as z from 'zod';
import type { Lobby } from '../lobby';
import type { TopicTable } from '../socket/topic';
import { commit } from '../store/change';
import { tell } from '../store/events';
import { ensureHost, isListed, type StoredTable, sendAway, setBot, setReady, stand, viewOf } from './table';
import { placeOf, tableFeeds } from './table-store';
import type { Tables } from './tables';

export function serveTables(app: App, { kit, games }: Lobby, tables: Tables): TopicTable {
  const { store } = tables;
  const listed = async (): Promise<StoredTable[]> => (await store.all()).filter(isListed);
  const overDaysOf = async (userId: string): Promise<Table[]> => (await store.overDaysOf(userId)).map(viewOf);

  serve(app, api.tables.list, async ({ query: { cursor, limit } }) => {
    const last = readCursor(z.string(), cursor);
    const older = (await listed()).filter((table) => last === undefined || placeOf(table) < last).reverse();
    const { rows, nextCursor } = pageOf(older, limit, placeOf);
    return { tables: rows.map(viewOf), nextCursor };
  });
  serve(app, api.tables.create, ({ caller, body }) => tables.create(caller, body));
  serve(app, api.tables.own, async ({ caller }) => ({ table: viewsOf(await store.ofUser(caller.id))[0] ?? null }));
  serve(app, api.tables.daily, async ({ caller }) => ({ tables: await overDaysOf(caller.id) }));
  serve(app, api.tables.get, async ({ caller, params }) => {
    const table = await store.get(params.id);
    await tables.ensureSeen(caller, table);
    return viewOf(table);
  });
  serve(app, api.tables.change, ({ caller, params, body }) => tables.change(caller, params.id, body));
  serve(app, api.tables.join, ({ caller, params, body }) => tables.join(caller, params.id, body.seat));
  serve(app, api.tables.leave, ({ caller, params }) =>
    tables.edit(caller, params.id, (table) => stand(table, caller.id)),
  );
  serve(app, api.tables.ready, ({ caller, params, body }) =>
    tables.edit(caller, params.id, (table) => setReady(table, caller.id, body.ready)),
  );
  serve(app, api.tables.setBot, ({ caller, params, body: { seat, bot } }) =>
    tables.editAsHost(caller, params.id, async (table) => {
      if (bot !== null) games.ensureBot(table.game, bot);
      return setBot(table, seat, bot);
    }),
  );
  serve(app, api.tables.remove, async ({ caller, params: { id, userId } }) => {
    const table = await tables.editAsHost(caller, id, (before) => sendAway(before, userId));
    // This makes their sockets ask again for the table's chat, and be refused.
    await commit(kit.redis, { writes: [tell(userId, { type: 'relations' })] });
    return table;
  });
  serve(app, api.tables.start, async ({ caller, params }) => ({ matchId: await tables.start(caller, params.id) }));
  serve(app, api.tables.close, async ({ caller, params: { id } }) => {
    ensureHost(await store.get(id), caller.id);
    await tables.close(id);
  });
  serve(app, api.adminLobby.closeTable, async ({ caller, params: { id }, body: { reason } }) => {
    const { host, name } = await store.get(id);
    await tables.close(id);
    const record = { action: 'table.close', target: { type: 'user', id: host.id }, reason, details: { name } };
    await kit.jobs.publish('audit.recorded', auditRecord(caller, record));
  });

  return {
    tables: async () => ({ feed: tableFeeds.listed, snapshot: async () => (await listed()).map(viewOf) }),
    'table:': async (_, id) => ({ feed: tableFeeds.one(id), snapshot: async () => viewsOf(await store.find(id)) }),
    'daily-tables': async ({ id }) => ({ feed: tableFeeds.daily(id), snapshot: () => overDaysOf(id) }),
    removals: async ({ id: userId }) => ({
      feed: tableFeeds.removals(userId),
      snapshot: async () =>
        (await store.all()).filter(({ removed }) => removed.includes(userId)).map(({ id }) => ({ id })),
    }),
    'own-table': async ({ id }) => ({
      feed: tableFeeds.own(id),
      snapshot: async () => viewsOf(await store.ofUser(id)),
    }),
  };
}

function viewsOf(table: StoredTable | null): Table[] {
  return table ? [viewOf(table)] : [];
}

import { api, Problem } from '@ludoteca/protocol';
import { type App, decodeUtf8, parseJson, serve } from '@ludoteca/service-kit';
import type { FastifyRequest } from 'fastify';
import type { Accounts } from '../accounts';
import { quotaOf } from './room';
import { type Conditions, deleteSave, getSave, listSaves, putSave } from './saves';

export function serveSaves(app: App, accounts: Accounts): void {
  const { db, config } = accounts;

  serve(app, api.saves.list, async ({ caller, query }) => {
    const saves = await listSaves(db, caller.id);
    return {
      saves: saves.filter(({ game }) => !query.game || game === query.game),
      usedBytes: saves.reduce((total, { bytes }) => total + bytes, 0),
      quotaBytes: quotaOf(config, caller),
    };
  });
  serve(app, api.saves.get, async ({ caller, params, reply }) => {
    const { data, etag } = await getSave(db, { ...params, userId: caller.id });
    reply.type('application/json').header('etag', etag);
    return data;
  });
  serve(app, api.saves.delete, ({ caller, params, request }) =>
    deleteSave(db, { ...params, userId: caller.id }, conditionsOf(request)),
  );

  // A save is kept as it was sent: parsing and writing it again would round long numbers and reorder keys.
  app.register(async (scope) => {
    scope.removeContentTypeParser('application/json');
    scope.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (_: unknown, bytes: Buffer) => bytes);
    serve(scope, api.saves.put, async ({ caller, params, body, request, reply }) => {
      if (Buffer.isBuffer(body) && body.length > config.LUDOTECA_SAVE_BYTES) {
        throw new Problem(413, 'save-too-large', `A save may take at most ${config.LUDOTECA_SAVE_BYTES} bytes.`);
      }
      const text = Buffer.isBuffer(body) ? decodeUtf8(body) : '';
      parseJson(text);
      const save = await putSave(accounts, { ...params, userId: caller.id }, text, conditionsOf(request));
      reply.code(save.revision === 1 ? 201 : 200).header('etag', save.etag);
      return save;
    });
  });
}

function conditionsOf({ headers }: FastifyRequest): Conditions {
  return { ifMatch: headers['if-match'], ifNoneMatch: headers['if-none-match'] };
}

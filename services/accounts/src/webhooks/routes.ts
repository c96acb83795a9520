import { randomBytes } from 'node:crypto';
import type { Transaction, Webhook as WebhookRow } from '@ludoteca/db';
import { api, Problem, type Webhook, webhookDeliverySchema, webhookSchema } from '@ludoteca/protocol';
import { type App, type Caller, notFound, pageOf, readCursor, serve } from '@ludoteca/service-kit';
import * as z from 'zod';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { isPublicOrLocal } from '../errands/addresses';
import { addErrands, wakeCouriers } from '../errands/errands';
import { isForbiddenNumber } from '../errands/post';
import { ping, type WebhookEvent } from './events';

const MAX_WEBHOOKS = 10;

export function serveWebhooks(app: App, accounts: Accounts): void {
  const { db, kit } = accounts;
  const routes = api.adminWebhooks;

  serve(app, routes.list, async () => ({
    webhooks: (await db.webhook.findMany({ orderBy: { id: 'asc' } })).map(webhookOf),
  }));

  serve(app, routes.create, ({ caller, body: { reason, ...settings } }) =>
    db.$transaction(async (tx) => {
      ensureReachable(settings.url);
      if ((await tx.webhook.count()) >= MAX_WEBHOOKS) {
        throw new Problem(409, 'too-many-webhooks', `A club can have ${MAX_WEBHOOKS} webhooks. Remove one first.`);
      }
      const secret = `whsec_${randomBytes(32).toString('base64')}`;
      const row = await tx.webhook.create({ data: { ...settings, secret } });
      return { ...(await audited(tx, caller, 'create', row, reason)), secret };
    }),
  );

  serve(app, routes.change, ({ caller, params: { id }, body: { reason, ...data } }) =>
    db.$transaction(async (tx) => {
      if (data.url) ensureReachable(data.url);
      await tx.webhook.updateMany({ where: { id }, data });
      return audited(tx, caller, 'edit', await getWebhook(tx, id), reason);
    }),
  );

  serve(app, routes.remove, ({ caller, params: { id }, query }) =>
    db.$transaction(async (tx) => {
      await audited(tx, caller, 'remove', await getWebhook(tx, id), query.reason);
      await tx.webhook.deleteMany({ where: { id } });
    }),
  );

  serve(app, routes.test, async ({ caller, params, body }) => {
    const webhook = await getWebhook(db, params.id);
    await audited(db, caller, 'test', webhook, body.reason);
    await ping(accounts, webhook);
  });

  serve(app, routes.deliveries, async ({ params, query: { cursor, limit } }) => {
    const where = { webhookId: (await getWebhook(db, params.id)).id, id: { lt: readCursor(z.string(), cursor) } };
    const found = await db.webhookDelivery.findMany({ where, orderBy: { id: 'desc' }, take: limit + 1 });
    const { rows, nextCursor } = pageOf(found, limit, ({ id }) => id);
    const deliveries = rows.map(({ event, createdAt, ...row }) =>
      webhookDeliverySchema.parse({ ...row, type: (event as WebhookEvent).type, createdAt: createdAt.toISOString() }),
    );
    return { deliveries, nextCursor };
  });

  serve(app, routes.retry, async ({ caller, params: { id }, body }) => {
    await db.$transaction(async (tx) => {
      const where = { id, status: 'failed' };
      const [delivery] = await tx.webhookDelivery.updateManyAndReturn({ where, data: { status: 'pending' } });
      if (!delivery) throw notFound('failed delivery');
      await audited(tx, caller, 'retry', await getWebhook(tx, delivery.webhookId), body.reason);
      await addErrands(tx, [{ kind: 'webhook', refs: [id] }]);
    });
    wakeCouriers(kit, ['webhook']);
  });
}

function ensureReachable(url: string): void {
  if (isForbiddenNumber(new URL(url), isPublicOrLocal)) {
    throw new Problem(422, 'webhook-address-refused', 'A webhook cannot go to a link-local or reserved address.');
  }
}

async function getWebhook(db: Transaction, id: string): Promise<WebhookRow> {
  const row = await db.webhook.findUnique({ where: { id } });
  if (!row) throw notFound('webhook');
  return row;
}

/** Moderators read the audit log, and the rest of a chat's address is its key. */
async function audited(
  tx: Transaction,
  actor: Caller,
  verb: string,
  row: WebhookRow,
  reason?: string,
): Promise<Webhook> {
  const { id, url, topics, forMembers, enabled } = row;
  const details = { host: new URL(url).host, topics, forMembers, enabled };
  await audit(tx, actor, { action: `webhook.${verb}`, target: { type: 'webhook', id }, reason, details });
  return webhookOf(row);
}

function webhookOf(row: WebhookRow): Webhook {
  return webhookSchema.parse({ ...row, createdAt: row.createdAt.toISOString() });
}

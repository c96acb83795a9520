import { api } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { deadLink } from '../auth/links';
import { askToConfirm, confirmAddress } from './confirmation';

/** What a mailbox posts to unsubscribe (RFC 8058). Its one field says nothing that the address does not. */
const FORM_TYPES = ['application/x-www-form-urlencoded', 'multipart/form-data'];

export async function serveMail(app: App, accounts: Accounts): Promise<void> {
  const { db } = accounts;
  const { notices } = api;
  serve(app, notices.askToConfirmEmail, ({ caller, body }) => askToConfirm(accounts, caller, body));
  serve(app, notices.confirmEmail, ({ body }) => confirmAddress(db, body.token));

  // A GET changes nothing, because mail filters follow every link.
  serve(app, notices.unsubscribePage, async ({ params, reply }) => {
    reply.header('location', `/email/stop#${encodeURIComponent(params.token)}`);
  });
  await app.register(async (scope) => {
    scope.addContentTypeParser(FORM_TYPES, { parseAs: 'buffer' }, async () => undefined);
    serve(scope as App, notices.unsubscribe, async ({ params }) => {
      const where = { unsubscribeToken: params.token };
      if ((await db.contact.updateMany({ where, data: { digest: 'off' } })).count === 0) throw deadLink();
    });
  });
}

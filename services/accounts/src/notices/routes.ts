import { api, DIGESTS, type NoticeSettings } from '@ludoteca/protocol';
import { type App, type Caller, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { originOf } from '../auth/visitor';
import { pushKeys } from '../push/push';
import { subscribe } from '../push/subscriptions';
import { getUser } from '../users/rows';
import { changeContact, confirmedAddress, contactOf, mayBeReached, topicsOf } from './contacts';
import { inboxOf, markRead } from './inbox';

export function serveNotices(app: App, accounts: Accounts): void {
  const { db, config } = accounts;
  const { notices } = api;
  serve(app, notices.list, async ({ caller }) => ({ notifications: await inboxOf(accounts, caller) }));
  serve(app, notices.read, ({ caller, body }) => markRead(accounts, caller.id, body.ids));

  serve(app, notices.settings, ({ caller }) => settingsOf(accounts, caller));
  serve(app, notices.changeSettings, async ({ caller, body }) => {
    await changeContact(db, caller.id, body);
    return settingsOf(accounts, caller);
  });

  serve(app, notices.startPush, ({ caller, body, request }) => subscribe(db, caller, body, originOf(config, request)));
  serve(app, notices.stopPush, ({ caller }) =>
    db.pushSubscription.deleteMany({ where: { signInId: caller.signInId } }),
  );
}

async function settingsOf({ db, config }: Accounts, caller: Caller): Promise<NoticeSettings> {
  const user = await getUser(db, caller.id);
  const contact = await contactOf(db, caller.id);
  const subscription = await db.pushSubscription.findUnique({ where: { signInId: caller.signInId } });
  const addressStatus = confirmedAddress(user, contact) ? 'confirmed' : user.email ? 'unconfirmed' : 'no-address';
  return {
    allowed: mayBeReached(caller),
    push: {
      topics: topicsOf(contact, 'push'),
      key: (await pushKeys(db)).publicKey,
      endpoint: subscription?.endpoint ?? null,
    },
    email: {
      topics: topicsOf(contact, 'email'),
      status: config.LUDOTECA_SMTP_URL ? addressStatus : 'off',
      address: user.email,
      digest: DIGESTS.find((digest) => digest === contact.digest) ?? 'off',
    },
  };
}

import { api } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { confirmed, isConfirmed } from '../auth/proof';
import { getUser } from '../users/rows';
import { claimAccount, join, sendCode } from './arrival';
import { identityOf, takesPassword, unlink } from './identities';
import { leaveForProvider, redirectUriOf, returnFromProvider } from './round-trip';
import { putProvider, ssoStatus } from './settings';

export function serveSso(app: App, accounts: Accounts): void {
  const { db, config } = accounts;
  serve(app, api.sso.begin, async ({ reply, body }) => ({ url: await leaveForProvider(accounts, reply, body) }));
  serve(app, api.sso.return, ({ reply, body }) => returnFromProvider(accounts, reply, body.query));
  serve(app, api.sso.sendCode, ({ reply, body }) => sendCode(accounts, reply, body));
  serve(app, api.sso.join, ({ reply, body }) => join(accounts, reply, body));
  serve(app, api.sso.claim, ({ reply, body }) => claimAccount(accounts, reply, body));

  serve(app, api.sso.identities, async ({ caller }) => {
    const user = await getUser(db, caller.id);
    const identity = await identityOf(db, caller.id);
    const stored = user.passwordHash === null ? ('none' as const) : ('set' as const);
    return {
      password: (await takesPassword(db, user)) ? stored : ('off' as const),
      provider: identity && { email: identity.email, linkedAt: identity.linkedAt.toISOString() },
      confirmed: await isConfirmed(accounts, caller),
    };
  });
  serve(app, api.sso.unlink, (call) => confirmed(accounts, call, unlink));

  serve(app, api.adminSso.get, ({ request }) => ssoStatus(db, redirectUriOf(config, request)));
  serve(app, api.adminSso.put, async ({ caller, body, request }) => {
    await putProvider(accounts, caller, body);
    return ssoStatus(db, redirectUriOf(config, request));
  });
}

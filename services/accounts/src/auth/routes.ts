import { api, internal, type SignedIn } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { FastifyReply } from 'fastify';
import type { Accounts } from '../accounts';
import { editUser } from '../users/edit';
import { logIn } from './login';
import { admitGuest, register } from './registration';
import { requestReset, resetPassword } from './reset';
import { createAdmin, setUp, setUpToken } from './set-up';
import { setSignInCookie, visitorOf } from './visitor';

export function serveAuth(app: App, accounts: Accounts): void {
  serve(app, api.auth.guest, async ({ request, reply }) =>
    withCookie(reply, await admitGuest(accounts, visitorOf(request))),
  );
  serve(app, api.auth.register, async ({ request, reply, body }) =>
    withCookie(reply, await register(accounts, visitorOf(request), body)),
  );
  serve(app, api.auth.login, async ({ request, reply, body }) =>
    withCookie(reply, await logIn(accounts, visitorOf(request), body)),
  );
  serve(app, api.auth.setUp, async ({ request, reply, body }) =>
    withCookie(reply, await setUp(accounts, visitorOf(request), body)),
  );
  serve(app, api.auth.logout, async ({ caller, reply }) => {
    if (caller) await editUser(accounts, caller.id, (edit) => edit.endSignIns({ id: caller.signInId }));
    setSignInCookie(reply, null);
  });

  serve(app, api.auth.requestReset, ({ request, body }) =>
    requestReset(accounts, visitorOf(request), body.nameOrEmail),
  );
  serve(app, api.auth.reset, ({ body }) => resetPassword(accounts, body.token, body.password));

  serve(app, internal.setUpToken, async () => ({ token: await setUpToken(accounts) }));
  serve(app, internal.createAdmin, ({ body }) => createAdmin(accounts, body));
}

function withCookie(reply: FastifyReply, signedIn: SignedIn): SignedIn {
  setSignInCookie(reply, signedIn.token);
  return signedIn;
}

import { api, Problem } from '@ludoteca/protocol';
import { type App, type Caller, limitRate, notFound, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { checkEmail, hashNewPassword, nameRules } from '../auth/credentials';
import { revokeLinks } from '../auth/links';
import { confirmed } from '../auth/proof';
import { createApiToken, listSignIns, signOutOtherDevices } from '../auth/sign-ins';
import { beginTwoFactor, confirmTwoFactor, disableTwoFactor } from '../auth/two-factor';
import { setSignInCookie } from '../auth/visitor';
import { ensureTakesPassword } from '../sso/identities';
import { deleteUser } from '../users/deletion';
import { editUser } from '../users/edit';
import { checkName } from '../users/names';
import { personalData } from '../users/personal-data';
import { getUser } from '../users/rows';
import { accountOf, userOf } from '../users/views';
import { serveHolidays } from './holidays';
import { serveSettings } from './settings';

export function serveMe(app: App, accounts: Accounts): void {
  serveProfile(app, accounts);
  serveSettings(app, accounts);
  serveHolidays(app, accounts);
  serveSecurity(app, accounts);
  servePrivacy(app, accounts);
}

function ensureNotPupil({ pupil }: Caller): void {
  if (pupil) throw new Problem(403, 'ask-your-leader', 'A pupil cannot change this. Ask your class’s leader.');
}

function serveProfile(app: App, accounts: Accounts): void {
  const { db, kit, config } = accounts;
  // From the mirror, so that the site still knows its players while Postgres is away.
  serve(app, api.me.get, async ({ caller }) => userOf(caller));
  serve(app, api.me.account, async ({ caller }) => accountOf(await getUser(db, caller.id)));

  serve(app, api.me.rename, async ({ caller, body }) => {
    ensureNotPupil(caller);
    const name = checkName(body.name, await nameRules(accounts));
    return editUser(accounts, caller.id, async (edit) => {
      await edit.update({ name });
      // After the update, so that trying a name that is taken costs nothing.
      await limitRate(kit.redis, caller.id, {
        max: config.LUDOTECA_RENAMES_PER_DAY,
        perSeconds: 86_400,
        of: 'renames',
      });
      return userOf(edit.user);
    });
  });
  serve(app, api.me.changeEmail, (call) => {
    ensureNotPupil(call.caller);
    const email = checkEmail(call.body.email);
    return confirmed(accounts, call, async (edit) => {
      await edit.update({ email });
      await revokeLinks(edit.tx, edit.user.id);
    });
  });
  serve(app, api.me.becomeBot, (call) =>
    confirmed(accounts, call, async (edit) => {
      ensureNotPupil(call.caller);
      await edit.update({ bot: true });
      return userOf(edit.user);
    }),
  );
}

function serveSecurity(app: App, accounts: Accounts): void {
  serve(app, api.me.changePassword, (call) =>
    confirmed(accounts, call, async (edit) => {
      await ensureTakesPassword(edit.tx, edit.user);
      await edit.update({ passwordHash: await hashNewPassword(accounts, call.body.newPassword) });
      await revokeLinks(edit.tx, edit.user.id);
      await signOutOtherDevices(edit, call.caller.signInId);
    }),
  );

  serve(app, api.signIns.list, async ({ caller }) => ({
    signIns: await listSignIns(accounts.db, caller.id, caller.signInId),
  }));
  serve(app, api.signIns.end, ({ caller, params }) =>
    editUser(accounts, caller.id, async (edit) => {
      if ((await edit.endSignIns({ id: params.id })) === 0) throw notFound('sign-in');
    }),
  );
  serve(app, api.signIns.endOthers, ({ caller }) =>
    editUser(accounts, caller.id, (edit) => signOutOtherDevices(edit, caller.signInId)),
  );
  serve(app, api.signIns.createToken, (call) =>
    confirmed(accounts, call, (edit) => createApiToken(edit, call.body.label)),
  );

  serve(app, api.twoFactor.begin, (call) => confirmed(accounts, call, beginTwoFactor));
  serve(app, api.twoFactor.confirm, ({ caller, body }) =>
    editUser(accounts, caller.id, (edit) => confirmTwoFactor(edit, body.code, caller.signInId)),
  );
  serve(app, api.twoFactor.disable, (call) =>
    confirmed(accounts, call, (edit) => disableTwoFactor(edit, call.body.code)),
  );
}

function servePrivacy(app: App, accounts: Accounts): void {
  const { kit, config } = accounts;
  serve(app, api.me.data, async ({ caller, reply }) => {
    await limitRate(kit.redis, caller.id, {
      max: config.LUDOTECA_DOWNLOADS_PER_HOUR,
      perSeconds: 3600,
      of: 'downloads',
    });
    const data = await personalData(accounts, caller.id);
    reply.header('content-disposition', 'attachment; filename="ludoteca-data.json"');
    return data;
  });
  serve(app, api.me.delete, async (call) => {
    ensureNotPupil(call.caller);
    await (call.caller.guest ? editUser(accounts, call.caller.id, deleteUser) : confirmed(accounts, call, deleteUser));
    setSignInCookie(call.reply, null);
  });
}

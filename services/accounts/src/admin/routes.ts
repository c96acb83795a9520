import type { User } from '@ludoteca/db';
import { api, type ManagedUser } from '@ludoteca/protocol';
import { type App, type Caller, everyRow, serve } from '@ludoteca/service-kit';
import { csvDownload } from '@ludoteca/service-kit/csv';
import type { Accounts } from '../accounts';
import { audit } from '../audit/log';
import { nameRules } from '../auth/credentials';
import { handOutResetLink } from '../auth/reset';
import { listSignIns } from '../auth/sign-ins';
import { TWO_FACTOR_OFF } from '../auth/two-factor';
import { originOf } from '../auth/visitor';
import { notForPupils } from '../groups/access';
import { protect, release } from '../groups/protection';
import { post, readLedger } from '../points/ledger';
import { getSave, listSaves } from '../saves/saves';
import { liftBan } from '../users/bans';
import { deleteUser } from '../users/deletion';
import { checkName } from '../users/names';
import { personalData } from '../users/personal-data';
import { getUser } from '../users/rows';
import { findUsers } from '../users/search';
import { managedUserOf } from '../users/views';
import { ban, changeRole, ensureMember, moderate, mute } from './moderation';

const routes = api.adminUsers;
const COLUMNS = [
  'id',
  'name',
  'email',
  'role',
  'guest',
  'bot',
  'points.spendable',
  'ban.reason',
  'createdAt',
  'lastSeenAt',
  'pupil.realName',
];

export function serveAdminUsers(app: App, accounts: Accounts): void {
  serveReading(app, accounts);
  serveModeration(app, accounts);
  serveAdministration(app, accounts);
}

/** With the last request from Redis, which is ahead of Postgres. Only admins see email addresses. */
async function shownTo(caller: Caller, { kit }: Accounts, users: User[]): Promise<(user: User) => ManagedUser> {
  const times = await kit.presence.lastSeen(users.map(({ id }) => id));
  return (user) =>
    managedUserOf({
      ...user,
      email: caller.role === 'admin' ? user.email : null,
      lastSeenAt: new Date(Math.max(user.lastSeenAt.getTime(), times[users.indexOf(user)] ?? 0)),
    });
}

function serveReading(app: App, accounts: Accounts): void {
  const { db } = accounts;
  serve(app, routes.list, async ({ caller, query }) => {
    const { rows, nextCursor } = await findUsers(db, query);
    return { users: rows.map(await shownTo(caller, accounts, rows)), nextCursor };
  });
  serve(app, routes.get, async ({ caller, params: { id } }) => {
    const [user, signIns, saves] = await Promise.all([
      getUser(db, id),
      listSignIns(db, id, caller.signInId),
      listSaves(db, id),
    ]);
    const show = await shownTo(caller, accounts, [user]);
    return { ...show(user), signIns, saves };
  });
  serve(app, routes.ledger, ({ params, query }) => readLedger(db, params.id, query));

  serve(app, routes.save, async ({ caller, params: { id, game, slot }, query: { reason } }) => {
    const { data } = await getSave(db, { userId: id, game, slot });
    await audit(db, caller, {
      action: 'user.view-save',
      target: { type: 'user', id },
      reason,
      details: { game, slot },
    });
    return { data: JSON.parse(data) };
  });
  serve(app, routes.data, async ({ caller, params: { id }, body: { reason } }) => {
    const data = await personalData(accounts, id);
    await audit(db, caller, { action: 'user.export', target: { type: 'user', id }, reason });
    return data;
  });
  serve(app, routes.exportList, async ({ caller, query, reply }) => {
    await audit(db, caller, { action: 'users.export', reason: query.reason, details: { filter: query.filter } });
    const users = everyRow(async (page) => {
      const { rows, nextCursor } = await findUsers(db, { ...query, ...page });
      return { rows: rows.map(managedUserOf), nextCursor };
    });
    return csvDownload(reply, 'users', COLUMNS, users);
  });
}

function serveModeration(app: App, accounts: Accounts): void {
  serve(app, routes.rename, async (call) => {
    const name = checkName(call.body.name, await nameRules(accounts));
    await moderate(accounts, call, 'user.rename', (edit) => {
      ensureMember(edit);
      return edit.update({ name });
    });
  });
  serve(app, routes.mute, (call) => moderate(accounts, call, 'user.mute', (edit) => mute(edit, call.body)));
  serve(app, routes.unmute, (call) =>
    moderate(accounts, call, 'user.unmute', (edit) => edit.update({ mutedUntil: null })),
  );
  serve(app, routes.ban, (call) => moderate(accounts, call, 'user.ban', (edit) => ban(edit, call.caller, call.body)));
  serve(app, routes.unban, (call) => moderate(accounts, call, 'user.unban', liftBan));
  serve(app, routes.signOut, (call) => moderate(accounts, call, 'user.sign-out', (edit) => edit.endSignIns()));
}

function serveAdministration(app: App, accounts: Accounts): void {
  serve(app, routes.resetLink, (call) =>
    moderate(accounts, call, 'user.reset-link', (edit) => {
      ensureMember(edit);
      return handOutResetLink(edit, originOf(accounts.config, call.request));
    }),
  );
  serve(app, routes.removeTwoFactor, (call) =>
    moderate(accounts, call, 'two-factor.remove', (edit) => edit.update(TWO_FACTOR_OFF)),
  );
  serve(app, routes.changeRole, (call) =>
    moderate(accounts, call, 'user.role', (edit) => {
      if (edit.user.pupil && call.body.role !== 'player') throw notForPupils();
      return changeRole(edit, call.body.role);
    }),
  );
  serve(app, routes.protect, (call) => moderate(accounts, call, 'user.protect', protect));
  serve(app, routes.release, (call) => moderate(accounts, call, 'user.release', release));
  serve(app, routes.adjustPoints, (call) => {
    const { amount } = call.body;
    return moderate(accounts, call, 'user.points', ({ tx, user }) =>
      post(tx, user, { kind: 'adjustment', amount, earned: amount }),
    );
  });
  serve(app, routes.delete, (call) => moderate(accounts, call, 'user.delete', deleteUser));
}

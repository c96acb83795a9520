import { api, internal } from '@ludoteca/protocol';
import { type App, notFound, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { findByName } from './rows';
import { suggestUsers } from './suggestions';
import { userOf } from './views';

export function serveUsers(app: App, accounts: Accounts): void {
  const { db } = accounts;
  serve(app, api.friends.search, async ({ caller, query }) => ({
    users: (await suggestUsers(accounts, caller, query.search)).map(({ id, name, bot }) => ({ id, name, bot })),
  }));
  serve(app, internal.userNamed, async ({ params }) => {
    const user = await findByName(db, params.name);
    if (!user) throw notFound('user');
    return userOf(user);
  });
}

import { api, internal } from '@ludoteca/protocol';
import { type App, notFound, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { findByName } from './rows';
import { findMembersByName } from './search';
import { banOf, userOf } from './views';

const SUGGESTIONS = 20;

export function serveUsers(app: App, { db }: Accounts): void {
  serve(app, api.friends.search, async ({ query }) => {
    const { rows } = await findMembersByName(db, { ...query, filter: 'all', limit: SUGGESTIONS });
    return { users: rows.filter((user) => !banOf(user)).map(({ id, name, bot }) => ({ id, name, bot })) };
  });
  serve(app, internal.userNamed, async ({ params }) => {
    const user = await findByName(db, params.name);
    if (!user) throw notFound('user');
    return userOf(user);
  });
}

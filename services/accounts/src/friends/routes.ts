import { api, internal } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { Accounts } from '../accounts';
import { befriend, friendIds, listFriends, unfriend } from './friendships';

export function serveFriends(app: App, accounts: Accounts): void {
  serve(app, api.friends.list, ({ caller }) => listFriends(accounts, caller.id));
  serve(app, api.friends.add, async ({ caller, params }) => ({
    status: await befriend(accounts, caller.id, params.userId),
  }));
  serve(app, api.friends.remove, ({ caller, params }) => unfriend(accounts, caller.id, params.userId));

  serve(app, internal.friends, async ({ params }) => ({ userIds: await friendIds(accounts.db, params.userId) }));
  serve(app, internal.endFriendship, ({ params }) => unfriend(accounts, params.userId, params.otherId));
}

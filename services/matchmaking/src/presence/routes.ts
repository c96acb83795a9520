import { api, type FriendPresence, internal, type LobbyPlayer } from '@ludoteca/protocol';
import { type App, callService, classmatesOf, isSheltered, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { findPlayers } from '../players';
import type { Feeds } from '../socket/feeds';
import type { TopicTable, TopicView } from '../socket/topic';
import { heldBy } from '../starts/claims';
import { openOnlineList } from './online-list';
import { presenceFeed } from './presence';

export function servePresence(app: App, lobby: Lobby, feeds: Feeds): TopicTable {
  const { kit, presence } = lobby;
  const onlineList = openOnlineList(lobby, feeds);
  const playersOf = async (ids: string[]): Promise<LobbyPlayer[]> => [...(await findPlayers(kit, ids)).values()];
  const onlineOf = (ids: string[]): TopicView<LobbyPlayer> => ({
    feed: ids.map(presenceFeed),
    snapshot: async () => playersOf(await presence.onlineAmong(ids)),
  });
  // The club's list is a sample, which might hold none of the few whom a sheltered pupil may see.
  serve(app, api.lobby.online, async ({ caller }) => ({
    players: await playersOf(
      await (isSheltered(caller) ? presence.onlineAmong(await classmatesOf(kit, caller)) : presence.sample()),
    ),
  }));
  serve(app, api.lobby.friends, async ({ caller }) => ({ friends: await friendsPresence(lobby, caller.id) }));
  return {
    online: async (caller) => (isSheltered(caller) ? onlineOf(await classmatesOf(kit, caller)) : onlineList),
    friends: async ({ id }) => onlineOf(await friendsOf(lobby, id)),
  };
}

async function friendsOf({ kit }: Lobby, userId: string): Promise<string[]> {
  return (await callService(kit.config, internal.friends, { userId })).userIds;
}

async function friendsPresence(lobby: Lobby, userId: string): Promise<FriendPresence[]> {
  const { kit, presence } = lobby;
  const ids = await friendsOf(lobby, userId);
  const online = new Set(await presence.onlineAmong(ids));
  const matchIds = await heldBy(kit, ids);
  return Promise.all(
    ids.map(async (id, index): Promise<FriendPresence> => {
      const matchId = matchIds[index];
      if (!matchId) return { id, status: online.has(id) ? 'online' : 'offline', matchId: null };
      const isPublic = (await kit.matches.header(matchId))?.visibility === 'public';
      return { id, status: 'playing', matchId: isPublic ? matchId : null };
    }),
  );
}

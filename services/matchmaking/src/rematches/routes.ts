import { api } from '@ludoteca/protocol';
import { type App, isPlayStopped, serve } from '@ludoteca/service-kit';
import type { Lobby } from '../lobby';
import { limitRequests } from '../players';
import type { TopicTable } from '../socket/topic';
import { noteAsker } from '../starts/devices';
import { type Rematches, rematchFeed } from './rematches';

export function serveRematches(app: App, lobby: Lobby, rematches: Rematches): TopicTable {
  serve(app, api.rematches.get, async ({ caller, params }) => {
    const match = await rematches.matchOf(caller.id, params.id);
    const absence = isPlayStopped(caller) ? ('play-stopped' as const) : await rematches.absenceFrom(match, caller.id);
    return { ...(await rematches.get(params.id)), absence };
  });
  serve(app, api.rematches.agree, async ({ caller, params }) => {
    await limitRequests(lobby.kit, caller.id);
    await noteAsker(lobby.kit.redis, caller, 'rematch');
    return rematches.agree(caller.id, params.id);
  });
  serve(app, api.rematches.decline, ({ caller, params }) => rematches.decline(caller.id, params.id));
  return {
    async 'rematch:'(caller, id) {
      await rematches.matchOf(caller.id, id);
      return { feed: rematchFeed(id), snapshot: async () => [await rematches.get(id)] };
    },
  };
}

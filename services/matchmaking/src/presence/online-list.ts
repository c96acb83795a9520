import { isDeepStrictEqual } from 'node:util';
import type { LobbyPlayer } from '@ludoteca/protocol';
import type { Lobby } from '../lobby';
import { findPlayers } from '../players';
import type { Feeds } from '../socket/feeds';
import type { TopicView } from '../socket/topic';
import { BUSY, IDLE, sweeper } from '../store/sweeper';

const FEED = 'online-list';
const REFRESH_EVERY_MS = 500;
const SMALLEST_SAMPLE = 20;

/** Past its size the list shrinks as the club grows, so that it costs no more to tell everyone when all of it leaves. */
function roomFor(online: number, size: number): number {
  return Math.min(size, Math.max(SMALLEST_SAMPLE, Math.floor(size ** 2 / online)));
}

/**
 * The `online` topic of this copy: everyone in a small club, and a sample of a large one. Whoever is listed stays until
 * they leave, so the list changes no faster as the club grows. Telling everyone of every arrival would be quadratic.
 */
export function openOnlineList({ kit, presence }: Lobby, feeds: Feeds): TopicView<LobbyPlayer> {
  const size = kit.config.LUDOTECA_ONLINE_LIST_SIZE;
  let listed = new Map<string, LobbyPlayer>();

  sweeper(kit, REFRESH_EVERY_MS, 'refresh the list of who is online', async () => {
    const ids = new Set([...(await presence.onlineAmong([...listed.keys()])), ...(await presence.sample())]);
    const players = await findPlayers(kit, [...ids].slice(0, roomFor(await presence.count(), size)));
    const earlier = listed;
    listed = players;
    for (const id of earlier.keys()) if (!players.has(id)) feeds.emit(FEED, { type: 'remove', id });
    for (const item of players.values()) {
      if (!isDeepStrictEqual(item, earlier.get(item.id))) feeds.emit(FEED, { type: 'put', item });
    }
    return ids.size > 0 ? BUSY : IDLE;
  });
  return { feed: FEED, snapshot: async () => [...listed.values()] };
}

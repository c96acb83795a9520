import { openStorage, type Storage } from '@ludoteca/service-kit/database';
import type { LobbyKit } from './config';
import { Games } from './games';
import { Ignores } from './ignores/ignores';
import { Presence } from './presence/presence';
import { Starter } from './starts/starter';
import { Keeper } from './store/keeper';

/** What every feature of the service stands on. */
export interface Lobby extends Storage {
  kit: LobbyKit;
  games: Games;
  starter: Starter;
  presence: Presence;
  ignores: Ignores;
  keeper: Keeper;
}

export async function openLobby(kit: LobbyKit): Promise<Lobby> {
  const storage = openStorage(kit);
  const games = await Games.load(kit);
  const ignores = new Ignores(kit, storage.db);
  return {
    ...storage,
    kit,
    games,
    starter: new Starter(kit, games, ignores),
    presence: await Presence.open(kit),
    ignores,
    keeper: new Keeper(kit, storage.db),
  };
}

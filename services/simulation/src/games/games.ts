import { loadCatalog } from '@ludoteca/catalog';
import { loadGameServer } from '@ludoteca/catalog/server';
import type { Game, GameServer } from '@ludoteca/engine';

export interface InstalledGame {
  game: Game;
  server: GameServer;
}

export type Games = ReadonlyMap<string, InstalledGame>;

export async function loadGames(testGames: boolean): Promise<Games> {
  const catalog = await loadCatalog({ testGames });
  return new Map(
    await Promise.all(
      [...catalog].map(async ([id, game]) => [id, { game, server: await loadGameServer(id) }] as const),
    ),
  );
}

import type { Game } from '@ludoteca/engine';
import { withDailyMode } from './daily-mode';
import { GAME_IDS, TEST_GAME_IDS } from './games';

export { GAME_IDS, TEST_GAME_IDS };

export type Catalog = ReadonlyMap<string, Game>;

export function isGameId(id: string): boolean {
  return GAME_IDS.includes(id) || TEST_GAME_IDS.includes(id);
}

/** Bundlers turn this import into one lazy chunk per game, so a browser fetches only the game that it shows. */
export async function loadGame(id: string): Promise<Game> {
  if (!isGameId(id)) throw new Error(`There is no game "${id}". The games are ${GAME_IDS.join(', ')}.`);
  return (await import(`../../games/${id}/rules/index.ts`)).default;
}

/** The games as the club offers them. */
export async function loadCatalog({ testGames = false } = {}): Promise<Catalog> {
  const games = await Promise.all([...GAME_IDS, ...(testGames ? TEST_GAME_IDS : [])].map(loadGame));
  return new Map(games.map((game) => [game.id, withDailyMode(game)]));
}

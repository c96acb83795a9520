import { GAME_IDS } from './games';

/** What a game is called in a language, for a server that writes to people. A game without messages goes by its id. */
export async function loadGameName(id: string, language: string): Promise<string> {
  if (!GAME_IDS.includes(id)) return id;
  return (await import(`../../games/${id}/messages/${language}.json`)).default.name;
}

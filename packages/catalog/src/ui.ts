import type { GameUi } from '@ludoteca/ui/game';
import { GAME_IDS } from './games';

export async function loadGameUi(id: string): Promise<GameUi> {
  if (!GAME_IDS.includes(id)) throw new Error(`There is no game "${id}".`);
  return (await import(`../../games/${id}/ui/index.ts`)).default;
}

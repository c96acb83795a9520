import type { GameServer } from '@ludoteca/engine';
import { isGameId } from './index';

export async function loadGameServer(id: string): Promise<GameServer> {
  if (!isGameId(id)) throw new Error(`There is no game "${id}".`);
  return (await import(`../../games/${id}/server/index.ts`)).default;
}

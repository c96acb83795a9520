import { type GameCode, runOnce, type ServerSource } from './open';
import { loadShipped } from './shipped';

/** Names a game's code to a thread, which has no catalog of its own. Only an installed game has a `source`. */
export interface WhichCode {
  game: string;
  source?: ServerSource;
}

export async function loadCode({ game, source }: WhichCode): Promise<GameCode> {
  return source ? runOnce(source) : loadShipped(game);
}

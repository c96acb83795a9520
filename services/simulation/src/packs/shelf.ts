import { builtInPacks, type PackRef, type ReadPack, type Refusal } from '@ludoteca/engine';
import type { Games } from '../games/games';

/** The packs that matches can use. */
export class PackShelf {
  constructor(private readonly games: Games) {}

  /** The packs for a new match's header. */
  async refsFor(game: string, options: unknown): Promise<PackRef[] | Refusal> {
    const server = this.games.get(game)?.server;
    return server?.packs ? server.packs.choose((await builtInPacks(server)).refs, options) : [];
  }

  reader(game: string): ReadPack {
    return async (ref) => (await builtInPacks(this.games.get(game)?.server ?? {})).readPack(ref);
  }
}

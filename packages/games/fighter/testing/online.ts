import { builtInPacks, createHeader, fastRandom, loadWorld, type Pilot, seedFrom, type World } from '@ludoteca/engine';
import game from '../rules';
import type { Assets } from '../rules/assets';
import type { Options } from '../rules/options';
import type { Fight } from '../rules/state';
import server from '../server';

export const ROUGH_LINK = { roundTripMs: 150, jitterMs: 30 };

export async function botWorld(options: Partial<Options>, seed: number): Promise<World<Fight, Assets>> {
  const { refs, readPack } = await builtInPacks(server);
  const seats = [0, 1].map(() => ({ type: 'bot', bot: 'hard' }) as const);
  const header = createHeader(game, { options, seats, packs: refs, seed: seedFrom(seed) });
  return (await loadWorld(game, header, readPack)) as World<Fight, Assets>;
}

export function hardPilots({ assets, seed }: World<Fight, Assets>): Pilot<Fight>[] {
  return [0, 1].map((seat) => server.bots.hard.start(seat, assets, fastRandom(seed + seat)));
}

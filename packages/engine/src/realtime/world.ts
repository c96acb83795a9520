import { type RealtimeGame, rulesOf, type Setup } from '../game';
import { setupOf } from '../header';
import type { Header, PackRef } from '../log';
import type { ReadPack, RealtimeRules } from './contract';

/** The parts of a real-time match that never change. */
export interface World<State = unknown, Assets = unknown> {
  rules: RealtimeRules<State, unknown, unknown, Assets>;
  setup: Setup;
  assets: Assets;
  seed: number;
}

export async function loadWorld(game: RealtimeGame, header: Header, readPack: ReadPack = noPacks): Promise<World> {
  const rules = rulesOf(game, header.rulesVersion);
  const setup = setupOf(header);
  return {
    rules,
    setup,
    assets: await rules.load(setup, readPack),
    seed: Number.parseInt(header.seed.slice(0, 8), 16),
  };
}

export function openingState<State, Assets>({ rules, setup, assets, seed }: World<State, Assets>): State {
  return rules.setUp(setup, assets, seed);
}

function noPacks({ id }: PackRef): Promise<Uint8Array> {
  return Promise.reject(new Error(`This match needs the pack "${id}", which is not at hand.`));
}

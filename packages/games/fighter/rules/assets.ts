import type { PackRef, ReadPack } from '@ludoteca/engine';
import { unzipPack } from '../pack/archive';
import { loadPack } from '../pack/load';
import type { FighterPack, LoadedPack, StagePack } from '../pack/model';
import type { Options } from './options';

export interface Assets {
  roster: readonly FighterPack[];
  stages: readonly StagePack[];
  options: Options;
  /** Nobody dies, the clock stands still, and scripts are watched more closely. */
  practice: boolean;
}

const CACHED_PACKS = 64;
/** A loaded pack holds no state, so all matches share it. In order of last use. */
const cache = new Map<string, Promise<LoadedPack>>();

export function openPack(ref: PackRef, readPack: ReadPack): Promise<LoadedPack> {
  const pack =
    cache.get(ref.hash) ??
    readPack(ref)
      .then((bytes) => loadPack(unzipPack(bytes)))
      .catch((error: unknown) => {
        cache.delete(ref.hash);
        throw error;
      });
  cache.delete(ref.hash);
  cache.set(ref.hash, pack);
  const [oldest] = cache.keys();
  if (cache.size > CACHED_PACKS && oldest) cache.delete(oldest);
  return pack;
}

export function assetsFrom(packs: readonly LoadedPack[], options: Options, practice = false): Assets {
  return {
    roster: packs.filter((pack) => pack.kind === 'fighter'),
    stages: packs.filter((pack) => pack.kind === 'stage'),
    options,
    practice,
  };
}

export function packOf({ pack }: { pack: number }, { roster }: Pick<Assets, 'roster'>): FighterPack {
  return roster[pack] as FighterPack;
}

import type { Manifest } from '@ludoteca/catalog/format';
import { GAME_IDS } from '@ludoteca/catalog/ids';
import { lookOf, screenBuildOf } from '@ludoteca/catalog/shelf';
import type { ShelvedGame } from '@ludoteca/protocol';

// scripts/build/games.ts writes these, and the files that they name.
const manifests = Object.values(
  import.meta.glob<Manifest>('../../generated/games/*.json', { eager: true, import: 'default' }),
);

/** The site serves the games that come with it, so a page has them from its first paint. For the server only. */
export function shippedGames(language: string): ShelvedGame[] {
  return GAME_IDS.flatMap((id) => manifests.filter((manifest) => manifest.id === id)).map((manifest) => {
    const path = `/generated/games/${manifest.id}/${manifest.hash}`;
    return { ...lookOf(manifest, path, language), offered: true, builds: [screenBuildOf(manifest, path)] };
  });
}

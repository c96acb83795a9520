import type { ScreenBuild, ShelvedGame } from '@ludoteca/protocol';
import { COVER_FILE, languageFor, type Manifest, STYLES_FILE } from './format';

// How the site comes to know a game. `path` is where a build's files are served.

export function lookOf(manifest: Manifest, path: string, language: string): Omit<ShelvedGame, 'offered' | 'builds'> {
  const { id, accent, files, summaries } = manifest;
  return {
    id,
    accent,
    cover: files.includes(COVER_FILE) ? `${path}/${COVER_FILE}` : null,
    texts: summaries[languageFor(Object.keys(summaries), language)] ?? {},
  };
}

export function screenBuildOf({ files, summaries }: Manifest, path: string): ScreenBuild {
  return { path, hasStyles: files.includes(STYLES_FILE), languages: Object.keys(summaries) };
}

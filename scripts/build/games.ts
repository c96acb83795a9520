import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS, TEST_GAME_IDS } from '@ludoteca/catalog';
import { type BuiltGame, buildGame, builtFolderOf, sourceFolderOf } from '@ludoteca/catalog/build';
import { SERVER_FILE } from '@ludoteca/catalog/format';
import { root } from './tools';

// The games that come with Ludoteca are built like any other. The services get one half of each, and the site the other.

const SITE_FILES = join(root, 'apps/web/public/generated/games');
const SITE_MANIFESTS = join(root, 'apps/web/src/generated/games');

function write(folder: string, files: Iterable<readonly [string, string | Uint8Array]>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
}

export function writeForServices({ manifest, files }: BuiltGame): void {
  const code = [...files].filter(([name]) => name === SERVER_FILE);
  write(builtFolderOf(manifest.id), [...code, ['manifest.json', JSON.stringify(manifest)]]);
}

export function writeForSite({ manifest, files }: BuiltGame): void {
  const published = [...files].filter(([name]) => name !== SERVER_FILE);
  write(join(SITE_FILES, manifest.id, manifest.hash), published);
  write(SITE_MANIFESTS, [[`${manifest.id}.json`, JSON.stringify(manifest)]]);
}

export async function buildForServices(): Promise<void> {
  rmSync(builtFolderOf(''), { recursive: true, force: true });
  const build = async (id: string) => writeForServices(await buildGame(sourceFolderOf(id), { screen: false }));
  await Promise.all([...GAME_IDS, ...TEST_GAME_IDS].map(build));
}

export async function buildForSite(): Promise<void> {
  for (const folder of [SITE_FILES, SITE_MANIFESTS]) rmSync(folder, { recursive: true, force: true });
  await Promise.all(GAME_IDS.map(async (id) => writeForSite(await buildGame(sourceFolderOf(id)))));
}

import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PackFiles } from '../pack/archive';
import { readFolder } from './folder';

const PACKS = 'packages/games/fighter/packs';

/** This code runs from its source and from bundles, at different depths below the project's root. */
function builtInFolder(from = dirname(fileURLToPath(import.meta.url))): string {
  if (existsSync(join(from, PACKS))) return join(from, PACKS);
  if (dirname(from) === from) throw new Error(`This installation lacks ${PACKS}. Install Ludoteca again.`);
  return builtInFolder(dirname(from));
}

export async function readBuiltIn(): Promise<PackFiles[]> {
  const folder = builtInFolder();
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(names.sort().map((name) => readFolder(join(folder, name))));
}

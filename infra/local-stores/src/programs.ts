import { accessSync, constants, existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

/** Where programs from conda-forge are kept. Root's is outside its home, which the `postgres` user cannot enter. */
export function cacheFolder(): string {
  if (process.env.LUDOTECA_CACHE) return process.env.LUDOTECA_CACHE;
  if (isRoot) return '/var/cache/ludoteca';
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ludoteca');
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Every copy of a program: those on PATH first, then those in the other folders. */
export function findAll(name: string, otherFolders: string[] = []): string[] {
  const onPath = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return [...onPath, ...otherFolders].map((folder) => join(folder, name)).filter(isExecutable);
}

/** The `bin` folders of a parent's children whose names start so, highest version first. */
export function binFolders(parent: string, prefix = ''): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => name.startsWith(prefix))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, 'bin'));
}

/** Where Homebrew and our own cache keep the programs of a package. */
export function packageFolders(name: string): string[] {
  return ['/opt/homebrew/opt', '/usr/local/opt', cacheFolder()].flatMap((parent) => binFolders(parent, name));
}

import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isLitter, MANIFEST, type PackFiles, sizeGuard } from '../pack/archive';
import { packError } from '../pack/fault';

/** Reads a pack's folder under the same limits as an archive. */
export async function readFolder(folder: string): Promise<PackFiles> {
  const files = new Map<string, Uint8Array>();
  const count = sizeGuard();

  async function walk(prefix: string): Promise<void> {
    for (const entry of await readdir(join(folder, prefix), { withFileTypes: true })) {
      const path = prefix + entry.name;
      if (isLitter(path)) continue;
      if (entry.isDirectory()) await walk(`${path}/`);
      else if (entry.isFile()) {
        count(path, (await stat(join(folder, path))).size);
        files.set(path, await readFile(join(folder, path)));
      } else throw packError(path, "A link could lead outside the pack's folder. Put a copy of the file here.");
    }
  }

  if (!(await stat(folder).catch(() => null))?.isDirectory()) throw packError(folder, 'There is no such folder.');
  if (!(await stat(join(folder, MANIFEST)).catch(() => null))) {
    throw packError(join(folder, MANIFEST), 'This file is missing. Every pack has one at the top of its folder.');
  }
  await walk('');
  return files;
}

import { zipSync } from 'fflate';
import { PackError, packError } from './fault';
import { zipEntries } from './formats/zip';

/** A pack's files, by their paths from its folder. */
export type PackFiles = ReadonlyMap<string, Uint8Array>;

export const MANIFEST = 'pack.json';
/**
 * An empty file that the check adds to a pack with a script, which then always runs behind the `Fence`. A pack that
 * was stored without it runs as it did, so that its replays stay the same.
 */
export const FENCED_MARK = '.fenced';
/** The format's ceiling. A club sets its own limit under it, which holds when a pack is installed. */
export const MAX_PACK_BYTES = 8 * 1024 * 1024;
const MAX_PACK_FILES = 64;

/** A local time, as zip stores it, so that the bytes do not depend on the time zone. */
const FIXED_TIME = '2000-01-01T12:00:00';

/** What archivers, editors and file managers leave in a folder. */
export function isLitter(path: string): boolean {
  return path.split('/').some((part) => /^(\..+|__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(part));
}

/** Counts a pack's files before they are read, and throws as soon as there are too many or they are too large. */
export function sizeGuard(): (path: string, bytes: number) => void {
  let files = 0;
  let total = 0;
  return (path, bytes) => {
    total += bytes;
    if (++files > MAX_PACK_FILES) throw packError(path, `A pack holds at most ${MAX_PACK_FILES} files.`);
    if (total > MAX_PACK_BYTES) {
      throw packError(path, `The pack is too large: its files may total ${MAX_PACK_BYTES / 2 ** 20} MiB unpacked.`);
    }
  };
}

/** The same files always give the same bytes, and so the same hash. */
export function zipPack(files: PackFiles): Uint8Array {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return zipSync(Object.fromEntries(sorted), { level: 0, mtime: FIXED_TIME });
}

/** Reads a zip of a pack's files, or of the folder that holds them. */
export function unzipPack(archive: Uint8Array): PackFiles {
  const count = sizeGuard();
  const entries: [string, Uint8Array][] = [];
  try {
    for (const { name, size, read } of zipEntries(archive)) {
      const path = tidy(name);
      if (/^(\/|[a-z]:)/i.test(path) || path.split('/').includes('..')) {
        throw packError(name, "This path leads outside the pack's folder.");
      }
      if (path === FENCED_MARK) entries.push([path, new Uint8Array()]);
      if (path === '' || path.endsWith('/') || isLitter(path)) continue;
      count(path, size);
      const bytes = read();
      if (typeof bytes === 'string') throw packError(path, bytes);
      entries.push([path, bytes]);
    }
    return fromManifestFolder(entries);
  } catch (error) {
    throw error instanceof PackError ? error : packError('archive', 'This is not a readable zip file.');
  }
}

/** Windows PowerShell writes backslashes into zips. */
function tidy(name: string): string {
  return name.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
}

function fromManifestFolder(entries: [string, Uint8Array][]): PackFiles {
  const [found, another] = entries.map(([path]) => path).filter((path) => path.split('/').at(-1) === MANIFEST);
  if (!found) throw packError(MANIFEST, 'This file is missing. Every pack has one at the top of its folder.');
  if (another) throw packError(another, `There is also ${found}. Install one pack at a time.`);
  const folder = found.slice(0, -MANIFEST.length);
  const stray = entries.find(([path]) => !path.startsWith(folder));
  if (stray) throw packError(stray[0], `This file is outside the pack's folder, ${folder}.`);
  return new Map(entries.map(([path, bytes]) => [path.slice(folder.length), bytes]));
}

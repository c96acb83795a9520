import {
  closeSync,
  existsSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { scanAppendOnlyFile } from './append-only-scan';

const PARTS_FOLDER = 'appendonlydir';
const MANIFEST = 'appendonly.aof.manifest';

function damage(folder: string, what: string): Error {
  return new Error(
    `Redis's data is damaged: ${what}. A crash does not do this, so check the disk. Nothing was changed. ` +
      `To go on, move ${folder} elsewhere and start again: accounts, ratings and finished matches are kept, and ` +
      'matches that were under way show as aborted. "ludoteca restore" can then bring back a backup.',
  );
}

/** The files of commands that Redis replays on top of its snapshot, oldest first. It appends to the last. */
export function commandFiles(folder: string): string[] {
  const parts = join(folder, PARTS_FOLDER);
  const manifest = join(parts, MANIFEST);
  if (!existsSync(manifest)) {
    // Redis would take this for a first start, and write over what is there.
    const names = existsSync(parts) ? readdirSync(parts) : [];
    const isUsed = (name: string) =>
      /\.incr\.aof$/.test(name) && (!name.endsWith('.1.incr.aof') || statSync(join(parts, name)).size > 0);
    if (names.some(isUsed)) throw damage(folder, `${manifest} is missing`);
    return [];
  }
  const lines = readFileSync(manifest, 'utf8').trimEnd().split('\n');
  return lines.flatMap((line) => {
    const [, name, type] = /^file (\S+) seq \d+ type ([bhi])\b/.exec(line) ?? [];
    if (!name) throw damage(folder, `${manifest} cannot be read`);
    const path = join(parts, name);
    // A file of type h is history, which Redis is about to delete.
    if (type !== 'h' && !existsSync(path)) throw damage(folder, `${path} is missing`);
    return type === 'i' ? path : [];
  });
}

function withFile(path: string, flags: string, work: (file: number) => void): void {
  const file = openSync(path, flags);
  try {
    work(file);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/**
 * Cuts off what a crash left half written, none of which was acknowledged, and says so. Redis's own repair gives up
 * on zeros, and keeps the start of a torn batch, which the next batch's EXEC then runs. Redis must not be running.
 */
export function mendRedis(folder: string): string | undefined {
  const paths = commandFiles(folder);
  for (const path of paths) {
    const { size, soundUpTo, damagedAt } = scanAppendOnlyFile(path);
    if (soundUpTo === size) continue;
    if (damagedAt !== undefined || path !== paths.at(-1)) {
      throw damage(folder, `${path} cannot be read at byte ${damagedAt ?? soundUpTo}, and more was written after it`);
    }
    const tail = Buffer.alloc(size - soundUpTo);
    const copy = join(folder, `${basename(path)}.cut-at-${soundUpTo}.${Date.now()}`);
    withFile(path, 'r+', (file) => {
      readSync(file, tail, 0, tail.length, soundUpTo);
      withFile(folder, 'r', () => writeFileSync(copy, tail, { mode: 0o600, flush: true }));
      ftruncateSync(file, soundUpTo);
    });
    return `Redis's last write was unfinished, as after a crash. Its ${tail.length} bytes were moved to ${copy}`;
  }
  return undefined;
}

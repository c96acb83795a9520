import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Database } from '@ludoteca/db';
import { isRefusal } from '@ludoteca/engine';
import { MAX_PACK_UPLOAD_BYTES, Problem } from '@ludoteca/protocol';
import { isOutage, type Logger } from '@ludoteca/service-kit';
import type { PackInstaller } from './installer';
import type { PackShelf } from './shelf';

/** Installs each folder or zip in `<root>/<game>/` when it appears or changes. */
export class PackFolder {
  /** By path, the sizes and times last dealt with, so that a scan reads only what has been touched. */
  private readonly seen = new Map<string, string>();

  constructor(
    private readonly root: string,
    private readonly db: Database,
    private readonly shelf: PackShelf,
    private readonly installer: PackInstaller,
    private readonly log: Logger,
  ) {}

  async scan(game: string): Promise<void> {
    const entries = await readdir(join(this.root, game)).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT') return [];
      throw error;
    });
    for (const entry of entries.filter((name) => !name.startsWith('.'))) {
      const path = join(this.root, game, entry);
      const stamp = await stampOf(path).catch(String);
      if (this.seen.get(path) === stamp) continue;
      await this.take(game, entry, path).catch((error: Error) => {
        if (isOutage(error)) throw error;
        this.log.warn({ path }, `A pack was not installed: ${error.message}`);
      });
      this.seen.set(path, stamp);
    }
  }

  private async take(game: string, entry: string, path: string): Promise<void> {
    const archive = await this.archiveOf(game, path);
    const digest = createHash('sha256').update(archive).digest('hex');
    const where = { game_entry: { game, entry } };
    if ((await this.db.packImport.findUnique({ where }))?.digest === digest) return;
    const { kind, id, hash } = await this.installer.install(game, archive, null);
    await this.db.packImport.upsert({ where, create: { game, entry, digest }, update: { digest } });
    this.log.info({ path, kind, id, hash }, 'A pack was installed from the packs folder');
  }

  private async archiveOf(game: string, path: string): Promise<Uint8Array> {
    const facts = await stat(path);
    if (facts.isFile()) {
      if (facts.size <= MAX_PACK_UPLOAD_BYTES) return readFile(path);
      throw new Error(`An archive is at most ${MAX_PACK_UPLOAD_BYTES / 2 ** 20} MiB.`);
    }
    const archive = await this.shelf.supportOf(game).archive(path);
    if (isRefusal(archive)) throw new Problem(422, archive.refused, archive.detail);
    return archive;
  }
}

/** More files than any pack holds. */
const MAX_STAMPED = 200;

async function stampOf(path: string): Promise<string> {
  const inside = (await stat(path)).isDirectory() ? await readdir(path, { recursive: true }) : [];
  const names = ['', ...inside.filter((name) => !name.startsWith('.')).slice(0, MAX_STAMPED)];
  const facts = await Promise.all(names.map((name) => stat(join(path, name))));
  return facts.map(({ size, ctimeMs }) => `${size}:${ctimeMs}`).join();
}

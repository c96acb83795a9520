import type { Transaction } from '@ludoteca/db';
import { isRefusal, type Pack, type PackRef } from '@ludoteca/engine';
import { type InstalledPack, MAX_PACKS_PER_KIND, PACK_UPLOAD_FACTOR, Problem } from '@ludoteca/protocol';
import { auditRecord } from '@ludoteca/service-kit';
import type { Storage } from '@ludoteca/service-kit/database';
import { type PackShelf, samePack } from './shelf';

type PackName = Omit<PackRef, 'hash'>;

/** Who makes a change. Nobody stands behind an install from the packs folder, which is logged instead. */
type Admin = { id: string } | null;

/** Changes which packs a game offers. No archive is ever deleted. */
export class PackInstaller {
  constructor(
    private readonly storage: Storage,
    private readonly shelf: PackShelf,
    private readonly maxBytes: number,
  ) {}

  /** So that a replay outlives the release whose built-in packs it used. */
  async archiveBuiltIn(game: string): Promise<void> {
    await archive(this.storage.db, game, await this.shelf.supportOf(game).builtIn());
    await this.shelf.list(game);
  }

  async install(game: string, upload: Uint8Array, admin: Admin, reason?: string): Promise<InstalledPack> {
    ensureSize('An archive', upload, PACK_UPLOAD_FACTOR * this.maxBytes);
    const pack = await this.shelf.supportOf(game).inspect(upload);
    if (isRefusal(pack)) throw new Problem(422, pack.refused, pack.detail);
    ensureSize('Unpacked, a pack', pack.bytes, this.maxBytes);
    const { kind, id, name, hash } = pack;
    await this.ensureRoom(game, pack);
    await this.change(game, pack, admin, { action: 'pack.install', reason, details: { hash } }, async (tx) => {
      await archive(tx, game, [pack]);
      await override(tx, game, { kind, id, name, hash });
    });
    await this.shelf.mirror(game, hash);
    return { kind, id, name, hash, origin: (await this.isBuiltIn(game, pack)) ? 'changed' : 'added' };
  }

  async remove(game: string, target: PackName, admin: Admin, reason: string): Promise<void> {
    const pack = (await this.shelf.list(game)).packs.find((other) => samePack(other, target));
    if (!pack) throw new Problem(404, 'not-found', `No ${target.kind} called "${target.id}" is installed.`);
    const { kind, id, name, hash } = pack;
    await this.change(game, pack, admin, { action: 'pack.remove', reason, details: { hash } }, (tx) =>
      override(tx, game, { kind, id, name, hash: null }),
    );
  }

  async restore(game: string, { kind, id }: PackName, admin: Admin, reason?: string): Promise<void> {
    if (!(await this.isBuiltIn(game, { kind, id }))) {
      throw new Problem(404, 'not-found', `No ${kind} called "${id}" is built in.`);
    }
    await this.ensureRoom(game, { kind, id });
    await this.change(game, { kind, id }, admin, { action: 'pack.restore', reason }, (tx) =>
      tx.packOverride.deleteMany({ where: { game, kind, id } }),
    );
  }

  private async isBuiltIn(game: string, target: PackName): Promise<boolean> {
    return (await this.shelf.supportOf(game).builtIn()).some((pack) => samePack(pack, target));
  }

  private async ensureRoom(game: string, { kind, id }: PackName): Promise<void> {
    const others = (await this.shelf.list(game)).packs.filter((pack) => pack.kind === kind && pack.id !== id);
    if (others.length >= MAX_PACKS_PER_KIND) {
      throw new Problem(409, 'too-many-packs', `At most ${MAX_PACKS_PER_KIND} packs of a kind fit. Remove one first.`);
    }
  }

  private async change(
    game: string,
    { kind, id }: PackName,
    admin: Admin,
    { reason = null, ...record }: { action: string; reason?: string | null; details?: Record<string, unknown> },
    work: (tx: Transaction) => Promise<unknown>,
  ): Promise<void> {
    const target = { type: 'pack', id: `${game}/${kind}/${id}` };
    await this.storage.outbox.transaction(async (tx, addJob) => {
      await work(tx);
      if (admin) await addJob('audit.recorded', auditRecord(admin, { ...record, reason, target }));
    });
    // Listing brings the copy in Redis up to date.
    await this.shelf.list(game);
  }
}

function ensureSize(what: string, { length }: Uint8Array, most: number): void {
  if (length <= most) return;
  throw new Problem(413, 'pack-too-large', `${what} may take at most ${most} bytes here, and this takes ${length}.`);
}

async function archive(tx: Transaction, game: string, packs: readonly Pack[]): Promise<void> {
  const data = packs.map(({ hash, bytes }) => ({ hash, game, bytes: Uint8Array.from(bytes) }));
  await tx.packArchive.createMany({ data, skipDuplicates: true });
}

async function override(
  tx: Transaction,
  game: string,
  pack: PackName & { name: string; hash: string | null },
): Promise<void> {
  const { kind, id } = pack;
  await tx.packOverride.upsert({
    where: { game_kind_id: { game, kind, id } },
    create: { game, ...pack },
    update: pack,
  });
}

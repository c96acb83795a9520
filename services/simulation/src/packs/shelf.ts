import type { Catalog } from '@ludoteca/catalog';
import type { Database } from '@ludoteca/db';
import { isRefusal, type Pack, type PackRef, type PackSupport, type ReadPack, type Refusal } from '@ludoteca/engine';
import { type InstalledPack, Problem } from '@ludoteca/protocol';
import { isOutage, type Kit } from '@ludoteca/service-kit';
import { LRUCache } from 'lru-cache';
import type { Config } from '../config';

type Override = Pick<Pack, 'kind' | 'id' | 'name'> & { hash: string | null };

const CACHE_BYTES = 64 * 1024 * 1024;
const DAY_SECONDS = 24 * 60 * 60;
const overridesKey = (game: string) => `packs:v1:overrides:${game}`;
const archiveKey = (game: string, hash: string) => `packs:v1:archive:${game}:${hash}`;

export function samePack(a: Omit<PackRef, 'hash'>, b: Omit<PackRef, 'hash'>): boolean {
  return a.kind === b.kind && a.id === b.id;
}

/** The packs that matches can use. Postgres keeps them, and Redis has what play needs while Postgres is down. */
export class PackShelf {
  private readonly cache = new LRUCache<string, Uint8Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length,
  });

  constructor(
    private readonly kit: Kit<Config>,
    private readonly db: Database,
    private readonly games: Catalog,
  ) {}

  supportOf(game: string): PackSupport {
    const support = this.games.get(game)?.server.packs;
    if (!support) throw new Problem(404, 'not-found', `There is no game "${game}" that takes packs.`);
    return support;
  }

  /** Built-in packs first, in the game's order. */
  async list(game: string): Promise<{ packs: InstalledPack[]; removed: InstalledPack[] }> {
    const builtIn = await this.supportOf(game).builtIn();
    const overrides = await this.overrides(game);
    const [packs, removed]: [InstalledPack[], InstalledPack[]] = [[], []];
    for (const { kind, id, name, hash } of builtIn) {
      const override = overrides.find((other) => samePack(other, { kind, id }));
      if (override?.hash) packs.push({ ...override, hash: override.hash, origin: 'changed' });
      else (override ? removed : packs).push({ kind, id, name, hash, origin: 'built-in' });
    }
    for (const { hash, ...added } of overrides) {
      if (hash && !builtIn.some((pack) => samePack(pack, added))) packs.push({ ...added, hash, origin: 'added' });
    }
    return { packs, removed };
  }

  /** The packs for a new match's header. */
  async refsFor(game: string, options: unknown): Promise<PackRef[] | Refusal> {
    const support = this.games.get(game)?.server.packs;
    if (!support) return [];
    const installed = (await this.list(game)).packs.map(({ kind, id, hash }) => ({ kind, id, hash }));
    const refs = support.choose(installed, options);
    if (!isRefusal(refs)) await Promise.all(refs.map(({ hash }) => this.mirror(game, hash)));
    return refs;
  }

  reader(game: string): ReadPack {
    return ({ hash }) => this.read(game, hash);
  }

  async read(game: string, hash: string): Promise<Uint8Array> {
    const key = archiveKey(game, hash);
    const bytes =
      this.cache.get(key) ??
      (await this.supportOf(game).builtIn()).find((pack) => pack.hash === hash)?.bytes ??
      (await this.kit.redis.getBuffer(key)) ??
      (await this.db.packArchive.findUnique({ where: { hash, game } }))?.bytes;
    if (!bytes) throw new Problem(404, 'not-found', 'No pack with that hash was ever installed here.');
    this.cache.set(key, bytes);
    return bytes;
  }

  /** Keeps an archive in Redis for as long as a match begun now could stay unfinished. */
  async mirror(game: string, hash: string): Promise<void> {
    const { redis, config } = this.kit;
    const [key, seconds] = [archiveKey(game, hash), (config.LUDOTECA_MATCH_EXPIRY_DAYS + 1) * DAY_SECONDS];
    if (!(await redis.expire(key, seconds)))
      await redis.set(key, Buffer.from(await this.read(game, hash)), 'EX', seconds);
  }

  private async overrides(game: string): Promise<Override[]> {
    const { redis } = this.kit;
    const mirrored = await redis.get(overridesKey(game));
    try {
      const overrides = await this.db.packOverride.findMany({
        where: { game },
        omit: { game: true },
        orderBy: [{ kind: 'asc' }, { id: 'asc' }],
      });
      const text = JSON.stringify(overrides);
      if (text !== mirrored) await redis.set(overridesKey(game), text);
      return overrides;
    } catch (error) {
      if (isOutage(error) && mirrored !== null) return JSON.parse(mirrored);
      throw error;
    }
  }
}

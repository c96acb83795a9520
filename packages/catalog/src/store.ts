import { randomUUID } from 'node:crypto';
import { withConnection } from '@ludoteca/db/sql';
import { channelOn } from '@ludoteca/service-kit';
import type { Redis } from 'ioredis';
import type pg from 'pg';
import type { BuiltGame } from './format';
import { filesKey, GAMES_CHANGED, INDEX_KEY, readIndex, type StoredBuild } from './mirror';

// Installed games are rows of simulation's schema, and so are in every backup. Plain SQL lets the command write them too.

export type { StoredBuild };

const GAMES_LOCK = 0x67_61_6d_65;
/** A process or a page may be halfway through loading a build that has just been replaced. */
const REPLACED_SECONDS = 60;

export async function listBuilds(db: pg.Client): Promise<StoredBuild[]> {
  const { rows } = await db.query<StoredBuild>(
    'SELECT rules_version AS "rulesVersion", removed, manifest FROM simulation.game_builds ORDER BY game, rules_version',
  );
  return rows;
}

export async function readFiles(db: pg.Client, hash: string): Promise<Map<string, Buffer>> {
  const { rows } = await db.query('SELECT name, bytes FROM simulation.game_files WHERE hash = $1', [hash]);
  return new Map(rows.map(({ name, bytes }) => [name, bytes]));
}

/** One writer at a time, so that versions are counted once and no older copy lands on a newer. */
export function withGamesLocked<T>(databaseUrl: string, work: (db: pg.Client) => Promise<T>): Promise<T> {
  return withConnection(databaseUrl, async (db) => {
    await db.query('BEGIN');
    await db.query('SELECT pg_advisory_xact_lock($1)', [GAMES_LOCK]);
    const result = await work(db);
    await db.query('COMMIT');
    return result;
  });
}

/** Rules that differ at all from the last become the next version. Otherwise the build takes the last one's place. */
export async function storeBuild(
  db: pg.Client,
  { manifest, files }: BuiltGame,
): Promise<{ rulesVersion: number; before: StoredBuild | undefined }> {
  const { id, hash, kind, rulesHash } = manifest;
  const before = (await listBuilds(db)).findLast((build) => build.manifest.id === id);
  if (before && before.manifest.kind !== kind) {
    throw new Error(`This club has had a ${before.manifest.kind} game called ${id}. Give this one another id.`);
  }
  const rulesVersion = (before?.rulesVersion ?? 0) + (before?.manifest.rulesHash === rulesHash ? 0 : 1);
  await db.query(
    `INSERT INTO simulation.game_builds (game, rules_version, hash, manifest) VALUES ($1, $2, $3, $4)
     ON CONFLICT (game, rules_version) DO UPDATE SET hash = $3, manifest = $4`,
    [id, rulesVersion, hash, JSON.stringify(manifest)],
  );
  for (const [name, bytes] of files) {
    await db.query(
      `INSERT INTO simulation.game_files (hash, name, bytes) VALUES ($1, $2, $3)
       ON CONFLICT (hash, name) DO UPDATE SET bytes = $3`,
      [hash, name, Buffer.from(bytes)],
    );
  }
  await db.query('DELETE FROM simulation.game_files WHERE hash NOT IN (SELECT hash FROM simulation.game_builds)');
  await setRemoved(db, id, false);
  return { rulesVersion, before };
}

/** A removed game keeps its builds, which its matches and replays need. False if there is no such game. */
export async function setRemoved(db: pg.Client, id: string, removed: boolean): Promise<boolean> {
  const { rowCount } = await db.query('UPDATE simulation.game_builds SET removed = $2 WHERE game = $1', [id, removed]);
  return Boolean(rowCount);
}

/** Deletes every file of a game. Its manifests stay, for its name and the count of its versions. */
export async function purgeCode(db: pg.Client, id: string): Promise<void> {
  for (const { rulesVersion, manifest } of (await listBuilds(db)).filter(({ manifest }) => manifest.id === id)) {
    await db.query('DELETE FROM simulation.game_files WHERE hash = $1', [manifest.hash]);
    await db.query(
      "UPDATE simulation.game_builds SET hash = '', manifest = $3 WHERE game = $1 AND rules_version = $2",
      [id, rulesVersion, JSON.stringify({ ...manifest, hash: '', files: [] })],
    );
  }
}

/** Copies the games to Redis and tells every process. Gives how many heard, and the list in which they will answer. */
export async function mirrorGames(databaseUrl: string, redis: Redis): Promise<{ listeners: number; answerTo: string }> {
  await withGamesLocked(databaseUrl, async (db) => {
    const hashesOf = (builds: StoredBuild[]) => new Set(builds.map(({ manifest }) => manifest.hash));
    const builds = await listBuilds(db);
    const [wanted, before] = [hashesOf(builds), hashesOf((await readIndex(redis)) ?? [])];
    for (const hash of wanted) {
      await redis.persist(filesKey(hash));
      if (await redis.exists(filesKey(hash))) continue;
      const files = await readFiles(db, hash);
      if (files.size > 0) await redis.hset(filesKey(hash), files);
    }
    await redis.set(INDEX_KEY, JSON.stringify(builds));
    for (const hash of before) if (!wanted.has(hash)) await redis.expire(filesKey(hash), REPLACED_SECONDS);
  });
  const answerTo = `games:v1:answers:${randomUUID()}`;
  const listeners = await redis.publish(channelOn(redis, GAMES_CHANGED.name), JSON.stringify({ answerTo }));
  return { listeners, answerTo };
}

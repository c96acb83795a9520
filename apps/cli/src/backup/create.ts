import { appliedMigrations, withConnection, withLock } from '@ludoteca/db/sql';
import { LogServers, MatchStore } from '@ludoteca/match-store';
import { SERVICES } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import type pg from 'pg';
import type { StoreUrls } from '../club/data-folder';
import { type BackupRecord, type RecordOf, type WriteOptions, writeBackupFile } from './file';
import { unfinishedJobs } from './queues';
import { readTables } from './tables';

/** The hold is renewed as the export goes on, and lapses by itself if the backup dies. */
const HOLD_SECONDS = 60;

/** One backup at a time, or the first to finish would lift the other's hold. */
const BACKUP_LOCK = 72707370;

const OUTBOXES = SERVICES.filter((service) => service !== 'gateway').map((service) => `${service}.outbox`);

export interface BackupCounts {
  matches: number;
  rows: number;
}

/** With deletion held, a match that ends meanwhile is in this export, or in the archive that is exported next. */
async function* matchLogs(store: MatchStore): AsyncGenerator<RecordOf<'match'>> {
  const hold = () => store.settling.holdDeletion(HOLD_SECONDS);
  const exported = new Set<string>();
  await hold();
  // The second round takes the matches that began during the first.
  for (let round = 0; round < 2; round++) {
    for (const id of (await store.withLogs()).filter((id) => !exported.has(id))) {
      exported.add(id);
      const [log] = await Promise.all([store.log(id), hold()]);
      if (log) yield { type: 'match', log, ...(await store.served(id)) };
    }
  }
}

/**
 * Opens the snapshot, and lists the jobs under way at that instant. The outboxes are locked for that moment, or a job
 * could leave its outbox just before the snapshot and be done just after it, and so be in neither.
 */
function openSnapshot(databaseUrl: string, reader: pg.Client, redis: Redis): Promise<RecordOf<'job'>[]> {
  return withConnection(databaseUrl, async (locker) => {
    await locker.query(`BEGIN; SET LOCAL lock_timeout = '30s'; LOCK TABLE ${OUTBOXES.join(', ')} IN SHARE MODE`);
    const jobs = await unfinishedJobs(redis);
    await reader.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT 1');
    return jobs;
  });
}

/** Writes everything stored, consistently, while the club goes on. */
export async function createBackup(
  { databaseUrl, redisUrl, logRedisUrls }: StoreUrls,
  path: string,
  options?: WriteOptions,
): Promise<BackupCounts> {
  const counts: BackupCounts = { matches: 0, rows: 0 };
  const servers = await LogServers.connect(redisUrl, logRedisUrls);
  const store = new MatchStore(servers);
  async function* records(reader: pg.Client): AsyncGenerator<BackupRecord> {
    for await (const match of matchLogs(store)) {
      counts.matches++;
      yield match;
    }
    const jobs = await openSnapshot(databaseUrl, reader, servers.main);
    await store.settling.allowDeletion();
    yield* jobs;
    yield { type: 'migrations', names: [...(await appliedMigrations(reader)).keys()] };
    for await (const record of readTables(reader)) {
      if (record.type === 'rows') counts.rows += record.rows.length;
      yield record;
    }
  }
  try {
    await servers.ensureComplete();
    await withLock(databaseUrl, BACKUP_LOCK, () =>
      withConnection(databaseUrl, (reader) => writeBackupFile(path, records(reader), options)),
    );
    return counts;
  } finally {
    servers.disconnect();
  }
}

import { type Migration, migrate, readMigrations, withConnection } from '@ludoteca/db/sql';
import { LogServers, MatchStore } from '@ludoteca/match-store';
import type pg from 'pg';
import type { StoreUrls } from '../club/data-folder';
import type { BackupCounts } from './create';
import { newerVersion, readBackupFile } from './file';
import { requeue } from './queues';
import { hasRows, replaceTables } from './tables';

export interface CheckedBackup {
  path: string;
  /** Those that had been applied when it was made. */
  migrations: Migration[];
  rows: number;
}

/** Reads the whole file, so that a bad one is refused before anything changes. */
export async function checkBackup(path: string): Promise<CheckedBackup> {
  const known = readMigrations();
  const backup: CheckedBackup = { path, migrations: [], rows: 0 };
  for await (const record of readBackupFile(path, 'migrations', 'rows')) {
    if (record.type === 'rows') {
      backup.rows += record.rows.length;
      continue;
    }
    backup.migrations = known.filter(({ name }) => record.names.includes(name));
    if (backup.migrations.length < record.names.length) throw newerVersion(path);
  }
  if (backup.migrations.length === 0) throw new Error(`${path} holds no club. Use another backup.`);
  return backup;
}

async function isArchived(client: pg.Client, matchId: string): Promise<boolean> {
  const { rowCount } = await client.query("SELECT FROM stats.matches WHERE id = $1 AND status <> 'active'", [matchId]);
  return rowCount === 1;
}

/** Redis gets only the unfinished matches and jobs. The services rebuild their mirrors and caches when they start. */
export async function restoreBackup(
  { databaseUrl, redisUrl, logRedisUrls }: StoreUrls,
  { path, migrations, rows }: CheckedBackup,
  { force }: { force: boolean },
): Promise<BackupCounts> {
  const servers = await LogServers.connect(redisUrl, logRedisUrls);
  const store = new MatchStore(servers);
  try {
    if (await store.nodes.isClubRunning())
      throw new Error('A club is running on these stores. Stop it before you restore.');
    return await withConnection(databaseUrl, async (client) => {
      const keyCounts = await servers.each((server) => server.dbsize());
      if (!force && ((await hasRows(client)) || keyCounts.some((count) => count > 0))) {
        throw new Error('This club already has data. Add --force to replace it, or choose another folder with --data.');
      }
      await client.query('BEGIN');
      await replaceTables(client, migrations, readBackupFile(path, 'rows', 'sequence'));
      await client.query('COMMIT');
      await servers.each((server) => server.flushdb());
      await store.nodes.expectGateway();
      await migrate(databaseUrl);

      let matches = 0;
      for await (const record of readBackupFile(path, 'match', 'job')) {
        if (record.type === 'job') await requeue(servers.main, record);
        // Postgres was read after the logs, so it knows better.
        else if (!(await isArchived(client, record.log.header.id)))
          matches += Number(await store.put(record.log, record));
      }
      return { matches, rows };
    });
  } finally {
    servers.disconnect();
  }
}

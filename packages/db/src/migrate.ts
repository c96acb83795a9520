import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type pg from 'pg';
import { withConnection, withLock } from './connection';

export interface Migration {
  name: string;
  sql: string;
}

/** The database does not fit this version's migrations. The message says what to do. */
export class MigrationError extends Error {}

// The lock and the ledger are Prisma's own, so `prisma migrate` can take over wherever its engine is available.
const PRISMA_LOCK = 72707369;
const CREATE_LEDGER = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

/** This module runs both from its source and from a bundle, at different depths below the package's root. */
function migrationsFolder(): string {
  for (let folder = dirname(fileURLToPath(import.meta.url)); folder !== dirname(folder); folder = dirname(folder)) {
    const candidate = join(folder, 'prisma', 'migrations');
    if (existsSync(candidate)) return candidate;
  }
  throw new MigrationError('This installation has no prisma/migrations folder. Install Ludoteca again.');
}

export function readMigrations(): Migration[] {
  const folder = migrationsFolder();
  return readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, 'migration.sql')))
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

function checksumOf(migration: Migration): string {
  // A checkout on Windows may have changed the line endings.
  return createHash('sha256').update(migration.sql.replaceAll('\r\n', '\n')).digest('hex');
}

/** The checksum of each migration in the ledger, by name. */
export async function appliedMigrations(client: pg.ClientBase): Promise<Map<string, string>> {
  const { rows } = await client.query<{ migration_name: string; checksum: string }>(
    `SELECT migration_name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL ORDER BY migration_name`,
  );
  return new Map(rows.map((row) => [row.migration_name, row.checksum]));
}

function checkLedger(applied: Map<string, string>, migrations: Migration[]): void {
  for (const [name, checksum] of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new MigrationError(
        `This data was written by a newer version of Ludoteca (it has the migration ${name}). ` +
          'Upgrade Ludoteca, or restore a backup made by this version.',
      );
    }
    if (checksumOf(known) !== checksum) {
      throw new MigrationError(
        `The migration ${name} was edited after it was applied to this data. ` +
          'Put the file back as it was, or start with an empty data folder.',
      );
    }
  }
}

/** Runs a migration and records it, within the caller's transaction. */
export async function applyMigration(client: pg.ClientBase, migration: Migration): Promise<void> {
  await client.query(migration.sql).catch((cause: Error) => {
    throw new MigrationError(`The migration ${migration.name} failed and was undone: ${cause.message}`, { cause });
  });
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, clock_timestamp(), 1)`,
    [randomUUID(), checksumOf(migration), migration.name],
  );
}

/** Leaves an empty ledger, within the caller's transaction. */
export async function resetLedger(client: pg.ClientBase): Promise<void> {
  await client.query(`${CREATE_LEDGER}; DELETE FROM _prisma_migrations`);
}

/** Whether any migration has been applied. It changes nothing, and refuses data that this version cannot read. */
export function holdsClub(url: string): Promise<boolean> {
  return withConnection(url, async (client) => {
    const { rowCount } = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
    if (rowCount === 0) return false;
    const applied = await appliedMigrations(client);
    checkLedger(applied, readMigrations());
    return applied.size > 0;
  });
}

/** Whether `migrate` would have nothing to do. */
export async function isUpToDate(url: string): Promise<boolean> {
  return (await holdsClub(url)) && (await withConnection(url, appliedMigrations)).size === readMigrations().length;
}

/** How long ago the club was made in this database, or restored into it. */
export async function clubAgeMs(client: pg.ClientBase): Promise<number> {
  const { rows } = await client.query(
    'SELECT extract(epoch FROM now() - min(started_at)) * 1000 AS ms FROM _prisma_migrations',
  );
  return Number(rows[0].ms);
}

/**
 * Applies what is missing, each migration in one transaction, and returns their names. Safe to run concurrently: only
 * the runner that finds something missing calls `beforeChange`, and it changes nothing if that fails.
 */
export function migrate(
  url: string,
  migrations: Migration[] = readMigrations(),
  beforeChange?: () => Promise<void>,
): Promise<string[]> {
  async function applyMissing(client: pg.Client): Promise<string[]> {
    await client.query(CREATE_LEDGER);
    const applied = await appliedMigrations(client);
    checkLedger(applied, migrations);
    const missing = migrations.filter((migration) => !applied.has(migration.name));
    if (missing.length > 0) await beforeChange?.();
    for (const migration of missing) {
      await client.query('BEGIN');
      await applyMigration(client, migration);
      await client.query('COMMIT');
    }
    return missing.map((migration) => migration.name);
  }
  return withLock(url, PRISMA_LOCK, () => withConnection(url, applyMissing));
}

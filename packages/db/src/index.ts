export { createDatabase, type Database, type Transaction } from './database';
export * from './generated/client';
export { appliedMigrations, type Migration, MigrationError, migrate, readMigrations } from './migrate';

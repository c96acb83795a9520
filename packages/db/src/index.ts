export { createDatabase, type Database, type Transaction } from './database';
export * from './generated/client';
export { MigrationError, migrate } from './migrate';

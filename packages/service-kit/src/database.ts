import { createDatabase, type Database } from '@ludoteca/db';
import type { DatabaseConfig } from './config';
import { Outbox } from './jobs/outbox';
import type { Kit } from './kit';

export type { AddJob } from './jobs/outbox';
export { Outbox };

export interface Storage {
  db: Database;
  outbox: Outbox;
}

/** Apart from the rest of the kit, so that the gateway loads no database client. */
export function openStorage(kit: Kit<DatabaseConfig>): Storage {
  const db = createDatabase(kit.config.DATABASE_URL);
  kit.life.onStop(() => db.$disconnect());
  kit.health.watch('postgres', () => db.$queryRaw`SELECT 1`);
  return { db, outbox: new Outbox(kit, db) };
}

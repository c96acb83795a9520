import { PrismaPg } from '@prisma/adapter-pg';
import { type Prisma, PrismaClient } from './generated/client';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

const CONNECT_TIMEOUT_MS = 5_000;
/** Ends the wait for a server that accepted a query and then froze or vanished. */
const QUERY_TIMEOUT_MS = 30_000;
/** Each connection is a process of some megabytes in Postgres. */
const IDLE_CONNECTION_MS = 10_000;

/** Connects on first use. The pool drops broken connections, so queries work again as soon as Postgres does. */
export function createDatabase(url: string, patienceMs = QUERY_TIMEOUT_MS): Database {
  const adapter = new PrismaPg({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: patienceMs,
    idleTimeoutMillis: IDLE_CONNECTION_MS,
    keepAlive: true,
    // The adapter sends and reads timestamps without their offset. As a start-up parameter this would give way to
    // `?options=` in the address, and PgBouncer would refuse it; it does carry these two from server to server.
    onConnect: (client) => client.query("SET timezone = 'UTC'; SET datestyle = 'ISO'"),
  });
  return new PrismaClient({
    adapter,
    errorFormat: 'minimal',
    transactionOptions: { maxWait: 2 * CONNECT_TIMEOUT_MS, timeout: patienceMs },
  });
}

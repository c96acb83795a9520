import pg from 'pg';

/** Lends a connection of its own to the work. Whatever the work has not committed is undone. */
export async function withConnection<T>(
  url: string,
  work: (client: pg.Client) => Promise<T>,
  patienceMs?: number,
): Promise<T> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: patienceMs ?? 10_000,
    query_timeout: patienceMs,
  });
  // A lost connection also rejects the query in flight, which is where it is reported.
  client.on('error', () => {});
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/**
 * Runs the work while nobody else holds this advisory lock. The lock is a transaction's, since behind a pooler a
 * session's would outlive the connection that took it.
 */
export function withLock<T>(url: string, lock: number, work: () => Promise<T>): Promise<T> {
  return withConnection(url, async (holder) => {
    await holder.query('BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0');
    await holder.query('SELECT pg_advisory_xact_lock($1)', [lock]);
    return work();
  });
}

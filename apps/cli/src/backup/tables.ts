import { applyMigration, type Migration, resetLedger } from '@ludoteca/db/sql';
import { SERVICES } from '@ludoteca/protocol';
import pg from 'pg';
import type { RecordOf } from './file';

// Tables are copied as text through plain SQL, so a backup needs no pg_dump and restores into any Postgres version.

/** Wider rows travel in smaller batches, of about 256 KiB at most, and a long log or a pack alone. */
const BATCHES = [
  { bytes: 'BETWEEN 0 AND 1024', rows: 200 },
  { bytes: 'BETWEEN 1025 AND 16384', rows: 16 },
  { bytes: '> 16384', rows: 1 },
];
const AS_TEXT = { getTypeParser: () => (text: string) => text };

interface Table {
  /** Quoted, with its schema. */
  name: string;
  columns: string[];
  /** SQL for the bytes in a row's texts and files, which Postgres knows without unpacking them. */
  width: string | null;
}

async function listTables(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT format('%I.%I', table_schema, table_name) AS name, array_agg(column_name::text ORDER BY ordinal_position) AS columns,
       string_agg(format('coalesce(octet_length(%I), 0)', column_name), ' + ') FILTER (WHERE data_type IN ('text', 'bytea')) AS width
     FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
     WHERE table_schema = ANY($1) AND table_type = 'BASE TABLE' AND is_generated = 'NEVER' GROUP BY 1 ORDER BY 1`,
    [SERVICES],
  );
  return rows;
}

const columnList = (columns: string[]): string => columns.map(pg.escapeIdentifier).join(', ');

export async function hasRows(client: pg.Client): Promise<boolean> {
  const probes = (await listTables(client)).map(({ name }) => `EXISTS (SELECT FROM ${name})`);
  return probes.length > 0 && (await client.query(`SELECT WHERE ${probes.join(' OR ')}`)).rowCount === 1;
}

async function* readRows(
  client: pg.Client,
  { name, columns }: Table,
  where: string,
  atATime: number,
): AsyncGenerator<RecordOf<'rows'>> {
  await client.query(`DECLARE contents NO SCROLL CURSOR FOR SELECT ${columnList(columns)} FROM ${name} WHERE ${where}`);
  for (;;) {
    const text = `FETCH ${atATime} FROM contents`;
    const { rows } = await client.query<(string | null)[]>({ text, rowMode: 'array', types: AS_TEXT });
    if (rows.length === 0) break;
    yield { type: 'rows', table: name, columns, rows };
  }
  await client.query('CLOSE contents');
}

/** Everything that the client's transaction sees. */
export async function* readTables(client: pg.Client): AsyncGenerator<RecordOf<'rows' | 'sequence'>> {
  await client.query("SET LOCAL datestyle = 'ISO'; SET LOCAL timezone = 'UTC'; SET LOCAL extra_float_digits = 3");
  for (const table of await listTables(client)) {
    for (const { bytes, rows } of BATCHES) yield* readRows(client, table, `${table.width ?? 0} ${bytes}`, rows);
  }
  const sequences = await client.query<{ name: string; value: string }>(
    `SELECT format('%I.%I', schemaname, sequencename) AS name, last_value::text AS value
     FROM pg_sequences WHERE schemaname = ANY($1) AND last_value IS NOT NULL`,
    [SERVICES],
  );
  for (const sequence of sequences.rows) yield { type: 'sequence', ...sequence };
}

/** Replaces the services' schemas with empty ones as those migrations leave them, and fills them. Needs a transaction. */
export async function replaceTables(
  client: pg.Client,
  migrations: Migration[],
  records: AsyncIterable<RecordOf<'rows' | 'sequence'>>,
): Promise<void> {
  await client.query(`DROP SCHEMA IF EXISTS ${SERVICES.join(', ')} CASCADE`);
  await resetLedger(client);
  for (const migration of migrations) await applyMigration(client, migration);

  // Rows arrive in no useful order, so foreign keys are checked once, at the end.
  const { rows: foreignKeys } = await client.query<{ table: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS table, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND connamespace::regnamespace::text = ANY($1)`,
    [SERVICES],
  );
  for (const key of foreignKeys) await client.query(`ALTER TABLE ${key.table} DROP CONSTRAINT ${key.name}`);
  const tables = (await listTables(client)).map(({ name }) => name);
  // A migration may have put in rows of its own, which the backup has too.
  for (const table of tables) await client.query(`ALTER TABLE ${table} DISABLE TRIGGER USER; DELETE FROM ${table}`);

  for await (const record of records) {
    if (record.type === 'sequence') await client.query('SELECT setval($1, $2)', [record.name, record.value]);
    else if (tables.includes(record.table)) await insert(client, record);
    else throw new Error(`The backup has rows for an unknown table, ${record.table}.`);
  }

  for (const table of tables) await client.query(`ALTER TABLE ${table} ENABLE TRIGGER USER`);
  for (const key of foreignKeys)
    await client.query(`ALTER TABLE ${key.table} ADD CONSTRAINT ${key.name} ${key.definition}`);
}

async function insert(client: pg.Client, { table, columns, rows }: RecordOf<'rows'>): Promise<void> {
  let parameter = 0;
  const tuples = rows.map((row) => `(${row.map(() => `$${++parameter}`).join(', ')})`);
  await client.query(`INSERT INTO ${table} (${columnList(columns)}) VALUES ${tuples.join(', ')}`, rows.flat());
}

import { readdirSync, readFileSync } from 'node:fs';
import { type Migration, migrate } from '@ludoteca/db/sql';
import { startScratchPostgres } from '@ludoteca/local-stores/testing';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import type { SchemaEngine } from '@prisma/schema-engine-wasm';
import pg from 'pg';

const SCHEMA_FOLDER = new URL('../../prisma/schema/', import.meta.url);

const CHAR_OID = 18;
/** The adapter rejects the catalog's `"char"` and `name` types and their arrays, so they are passed off as text. */
const TEXT_OIDS: Record<number, number> = { [CHAR_OID]: 25, 19: 25, 1002: 1009, 1003: 1009 };

interface Bindings extends WebAssembly.ModuleImports {
  __wbg_set_wasm(exports: WebAssembly.Exports): void;
}

async function loadEngine(): Promise<typeof SchemaEngine> {
  const entry = import.meta.resolve('@prisma/schema-engine-wasm');
  const bindings: Bindings = await import(new URL('schema_engine_bg.js', entry).href);
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const compiled = new WebAssembly.Module(readFileSync(new URL('schema_engine_bg.wasm', entry)));
  const { exports } = new WebAssembly.Instance(compiled, { './schema_engine_bg.js': bindings });
  bindings.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
  return bindings.SchemaEngine as unknown as typeof SchemaEngine;
}

/** The engine must still be told which columns were `"char"`, or it panics on CHECK constraints. */
function catalogAdapter(pool: pg.Pool): PrismaPg {
  let oids: number[] = [];
  const query = pool.query.bind(pool);
  Object.assign(pool, {
    async query(config: pg.QueryConfig, values?: unknown[]) {
      const result = await query(config, values);
      oids = (result.fields ?? []).map((field) => field.dataTypeID);
      for (const field of result.fields ?? []) field.dataTypeID = TEXT_OIDS[field.dataTypeID] ?? field.dataTypeID;
      return result;
    },
  });
  const factory = new PrismaPg(pool);
  const connect = factory.connect.bind(factory);
  factory.connect = async () => {
    const adapter = await connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (statement) => {
      const result = await queryRaw(statement);
      const columnTypes = result.columnTypes.map((type, i) => (oids[i] === CHAR_OID ? ColumnTypeEnum.Character : type));
      return { ...result, columnTypes };
    };
    return adapter;
  };
  return factory;
}

/** The SQL that takes a database with these migrations to prisma/schema, or null if it is there already. */
export async function sqlMissingFrom(migrations: Migration[]): Promise<string | null> {
  const files = readdirSync(SCHEMA_FOLDER).map((path) => ({
    path,
    content: readFileSync(new URL(path, SCHEMA_FOLDER), 'utf8'),
  }));
  const postgres = await startScratchPostgres();
  const pool = new pg.Pool({ connectionString: postgres.url, max: 1 });
  try {
    await migrate(postgres.url, migrations);
    const engine = await (await loadEngine()).new(
      { datamodels: files.map((file) => [file.path, file.content]) },
      () => {},
      bindMigrationAwareSqlAdapterFactory(catalogAdapter(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', configDir: '.', files },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : `${stdout?.trim()}\n`;
  } finally {
    await pool.end();
    await postgres.stop();
  }
}

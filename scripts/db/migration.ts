import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readMigrations } from '@ludoteca/db/sql';
import { sqlMissingFrom } from './schema-diff';

const USAGE = `Usage: npm run db:migration <snake_case_name> [-- --redo]
Writes the migration that prisma/schema needs. --redo rewrites the latest one of that name, which must be unreleased.`;

/** What follows this line in a migration (CHECKs, special indexes, data changes) survives --redo. */
const CUSTOM_MARK = '-- Beyond the Prisma schema';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { redo: { type: 'boolean' } } });
const [label] = positionals;
if (!label || !/^[a-z][a-z0-9_]*$/.test(label)) fail(USAGE);

const migrations = readMigrations();
const replaced = values.redo ? migrations.findLast(({ name }) => name.replace(/^\d+_/, '') === label) : undefined;
if (values.redo && !replaced) fail(`No migration is called ${label}.`);

const sql = await sqlMissingFrom(migrations.filter((migration) => migration !== replaced));
if (!sql) fail('The migrations already match prisma/schema.');

const custom = replaced?.sql.includes(CUSTOM_MARK) ? `\n${replaced.sql.slice(replaced.sql.indexOf(CUSTOM_MARK))}` : '';
const name = replaced?.name ?? `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${label}`;
const folder = new URL(`../../prisma/migrations/${name}/`, import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('migration.sql', folder), sql + custom);
console.log(`Wrote prisma/migrations/${name}/migration.sql`);

import { readMigrations } from '@ludoteca/db/sql';
import { sqlMissingFrom } from './schema-diff';

const missing = await sqlMissingFrom(readMigrations());
if (missing) {
  console.error(`prisma/schema and the migrations differ. Run "npm run db:migration <name>" to add:\n\n${missing}`);
  process.exitCode = 1;
} else {
  console.log('The migrations match prisma/schema.');
}

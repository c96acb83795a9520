import { databaseClient } from './database-client';
import { servers } from './servers';
import { site } from './site';
import { runIfStale } from './step';

const steps = process.argv.includes('--no-site') ? [databaseClient, servers] : [databaseClient, servers, site];

try {
  for (const step of steps) await runIfStale(step);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

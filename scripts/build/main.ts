import { databaseClient } from './database-client';
import { servers } from './servers';
import { site } from './site';
import { runIfStale, runTool, type Step } from './step';

const endpoints: Step = {
  name: 'endpoints',
  inputs: ['packages/protocol', 'packages/client/src/endpoints.ts'],
  output: 'packages/client/src/generated/endpoints.json',
  run: () => runTool('tsx', ['scripts/build/endpoints.ts']),
};

const steps = process.argv.includes('--no-site')
  ? [databaseClient, endpoints, servers]
  : [databaseClient, endpoints, servers, site];

try {
  for (const step of steps) await runIfStale(step);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}

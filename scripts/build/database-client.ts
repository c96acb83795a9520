import { runTool, type Step } from './step';

export const databaseClient: Step = {
  name: 'database client',
  inputs: ['prisma/schema'],
  output: 'packages/db/src/generated/client.ts',
  run: () => runTool('prisma', ['generate']),
};

import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/.next/**', '**/dist/**'];
const patience = { testTimeout: 120_000, hookTimeout: 180_000, expect: { poll: { timeout: 30_000, interval: 100 } } };

export default defineConfig({
  test: {
    globalSetup: ['infra/local-stores/src/testing/shared-postgres.ts'],
    // Most tests spend their time waiting for other processes.
    maxWorkers: 2,
    projects: [
      {
        // For `ludoteca/kit`, as a game outside this repository imports it.
        resolve: { alias: { 'ludoteca/kit': '@ludoteca/kit' } },
        test: {
          name: 'unit',
          include: ['{apps,services,packages,infra,examples}/**/*.test.{ts,tsx}'],
          exclude,
          ...patience,
        },
      },
      {
        test: {
          name: 'system',
          globalSetup: ['tests/support/build.ts'],
          include: ['tests/{system,chaos,compatibility}/**/*.test.ts'],
          ...patience,
        },
      },
      {
        test: {
          name: 'browser',
          globalSetup: ['tests/support/browser-setup.ts'],
          include: ['tests/browser/**/*.test.ts'],
          ...patience,
        },
      },
      {
        test: {
          name: 'release',
          globalSetup: ['tests/release/setup.ts'],
          include: ['tests/release/**/*.test.ts'],
          ...patience,
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
      // Needs other people's programs, such as Stockfish, so `npm test` leaves it out.
      { test: { name: 'interop', include: ['tests/interop/**/*.test.ts'], ...patience } },
    ],
  },
});

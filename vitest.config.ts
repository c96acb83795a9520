import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/.next/**', '**/dist/**'];
const patience = { testTimeout: 120_000, hookTimeout: 180_000, expect: { poll: { timeout: 30_000, interval: 100 } } };
/** For `ludoteca/kit`, as a game outside this repository imports it. */
const resolve = { alias: { 'ludoteca/kit': '@ludoteca/kit' } };

const unit = ['{apps,services,packages,infra,examples}/**/*.test.{ts,tsx}'];
/** A file that fakes a clock or a module must neither meet what another left running, nor leave its fakes behind. */
const mocking = globSync(unit, { ignore: exclude }).filter((file) => /\bvi\./.test(readFileSync(file, 'utf8')));

export default defineConfig({
  test: {
    globalSetup: ['infra/local-stores/src/testing/shared-postgres.ts'],
    // One more than the two cores that CI has, since a test often waits for a clock.
    maxWorkers: 3,
    projects: [
      // Loading the services and the games takes longer than most files' tests, so these files share their workers.
      {
        resolve,
        test: { name: 'unit', include: unit, exclude: [...exclude, ...mocking], isolate: false, ...patience },
      },
      { resolve, test: { name: 'unit-with-mocks', include: mocking, ...patience } },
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
      {
        test: {
          name: 'interop',
          globalSetup: ['tests/interop/programs.ts'],
          include: ['tests/interop/**/*.test.ts'],
          ...patience,
        },
      },
    ],
  },
});

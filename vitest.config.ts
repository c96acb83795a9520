import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/.next/**', '**/dist/**'];
const patience = { testTimeout: 120_000, hookTimeout: 180_000, expect: { poll: { timeout: 30_000, interval: 100 } } };

export default defineConfig({
  test: {
    globalSetup: ['infra/local-stores/src/testing/shared-postgres.ts'],
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{apps,services,packages,infra,examples}/**/*.test.{ts,tsx}'],
          exclude,
          ...patience,
        },
      },
      { test: { name: 'system', include: ['tests/{system,chaos}/**/*.test.ts'], ...patience } },
      { test: { name: 'browser', include: ['tests/browser/**/*.test.ts'], ...patience } },
    ],
  },
});

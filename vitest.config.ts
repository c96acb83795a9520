import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{apps,services,packages,infra}/**/*.test.ts'], testTimeout: 60_000 },
});

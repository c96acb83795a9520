import { defineConfig } from 'prisma/config';

// We never run Prisma's native schema engine (scripts/db uses the wasm one), and naming any existing file
// skips its download, which may not be reachable.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;
process.env.CHECKPOINT_DISABLE = '1';

export default defineConfig({ schema: 'prisma/schema', migrations: { path: 'prisma/migrations' } });

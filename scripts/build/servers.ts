import type { BuildOptions } from 'esbuild';
import manifest from '../../package.json';
import { root } from './tools';

const entryPoints = {
  cli: 'apps/cli/src/main.ts',
  gateway: 'services/gateway/src/main.ts',
  accounts: 'services/accounts/src/main.ts',
  'roster-worker': 'services/accounts/src/imports/worker.ts',
  matchmaking: 'services/matchmaking/src/main.ts',
  'swiss-worker': 'services/matchmaking/src/tournaments/swiss-worker.ts',
  simulation: 'services/simulation/src/main.ts',
  'bot-worker': 'services/simulation/src/bots/worker.ts',
  stats: 'services/stats/src/main.ts',
  'puzzle-worker': 'services/stats/src/puzzles/worker.ts',
  services: 'services/single-process.ts',
};

/** The CommonJS packages in a bundle still expect what CommonJS gave them. */
const COMMONJS_SHIM = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`;

export const serverBundles = {
  absWorkingDir: root,
  entryPoints,
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  // The root's dependencies are those that cannot be inlined: they load native code, wasm or workers from their folder.
  external: [...Object.keys(manifest.dependencies), 'pg-native'],
  banner: { js: COMMONJS_SHIM },
  logLevel: 'warning',
} satisfies BuildOptions;

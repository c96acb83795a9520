import path from 'node:path';
import type { NextConfig } from 'next';

const root = path.resolve(process.cwd(), '../..');

export default {
  output: 'standalone',
  outputFileTracingRoot: root,
  // The alias is all that next-intl's plugin would add here.
  turbopack: { root, resolveAlias: { 'next-intl/config': './src/i18n/request.ts' } },
  // `npm run typecheck` checks the whole workspace once.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // A game's folder is named by the hash of its files.
  headers: async () => [
    {
      source: '/generated/games/:file*',
      headers: [{ key: 'cache-control', value: 'public, max-age=31536000, immutable' }],
    },
  ],
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    cpus: 1,
    // A page takes memory only once someone has opened it.
    preloadEntriesOnStart: false,
    turbopackSourceMaps: false,
    turbopackInputSourceMaps: false,
  },
} satisfies NextConfig;

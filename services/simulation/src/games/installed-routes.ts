import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { readInstalledFile } from '@ludoteca/catalog';
import { ASSET_TYPES, type Manifest, SERVER_FILE } from '@ludoteca/catalog/format';
import { lookOf, screenBuildOf } from '@ludoteca/catalog/shelf';
import { API_PREFIX, api } from '@ludoteca/protocol';
import { type App, notFound, serve } from '@ludoteca/service-kit';
import { LRUCache } from 'lru-cache';
import { acceptsGzip } from '../packs/routes';
import type { Simulation } from '../simulation';

const CACHE_BYTES = 16 * 1024 * 1024;
const TYPES: Record<string, string> = {
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  json: 'application/json; charset=utf-8',
  ...ASSET_TYPES,
};
/** A worker runs under the policy that came with its script, and may load its game's other files. */
const WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const pathOf = ({ hash }: Manifest): string => `${API_PREFIX}/installed-games/${hash}`;

/** What the site needs of the installed games. No route writes them: only the command does. */
export function serveInstalledGames(app: App, { kit, games }: Simulation): void {
  async function read(hash: string, name: string): Promise<Buffer> {
    const bytes = name !== SERVER_FILE && (await readInstalledFile(kit.redis, hash, name));
    if (!bytes) throw notFound('file');
    return bytes;
  }
  // A whole class asks for the same file at once.
  const compressed = new LRUCache<string, Buffer, { hash: string; file: string }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (bytes) => bytes.length,
    ignoreFetchAbort: true,
    fetchMethod: async (_key, _stale, { context }) => promisify(gzip)(await read(context.hash, context.file)),
  });

  serve(app, api.installedGames.list, async ({ query: { language } }) => ({
    games: games.builds().flatMap((builds) =>
      builds.slice(-1).map(({ manifest }) => ({
        ...lookOf(manifest, pathOf(manifest), language),
        offered: games.offers(manifest.id),
        builds: builds
          .filter(({ opened }) => opened)
          .map(({ manifest, rulesVersion }) => ({ ...screenBuildOf(manifest, pathOf(manifest)), rulesVersion })),
      })),
    ),
  }));

  serve(app, api.installedGames.file, async ({ params: { hash, file }, request, reply }) => {
    const isCompressed = acceptsGzip(request.headers);
    const bytes = await (isCompressed
      ? compressed.forceFetch(JSON.stringify([hash, file]), { context: { hash, file } })
      : read(hash, file));
    reply.type(TYPES[extname(file).slice(1)] ?? 'application/octet-stream').headers({
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'accept-encoding',
      ...(extname(file) === '.js' && { 'content-security-policy': WORKER_POLICY }),
      ...(isCompressed && { 'content-encoding': 'gzip' }),
    });
    return bytes;
  });
}

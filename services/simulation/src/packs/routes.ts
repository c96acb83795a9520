import type { IncomingHttpHeaders } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { api, Problem } from '@ludoteca/protocol';
import { type App, serve } from '@ludoteca/service-kit';
import type { PackInstaller } from './installer';
import type { PackShelf } from './shelf';

const compressed = new WeakMap<Uint8Array, Promise<Buffer>>();

/** An archive may be stored uncompressed, to keep its hash apart from any compressor's version. */
function compress(bytes: Uint8Array): Promise<Buffer> {
  const result = compressed.get(bytes) ?? promisify(gzip)(bytes);
  compressed.set(bytes, result);
  return result;
}

export function acceptsGzip(headers: IncomingHttpHeaders): boolean {
  return /\bgzip\b(?!;q=0(?![.\d]))/.test(headers['accept-encoding'] ?? '');
}

export function servePacks(app: App, shelf: PackShelf, installer: PackInstaller): void {
  serve(app, api.packs.list, ({ params }) => shelf.list(params.game));

  serve(app, api.packs.read, async ({ params: { game, hash }, request, reply }) => {
    if (!/^[0-9a-f]{64}$/.test(hash)) throw new Problem(404, 'not-found', "A pack's hash is 64 hex digits.");
    const bytes = await shelf.read(game, hash);
    reply
      .type('application/zip')
      .headers({ 'cache-control': 'public, max-age=31536000, immutable', vary: 'accept-encoding' });
    if (!acceptsGzip(request.headers)) return Buffer.from(bytes);
    reply.header('content-encoding', 'gzip');
    return compress(bytes);
  });

  serve(app, api.adminPacks.install, ({ params, query, body, caller }) => {
    if (body instanceof Uint8Array && body.length > 0)
      return installer.install(params.game, body, caller, query.reason);
    throw new Problem(415, 'unsupported-type', "Send the pack's zip file as application/octet-stream.");
  });
  serve(app, api.adminPacks.remove, ({ params: { game, ...pack }, body, caller }) =>
    installer.remove(game, pack, caller, body.reason),
  );
  serve(app, api.adminPacks.restore, ({ params: { game, ...pack }, body, caller }) =>
    installer.restore(game, pack, caller, body.reason),
  );
}

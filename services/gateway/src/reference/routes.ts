import type { MatchKit } from '@ludoteca/match-store';
import type { App } from '@ludoteca/service-kit';
import type { GatewayConfig } from '../config';
import { mergedDocument } from './document';
import { referencePage } from './page';

/** Short enough for a rolling upgrade to show. */
const CACHE_MS = 60_000;

export function serveReference(app: App, kit: MatchKit<GatewayConfig>): void {
  let cached: { json: string; html: string; at: number } | undefined;
  async function current(): Promise<{ json: string; html: string }> {
    if (!cached || Date.now() - cached.at > CACHE_MS) {
      const document = await mergedDocument(kit);
      cached = { json: JSON.stringify(document), html: referencePage(document), at: Date.now() };
    }
    return cached;
  }
  app.get('/api/openapi.json', async (_, reply) => reply.type('application/json').send((await current()).json));
  app.get('/api/docs', async (_, reply) => reply.type('text/html; charset=utf-8').send((await current()).html));
}

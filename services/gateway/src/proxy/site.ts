import { randomBytes } from 'node:crypto';
import { INSTALLED_GAMES_HEADER } from '@ludoteca/catalog/format';
import { readIndex } from '@ludoteca/catalog/mirror';
import { BRAND_HEADER, type Brand } from '@ludoteca/protocol';
import { type App, isOutage, type Kit, notFound } from '@ludoteca/service-kit';
import type { GatewayConfig } from '../config';
import { pagePolicy } from '../security-headers';
import type { Forwarder } from './forwarder';
import { wantsSocket } from './upgrades';

const NOT_PAGES = /^\/(api|ws|internal|metrics)([/?]|$)/;
const RETRY_SECONDS = 3;

// The site holds the message files, and it is the site that is away.
function awayPage({ name }: Brand): string {
  const text = name.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><meta http-equiv="refresh" content="${RETRY_SECONDS}"><title>${text}</title>
<body style="font:1.1rem system-ui;text-align:center;margin:30vh 1rem"><h1>${text}</h1>
<p>Back in a moment.<p lang="es">Volvemos enseguida.<p lang="ca">Tornem de seguida.`;
}

/** Lets the site answer 404 for a game that the club has never had. While that cannot be known, the browser finds out. */
async function installedGames(redis: Kit['redis']): Promise<Record<string, string>> {
  const builds = await readIndex(redis).catch(() => null);
  return builds
    ? { [INSTALLED_GAMES_HEADER]: JSON.stringify([...new Set(builds.map(({ manifest }) => manifest.id))]) }
    : {};
}

/** Every other address is a page or a file of the site. */
export function routeSite(
  app: App,
  { config, redis }: Kit<GatewayConfig>,
  forwarder: Forwarder,
  brand: () => Brand,
): void {
  const { LUDOTECA_WEB_URL: url, LUDOTECA_DEVELOPMENT: development } = config;
  if (!url) return;
  app.route({
    // Next's development server has a socket and some POST routes of its own. The built site has neither.
    method: development ? ['GET', 'POST'] : 'GET',
    url: '/*',
    async handler(request, reply) {
      if (NOT_PAGES.test(request.url) || (wantsSocket(request.raw) && !development)) throw notFound('route');
      const nonce = randomBytes(16).toString('base64');
      // Next finds the nonce for its scripts in the request's copy of the policy.
      const policy = { 'content-security-policy': pagePolicy(nonce, development) };
      reply.headers(policy);
      try {
        return await forwarder.forward(request, reply, {
          url,
          bodyLimit: 1 << 20,
          headers: {
            ...policy,
            'x-nonce': nonce,
            [BRAND_HEADER]: Buffer.from(JSON.stringify(brand())).toString('base64'),
            ...(request.url.startsWith('/games/') && (await installedGames(redis))),
          },
        });
      } catch (error) {
        if (!isOutage(error) || !request.headers.accept?.includes('text/html')) throw error;
        return reply
          .code(503)
          .header('retry-after', RETRY_SECONDS)
          .type('text/html; charset=utf-8')
          .send(awayPage(brand()));
      }
    },
  });
}

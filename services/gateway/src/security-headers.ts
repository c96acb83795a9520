import { type App, REQUEST_ID_HEADER } from '@ludoteca/service-kit';

const ALWAYS = {
  // For everything but the pages, which replace it.
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  // Not `no-referrer`, under which browsers send `Origin: null` and our own writes would look like another site's.
  'referrer-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=(), payment=()',
};

/** A school's club runs on plain HTTP, where these would be ignored or would lock its players out. */
const OVER_TLS = { 'strict-transport-security': 'max-age=15552000', 'cross-origin-opener-policy': 'same-origin' };

export function addSecurityHeaders(app: App): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(ALWAYS).header(REQUEST_ID_HEADER, request.id);
    if (request.protocol === 'https') reply.headers(OVER_TLS);
    done();
  });
}

/** Lua runs as wasm, and PixiJS makes workers and textures from blobs. React needs `eval` only in development. */
export function pagePolicy(nonce: string, development: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}' 'wasm-unsafe-eval'${development ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' data: blob:",
    "font-src 'self' data:",
    "connect-src 'self' data: blob:",
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider from 'oidc-provider';

export const CLIENT = { clientId: 'the-club', clientSecret: 'only the server knows this' };

/** The library's own pages load fonts from the internet. */
const LOGIN_PAGE =
  '<!doctype html><title>School</title><form><input name="who" aria-label="Who"><button>Enter</button>';

export interface OpenIdProvider {
  issuer: string;
  /** By subject, the claims of whoever may sign in. */
  people: Map<string, Record<string, unknown>>;
  /** While it is set, every connection is cut. */
  isDown: boolean;
  /** Does what a browser with no session would, and gives the query with which it is sent back. */
  signIn(url: string, who: string): Promise<string>;
  stop(): void;
}

/** A real provider on loopback. It is called `localhost`, so that to a browser it is another site than the club. */
export async function startOpenIdProvider(clubUrl: string): Promise<OpenIdProvider> {
  // It never closes an idle connection, which on a busy machine could cut a request.
  const server = createServer({ keepAliveTimeout: 600_000 }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;
  const redirectUri = `${clubUrl}/sign-in/return`;
  const people: OpenIdProvider['people'] = new Map();
  const provider = new Provider(issuer, {
    clients: [{ client_id: CLIENT.clientId, client_secret: CLIENT.clientSecret, redirect_uris: [redirectUri] }],
    jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
    claims: { email: ['email', 'email_verified'], profile: ['name'], groups: ['groups'] },
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_: unknown, sub: string) => ({ accountId: sub, claims: () => ({ ...people.get(sub), sub }) }),
    renderError: (context: { body: unknown }, error: unknown) => {
      context.body = error;
    },
  });

  async function interact(request: IncomingMessage, response: ServerResponse, who: string | null): Promise<void> {
    if (who === null) return void response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
    if (!people.has(who)) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const grant = new provider.Grant({ accountId: who, clientId: CLIENT.clientId });
    grant.addOIDCScope((await provider.interactionDetails(request, response)).params.scope);
    const result = { login: { accountId: who }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  }

  async function signIn(start: string, who: string): Promise<string> {
    const cookies: string[] = [];
    let url = new URL(start);
    while (url.origin === issuer) {
      if (url.pathname.startsWith('/interaction/')) url.searchParams.set('who', who);
      const response = await fetch(url, { redirect: 'manual', headers: { cookie: cookies.join('; ') } });
      const [location, text] = [response.headers.get('location'), await response.text()];
      if (!location) throw new Error(`The provider answered ${response.status}: ${text}`);
      cookies.unshift(...response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, '')));
      url = new URL(location, url);
    }
    return url.search.slice(1);
  }

  const running = { issuer, people, isDown: false, signIn, stop: () => server.close().closeAllConnections() };
  const answer = provider.callback();
  server.on('request', (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', issuer);
    if (running.isDown) request.socket.destroy();
    else if (pathname.startsWith('/interaction/')) void interact(request, response, searchParams.get('who'));
    else answer(request, response);
  });
  return running;
}

import { Problem } from '@ludoteca/protocol';
import type { Configuration, CustomFetch } from 'openid-client';
import { type Claims, isGoogle, isMicrosoft } from './claims';

// The conversation with an OpenID provider. Most clubs have none, so its library loads on first use.

export interface Registration {
  issuer: string;
  clientId: string;
  clientSecret: string;
}

/** What ties the provider's answer to our question. It stays on the server. */
export interface Checks {
  redirectUri: string;
  state: string;
  nonce: string;
  verifier: string;
  /** The provider must make them sign in again, whatever session it has. */
  isFresh: boolean;
}

const TIMEOUT_SECONDS = 8;
const FRESH_SECONDS = 120;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function isSafeAddress(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname));
}

/** The issuer as the provider itself spells it. Throws unless it answers, and serves one organisation's accounts. */
export async function findIssuer(typed: Registration): Promise<string> {
  const address = typed.issuer.replace(/\/\.well-known\/openid-configuration$/, '');
  if (!isSafeAddress(address)) throw new Problem(400, 'issuer-insecure', 'The issuer’s address starts with https://.');
  const { issuer } = await discover({ ...typed, issuer: address }).then(
    (provider) => provider.serverMetadata(),
    (error: unknown) => {
      const cause = causeOf(error);
      throw new Problem(400, 'issuer-unknown', `No OpenID provider of this name answers (${cause}).`, {
        values: { cause },
      });
    },
  );
  // Anybody can found a tenant there, and give its users whatever claims they like.
  if (issuer.includes('{tenantid}')) {
    throw new Problem(400, 'issuer-shared', 'Name your own tenant in the address, not `common` or `organizations`.');
  }
  return issuer;
}

export async function authorizationUrl(club: Registration, checks: Checks, groupClaim?: string): Promise<string> {
  const oidc = await import('openid-client');
  const provider = await discover(club).catch(explain);
  const { scopes_supported: scopes = [], prompt_values_supported: prompts, issuer } = provider.serverMetadata();
  // On a shared computer, the last person's session must not be taken without a word.
  const canChoose = isGoogle(issuer) || isMicrosoft(issuer) || [prompts].flat().includes('select_account');
  const scope = new Set(['openid', 'email', 'profile', ...scopes.filter((each) => each === groupClaim)]);
  const { href } = oidc.buildAuthorizationUrl(provider, {
    redirect_uri: checks.redirectUri,
    scope: [...scope].join(' '),
    state: checks.state,
    nonce: checks.nonce,
    code_challenge: await oidc.calculatePKCECodeChallenge(checks.verifier),
    code_challenge_method: 'S256',
    ...(canChoose && { prompt: 'select_account' }),
    ...(mustBeFresh(club, checks) && { prompt: 'login', max_age: String(FRESH_SECONDS) }),
  });
  return isSafeAddress(href) ? href : explain(new Error('its sign-in page is not on HTTPS'));
}

/** Trades the code in `query` for who signed in. Some providers keep the `wanted` claims out of the ID token. */
export async function redeem(club: Registration, checks: Checks, query: string, wanted: string[]): Promise<Claims> {
  const oidc = await import('openid-client');
  try {
    const provider = await discover(club);
    const tokens = await oidc.authorizationCodeGrant(provider, new URL(`?${query}`, checks.redirectUri), {
      expectedState: checks.state,
      expectedNonce: checks.nonce,
      pkceCodeVerifier: checks.verifier,
      maxAge: mustBeFresh(club, checks) ? FRESH_SECONDS : undefined,
    });
    const claims = tokens.claims();
    if (!claims) throw new Error('it gave no ID token');
    if (wanted.every((name) => name in claims) || !provider.serverMetadata().userinfo_endpoint) return claims;
    const more = await oidc.fetchUserInfo(provider, tokens.access_token, claims.sub);
    // That one address is verified says nothing of another.
    const isSameAddress = claims.email === undefined || claims.email === more.email;
    return { ...more, ...(!isSameAddress && { email_verified: false }), ...claims };
  } catch (error) {
    return explain(error);
  }
}

/** Google cannot be made to ask for a password again. */
function mustBeFresh({ issuer }: Registration, { isFresh }: Checks): boolean {
  return isFresh && !isGoogle(issuer);
}

/** Asked each time, so that nobody is sent off to a provider that is down. */
async function discover({ issuer, clientId, clientSecret }: Registration): Promise<Configuration> {
  const oidc = await import('openid-client');
  const authenticate: ReturnType<typeof oidc.ClientSecretPost> = (server, ...rest) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    return (takesPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(clientSecret)(server, ...rest);
  };
  return oidc.discovery(new URL(issuer), clientId, undefined, authenticate, {
    timeout: TIMEOUT_SECONDS,
    // The library's rule gives way to that of `fetchSafely`, which also allows this machine.
    execute: [oidc.allowInsecureRequests],
    [oidc.customFetch]: fetchSafely,
  });
}

const fetchSafely: CustomFetch = async (url, request) => {
  if (!isSafeAddress(url)) throw new Error('one of its endpoints is not on HTTPS');
  const response = await fetch(url, request as RequestInit).catch((error: unknown) => {
    throw new Silence(causeOf(error));
  });
  if (response.status >= 500) throw new Silence(`status ${response.status}`);
  return response;
};

class Silence extends Error {}

function chainOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...chainOf(error.cause)] : [];
}

/** The provider's code, such as `invalid_client`, or else the innermost message. Neither holds a token or a claim. */
function causeOf(error: unknown): string {
  const innermost = chainOf(error).at(-1);
  return String(innermost && 'error' in innermost ? innermost.error : innermost?.message).slice(0, 120);
}

function explain(error: unknown): never {
  const cause = causeOf(error);
  if (chainOf(error).some((each) => each instanceof Silence)) {
    throw new Problem(502, 'provider-down', `The sign-in provider is not answering (${cause}). Try again later.`);
  }
  if (cause === 'access_denied') throw new Problem(403, 'sso-denied', 'The sign-in was cancelled, or not allowed.');
  throw new Problem(400, 'sso-failed', `The provider’s answer was not accepted (${cause}).`, { values: { cause } });
}

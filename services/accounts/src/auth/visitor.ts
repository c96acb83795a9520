import { type Caller, presentedToken, SIGN_IN_COOKIE } from '@ludoteca/service-kit';
import { serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config';

/** Where a request comes from. */
export interface Visitor {
  address: string;
  /** Such as `Firefox, Linux`. */
  device: string;
  caller: Caller | null;
  /** As it was sent, whether or not it is signed in. */
  token: string | undefined;
}

/** The longest that browsers allow. The server ends the sign-in itself. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

// A user agent names its ancestors too, so the first match wins.
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

export function visitorOf(request: FastifyRequest): Visitor {
  const { caller, headers, ip } = request;
  const token = presentedToken(request);
  const agent = headers['user-agent'] ?? '';
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, sign]) => sign.test(agent))?.[0] ?? [],
  );
  return { address: ip, device: names.join(', '), caller, token };
}

/** Null clears it. */
export function setSignInCookie(reply: FastifyReply, token: string | null): void {
  setCookie(reply, SIGN_IN_COOKIE, token ?? '', { path: '/', maxAge: token === null ? 0 : COOKIE_SECONDS });
}

/** A browser drops a Secure cookie that comes over plain HTTP, which is all that some schools have. */
export function setCookie(
  reply: FastifyReply,
  name: string,
  value: string,
  reach: { path: string; maxAge: number },
): void {
  const { protocol, headers } = reply.request;
  const secure = protocol === 'https' || headers.origin?.startsWith('https:');
  reply.header('set-cookie', serialize(name, value, { ...reach, httpOnly: true, sameSite: 'lax', secure }));
}

/** The club's address, for a link that is handed back to the member of staff who asked for it. */
export function originOf({ LUDOTECA_PUBLIC_URL }: Config, { protocol, host }: FastifyRequest): string {
  return LUDOTECA_PUBLIC_URL ? new URL(LUDOTECA_PUBLIC_URL).origin : `${protocol}://${host}`;
}

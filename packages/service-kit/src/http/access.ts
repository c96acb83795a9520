import { timingSafeEqual } from 'node:crypto';
import {
  type Access,
  BEARER_PROTOCOL_PREFIX,
  EXPECTED_USER_HEADER,
  EXPECTED_USER_PROTOCOL_PREFIX,
  PASSIVE_HEADER,
  Problem,
  type Route,
} from '@ludoteca/protocol';
import { parse as parseCookies } from 'cookie';
import type { FastifyRequest } from 'fastify';
import { INTERNAL_KEY_HEADER } from '../call';
import type { Kit } from '../kit';
import { type Caller, hashToken } from '../users/sign-ins';
import { clubClosed, isShutOut } from './door';

export const SIGN_IN_COOKIE = 'ludoteca';

/** Finds who is calling, and throws unless they have this access. */
export async function admit(
  kit: Kit,
  request: FastifyRequest,
  { access, door, ambient }: Pick<Route, 'access' | 'door' | 'ambient'>,
): Promise<Caller | null> {
  if (access === 'internal') {
    if (hasInternalKey(kit, request)) return null;
    throw new Problem(403, 'forbidden', 'Only the club’s own services may call this.');
  }
  const bearer = bearerToken(request);
  const cookie = cookieToken(request);
  const isWrite = request.method !== 'GET' && request.method !== 'HEAD';
  // A write is checked even without a cookie, or another site could sign a visitor in to an account of its choosing.
  if (!bearer && (isWrite || (cookie && request.headers.upgrade))) ensureSameOrigin(kit, request);

  const token = bearer ?? cookie;
  const caller = token ? await kit.signIns.caller(hashToken(token)) : null;
  if (!caller) {
    // A dead token must not stop anyone signing in again, but on a read it should not pass for a spectator.
    if (access === 'anyone' && (isWrite || !bearer) && !(await isShutOut(kit, null, door))) return null;
    const ban = token && (await kit.signIns.banThatEnded(hashToken(token)));
    if (ban)
      throw new Problem(401, 'not-signed-in', 'A ban has ended this sign-in.', { reason: 'banned', values: ban });
    throw new Problem(401, 'not-signed-in', 'Sign in first.');
  }
  // A page takes a guest who is shut out for nobody, and must still be able to use the door.
  if (!(await isShutOut(kit, caller))) ensureExpected(caller, request);
  else if (await isShutOut(kit, caller, door)) throw clubClosed();
  ensureRank(caller, access);
  if (isPassive(request)) return caller;
  if (bearer || !ambient) kit.presence.note(caller.id);
  if (bearer) kit.programs.note(caller.id);
  return caller;
}

export function isPassive({ headers }: FastifyRequest): boolean {
  return PASSIVE_HEADER in headers;
}

/** The token that came with a request, unchecked. */
export function presentedToken(request: FastifyRequest): string | undefined {
  return bearerToken(request) ?? cookieToken(request);
}

function cookieToken({ headers }: FastifyRequest): string | undefined {
  return parseCookies(headers.cookie ?? '')[SIGN_IN_COOKIE];
}

function bearerToken(request: FastifyRequest): string | undefined {
  return request.headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1] ?? subprotocol(request, BEARER_PROTOCOL_PREFIX);
}

function subprotocol({ headers }: FastifyRequest, prefix: string): string | undefined {
  const protocols = headers['sec-websocket-protocol']?.split(/\s*,\s*/);
  return protocols?.find((protocol) => protocol.startsWith(prefix))?.slice(prefix.length);
}

function ensureExpected({ id }: Caller, request: FastifyRequest): void {
  const expected = request.headers[EXPECTED_USER_HEADER] ?? subprotocol(request, EXPECTED_USER_PROTOCOL_PREFIX);
  if (expected !== undefined && expected !== id) {
    throw new Problem(401, 'other-user', 'Someone else has signed in here since. Ask `GET /me` who it is.');
  }
}

function ensureRank({ guest, role, groups }: Caller, access: Access): void {
  if (access === 'member' && guest)
    throw new Problem(403, 'members-only', 'Register to do this. You keep your progress.');
  if (access === 'organiser' && role === 'player' && !groups?.some((group) => group.role === 'leader'))
    throw new Problem(403, 'forbidden', 'Only staff and the leaders of groups may do this.');
  if ((access === 'moderator' && role === 'player') || (access === 'admin' && role !== 'admin')) {
    throw new Problem(403, 'forbidden', access === 'admin' ? 'Only an admin may do this.' : 'Only staff may do this.');
  }
}

/** Browsers send `Origin` with every write and socket, so a request without one comes from a program. */
function ensureSameOrigin({ config }: Kit, request: FastifyRequest): void {
  const { origin } = request.headers;
  if (origin === undefined) return;
  const ownHosts = [request.host, config.LUDOTECA_PUBLIC_URL && new URL(config.LUDOTECA_PUBLIC_URL).host];
  if (!URL.canParse(origin) || !ownHosts.includes(new URL(origin).host)) {
    throw new Problem(
      403,
      'cross-origin',
      'Another site may not act for you. Use a bearer token, or set LUDOTECA_PUBLIC_URL.',
    );
  }
}

export function hasInternalKey({ config }: Kit, { headers }: FastifyRequest): boolean {
  const digest = (key: unknown): Buffer => Buffer.from(hashToken(String(key)));
  return timingSafeEqual(digest(headers[INTERNAL_KEY_HEADER]), digest(config.LUDOTECA_INTERNAL_KEY));
}

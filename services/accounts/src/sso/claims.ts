import { type GroupRole, MAX_REAL_NAME_LENGTH, Problem, type SsoSettings } from '@ludoteca/protocol';

export type Claims = { iss: string; sub: string } & Record<string, unknown>;

/** By group id. */
export type Grants = Record<string, GroupRole>;

/** All that the club takes from a provider. */
export interface Person {
  issuer: string;
  subject: string;
  /** Null unless it is verified. */
  email: string | null;
  /** Stored only for a pupil, and never offered as a public name. */
  realName: string | null;
  /** Null when the provider left the groups out for being too many. */
  grants: Grants | null;
}

export const isGoogle = (issuer: string): boolean => new URL(issuer).hostname === 'accounts.google.com';
export const isMicrosoft = (issuer: string): boolean => new URL(issuer).hostname === 'login.microsoftonline.com';

/** Throws unless the club lets this person in. */
export function personOf(claims: Claims, settings: SsoSettings): Person {
  const email = verifiedEmail(claims);
  ensureInDomains(claims, email, settings.domains);
  const realName = textOf(claims.name)?.replace(/[\s\p{Cc}]+/gu, ' ') ?? email;
  return {
    issuer: settings.issuer,
    subject: claims.sub,
    email,
    realName: realName && [...realName].slice(0, MAX_REAL_NAME_LENGTH).join(''),
    grants: grantsOf({ ...claims, email }, settings),
  };
}

function textOf(value: unknown): string | null {
  return (typeof value === 'string' && value.normalize('NFC').trim()) || null;
}

/** Microsoft's `email` is whatever a tenant typed. Its optional `xms_edov` says that the domain's owner is verified. */
function verifiedEmail(claims: Claims): string | null {
  const flag = isMicrosoft(claims.iss) ? claims.xms_edov : claims.email_verified;
  const email = ['true', '1'].includes(String(flag)) ? textOf(claims.email)?.toLowerCase() : null;
  if (!email) return null;
  // Anyone who once had a school's address can keep a private Google account under it. Only a managed one has `hd`.
  return !isGoogle(claims.iss) || textOf(claims.hd) || email.endsWith('@gmail.com') ? email : null;
}

function ensureInDomains(claims: Claims, email: string | null, domains: readonly string[]): void {
  if (domains.length === 0) return;
  if (email === null) {
    throw new Problem(403, 'email-unverified', 'The provider does not vouch for this account’s email address.');
  }
  const domain = /^[^@]+@([^@]+)$/.exec(email)?.[1] ?? '';
  const organisation = (isGoogle(claims.iss) && textOf(claims.hd)?.toLowerCase()) || domain;
  if (![domain, organisation].every((each) => domains.includes(each))) {
    throw new Problem(403, 'domain-refused', 'This account is not of a domain that the club allows.');
  }
}

function grantsOf(claims: Claims, { groupClaim, groups }: SsoSettings): Grants | null {
  // A name with dots may be a URL, or a path such as Keycloak's `realm_access.roles`.
  const claim = claims[groupClaim] ?? groupClaim.split('.').reduce<unknown>((part, key) => Object(part)[key], claims);
  if (groups.length > 0 && claim === undefined && groupClaim in Object(claims._claim_names)) return null;
  const values = [claim ?? []].flat().map(String);
  const grants: Grants = {};
  for (const { value, groupId, role } of groups) {
    if (values.includes(value) && grants[groupId] !== 'leader') grants[groupId] = role;
  }
  return grants;
}

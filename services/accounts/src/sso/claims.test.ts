import { ssoSettingsSchema } from '@ludoteca/protocol';
import { expect, test } from 'vitest';
import { personOf } from './claims';
import { isSafeAddress } from './provider';

const GOOGLE = 'https://accounts.google.com';
const MICROSOFT = 'https://login.microsoftonline.com/a-tenant/v2.0';
const OTHER = 'https://id.school.example';
const email = 'Ona@School.example';

function read(iss, claims, settings) {
  try {
    return personOf(
      { iss, sub: '1', ...claims },
      ssoSettingsSchema.parse({ name: 'x', issuer: iss, clientId: 'x', ...settings }),
    );
  } catch (error) {
    return error.code;
  }
}

test.each([
  [OTHER, { email, email_verified: true }, 'ok'],
  [OTHER, { email, email_verified: 'false' }, 'email-unverified'],
  [OTHER, { email, xms_edov: true }, 'email-unverified'],
  [OTHER, { email: 'ona@school.example@evil.example', email_verified: true }, 'domain-refused'],
  [OTHER, { email: 'ona@old.school.example', email_verified: true }, 'domain-refused'],
  [GOOGLE, { email, email_verified: true, hd: 'school.example' }, 'ok'],
  [GOOGLE, { email, email_verified: true }, 'email-unverified'],
  [GOOGLE, { email, email_verified: true, hd: 'evil.example' }, 'domain-refused'],
  [GOOGLE, { email: 'ona@gmail.com', email_verified: true }, 'domain-refused'],
  [MICROSOFT, { email, xms_edov: true }, 'ok'],
  [MICROSOFT, { email, preferred_username: email, upn: email }, 'email-unverified'],
])('from %s, %j is %s for school.example', (iss, claims, expected) => {
  const person = read(iss, claims, { domains: ['school.example'] });
  expect(person.email === 'ona@school.example' ? 'ok' : person).toBe(expected);
});

test('groups that were left out do not matter to a club that maps none', () => {
  expect(read(OTHER, { _claim_names: { groups: 'src1' } }, { groupClaim: 'groups', groups: [] }).grants).toEqual({});
});

test.each([
  ['groups', { groups: ['a', 'b'] }, { g: 'member' }],
  ['groups', { groups: 'a' }, { g: 'member' }],
  ['groups', {}, {}],
  ['groups', { _claim_names: { groups: 'src1' } }, null],
  ['realm_access.roles', { realm_access: { roles: ['a'] } }, { g: 'member' }],
  ['https://school.example/form', { 'https://school.example/form': 'a' }, { g: 'member' }],
  ['email', { email: 'a', email_verified: false }, {}],
])('the claim %s of %j grants %j', (groupClaim, claims, grants) => {
  const groups = [{ value: 'a', groupId: 'g', role: 'member' }];
  expect(read(OTHER, claims, { groupClaim, groups }).grants).toEqual(grants);
});

test('a provider is on HTTPS, or on this machine', () => {
  const safe = [OTHER, 'http://localhost:8080/realms/a', 'http://127.0.0.1', 'http://[::1]'];
  const unsafe = ['http://id.school.example', 'http://127.0.0.1.evil.example', 'javascript:alert(1)', 'school'];
  expect([...safe, ...unsafe].filter(isSafeAddress)).toEqual(safe);
});

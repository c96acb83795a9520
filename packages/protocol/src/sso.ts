import * as z from 'zod';
import { nameSchema, passwordSchema, proofFields, signedInSchema } from './auth';
import { idSchema, optionalReason, timeSchema } from './fields';
import { route } from './route';

const ssoSettingsFields = {
  /** What members call the provider, as in “Continue with …”. */
  name: z.string().trim().min(1).max(40),
  issuer: z.string().trim().min(1).max(512),
  clientId: z.string().trim().min(1).max(256),
  /** Unless it is empty, only a verified address in one of these comes in. */
  domains: z
    .array(
      z
        .string()
        .trim()
        .toLowerCase()
        .max(253)
        .regex(/^[a-zA-Z\d-]+(\.[a-zA-Z\d-]+)+$/, 'must be a domain, such as school.example'),
    )
    .max(50)
    .default([]),
  /** Who gets an account besides those whom registration lets in: nobody, those in a mapped group, or all of `domains`. */
  newcomers: z.enum(['registration', 'groups', 'domains']).default('registration'),
  groupClaim: z.string().trim().min(1).max(256).default('groups'),
  groups: z
    .array(
      z.object({ value: z.string().trim().min(1).max(256), groupId: idSchema, role: z.enum(['member', 'leader']) }),
    )
    .max(200)
    .default([]),
  passwords: z.boolean().default(true),
};

export const ssoSettingsSchema = z.object(ssoSettingsFields);
export type SsoSettings = z.infer<typeof ssoSettingsSchema>;

const ssoStatusSchema = z.object({
  settings: ssoSettingsSchema.nullable(),
  /** To be registered with the provider. */
  redirectUri: z.string(),
  /** How many accounts are linked to this provider, and how many of those have no password. */
  linked: z.int(),
  withoutPassword: z.int(),
});
export type SsoStatus = z.infer<typeof ssoStatusSchema>;

const ssoOutcomeSchema = z.discriminatedUnion('step', [
  signedInSchema.extend({ step: z.literal('signed-in'), next: z.string() }),
  z.object({ step: z.enum(['linked', 'confirmed']), next: z.string() }),
  z.object({ step: z.literal('needs-code'), next: z.string(), ticket: z.string() }),
  z.object({
    step: z.literal('newcomer'),
    next: z.string(),
    ticket: z.string(),
    /** Whether they may have a new account, as things stand for them. */
    door: z.enum(['open', 'invite-only', 'closed']),
    /** A pupil's account gets a made-up name. */
    pupil: z.boolean(),
  }),
]);
export type SsoOutcome = z.infer<typeof ssoOutcomeSchema>;

const ticketSchema = z.string().min(1).max(256);
const codeSchema = z.string().max(16);

export const ssoRoutes = {
  begin: route({
    service: 'accounts',
    endpoint: 'POST /auth/sso',
    access: 'anyone',
    door: true,
    summary: 'Where to send this browser to sign in with the provider, link the caller to it, or confirm who they are',
    body: z.object({
      intent: z.enum(['sign-in', 'link', 'confirm']).default('sign-in'),
      /** A path on this site. Anything else becomes `/`. */
      next: z.string().max(2048).default('/'),
      /** Kept for the account that may be made. */
      invitation: z.string().max(256).optional(),
      ...proofFields,
    }),
    reply: z.object({ url: z.string() }),
  }),
  return: route({
    service: 'accounts',
    endpoint: 'POST /auth/sso/return',
    access: 'anyone',
    door: true,
    summary:
      'Hand in the query with which the provider sent the browser back. It works once, in the browser that began',
    body: z.object({ query: z.string().max(8192) }),
    reply: ssoOutcomeSchema,
  }),
  sendCode: route({
    service: 'accounts',
    endpoint: 'POST /auth/sso/code',
    access: 'anyone',
    door: true,
    summary: 'After `needs-code`, sign in with the second factor',
    body: z.object({ ticket: ticketSchema, code: codeSchema }),
    reply: signedInSchema,
  }),
  join: route({
    service: 'accounts',
    endpoint: 'POST /auth/sso/account',
    access: 'anyone',
    door: true,
    summary: 'After `newcomer`, make an account. A guest keeps their id and progress',
    body: z.object({ ticket: ticketSchema, name: nameSchema.default(''), invitation: z.string().max(256).optional() }),
    reply: signedInSchema,
    status: 201,
  }),
  claim: route({
    service: 'accounts',
    endpoint: 'POST /auth/sso/link',
    access: 'anyone',
    door: true,
    summary: 'After `newcomer`, sign in to an existing account and link it. This works while passwords are off',
    body: z.object({ ticket: ticketSchema, name: nameSchema, password: passwordSchema, code: codeSchema.optional() }),
    reply: signedInSchema,
  }),
  identities: route({
    service: 'accounts',
    endpoint: 'GET /me/identities',
    access: 'member',
    summary: 'The ways in which the caller can sign in',
    reply: z.object({
      /** `off` is a club that would not take one from this account. */
      password: z.enum(['set', 'none', 'off']),
      provider: z.object({ email: z.string().nullable(), linkedAt: timeSchema }).nullable(),
      /** Whether the provider has just confirmed who is at this device, so that no password is asked for. */
      confirmed: z.boolean(),
    }),
  }),
  unlink: route({
    service: 'accounts',
    endpoint: 'POST /me/identities/removal',
    access: 'member',
    summary: 'Stop signing in with the provider. The account needs a password that the club takes',
    body: z.object(proofFields),
  }),
};

export const adminSsoRoutes = {
  get: route({
    service: 'accounts',
    endpoint: 'GET /admin/sso',
    access: 'admin',
    summary: 'The club’s OpenID provider, without its secret',
    reply: ssoStatusSchema,
  }),
  put: route({
    service: 'accounts',
    endpoint: 'PUT /admin/sso',
    access: 'admin',
    summary: 'Set up single sign-on, or with null remove it. The secret is needed for a new issuer or client',
    body: z.object({
      settings: ssoSettingsSchema.nullable(),
      clientSecret: z.string().trim().max(1024).optional(),
      expected: ssoSettingsSchema.nullable().optional(),
      ...optionalReason,
    }),
    bodyLimit: 512 * 1024,
    reply: ssoStatusSchema,
  }),
};

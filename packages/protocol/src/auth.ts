import * as z from 'zod';
import { userSchema } from './fields';
import { route } from './route';

// The service holds names and passwords to its own rules, so that each fault has a code of its own.
export const nameSchema = z.string().max(256);
export const passwordSchema = z.string().max(1024);
export const emailSchema = z.string().max(320);
const secretSchema = z.string().min(1).max(256);

/** Spread into the body of a sensitive edit. The password may be left out just after confirming with the provider. */
export const proofFields = { password: passwordSchema.optional() };

export const signedInSchema = z.object({ token: z.string(), user: userSchema });
export type SignedIn = z.infer<typeof signedInSchema>;

export const authRoutes = {
  guest: route({
    service: 'accounts',
    endpoint: 'POST /auth/guest',
    access: 'anyone',
    door: true,
    summary: 'Start playing without an account',
    reply: signedInSchema,
    status: 201,
  }),
  register: route({
    service: 'accounts',
    endpoint: 'POST /auth/register',
    access: 'anyone',
    door: true,
    summary: 'Make an account. A guest keeps their id and progress',
    body: z.object({
      name: nameSchema,
      password: passwordSchema,
      email: emailSchema.nullish(),
      /** Needed while the club is invite-only. */
      invitation: z.string().max(256).optional(),
    }),
    reply: signedInSchema,
    status: 201,
  }),
  login: route({
    service: 'accounts',
    endpoint: 'POST /auth/login',
    access: 'anyone',
    door: true,
    summary: 'Sign in. With two-factor sign-in on, a call without `code` is refused with `code-required`',
    body: z.object({ name: nameSchema, password: passwordSchema, code: z.string().max(16).optional() }),
    reply: signedInSchema,
  }),
  logout: route({
    service: 'accounts',
    endpoint: 'POST /auth/logout',
    access: 'anyone',
    door: true,
    summary: 'End this sign-in',
  }),
  setUp: route({
    service: 'accounts',
    endpoint: 'POST /auth/set-up',
    access: 'anyone',
    door: true,
    summary: 'Become the first admin, with the token of the set-up link and a new or existing account',
    body: z.object({ token: secretSchema, name: nameSchema, password: passwordSchema }),
    reply: signedInSchema,
    status: 201,
  }),
  requestReset: route({
    service: 'accounts',
    endpoint: 'POST /auth/reset-requests',
    access: 'anyone',
    door: true,
    summary: 'Email a reset link. The reply is the same whether or not there is such an account',
    body: z.object({ nameOrEmail: emailSchema.min(1) }),
    status: 202,
  }),
  reset: route({
    service: 'accounts',
    endpoint: 'POST /auth/reset',
    access: 'anyone',
    door: true,
    summary: 'Choose a new password with the token of a reset link. Every sign-in ends',
    body: z.object({ token: secretSchema, password: passwordSchema }),
    reply: z.object({ name: z.string() }),
  }),
};

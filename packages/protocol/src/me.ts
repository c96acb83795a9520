import * as z from 'zod';
import { emailSchema, nameSchema, passwordSchema, proofFields } from './auth';
import { timeSchema, userSchema } from './fields';
import { route } from './route';

export const LANGUAGES = ['en', 'es', 'ca'] as const;
export const MAX_TOKEN_LABEL_LENGTH = 200;

const keySchema = z.string().max(64);
const keysSchema = z.array(keySchema).max(16);
/** Null follows the browser. */
const languageSchema = z.enum(LANGUAGES).nullable();
const themeSchema = z.enum(['system', 'light', 'dark']);
/** Each game's own preferences. */
const preferencesSchema = z.record(keySchema, z.record(z.string(), z.unknown()));

export const settingsSchema = z.object({
  version: z.literal(1).default(1),
  language: languageSchema.default(null),
  theme: themeSchema.default('system'),
  music: z.boolean().default(true),
  effects: z.boolean().default(true),
  /** By game and control, the keys and buttons bound to it. */
  controls: z.record(keySchema, z.record(keySchema, keysSchema)).default({}),
  games: preferencesSchema.default({}),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Only what it names changes, down to one control or one preference of a game. */
const settingsChangeSchema = z
  .object({
    language: languageSchema,
    theme: themeSchema,
    music: z.boolean(),
    effects: z.boolean(),
    /** Null gives a control its default keys again. */
    controls: z.record(keySchema, z.record(keySchema, keysSchema.nullable())),
    games: preferencesSchema,
  })
  .partial();
export type SettingsChange = z.infer<typeof settingsChangeSchema>;

export const accountSchema = userSchema.extend({
  /** Null unless this is a pupil's account, whose `name` is made up. */
  pupil: z.object({ realName: z.string(), signInName: z.string() }).nullable(),
  email: z.string().nullable(),
  twoFactor: z.boolean(),
  mutedUntil: timeSchema.nullable(),
  createdAt: timeSchema,
});
export type Account = z.infer<typeof accountSchema>;

export const signInSchema = z.object({
  id: z.string(),
  kind: z.enum(['device', 'token']),
  /** A device's browser and system, or the name given to an API token. */
  label: z.string(),
  createdAt: timeSchema,
  /** Null for a guest's sign-in or an API token, which last until they are ended. */
  expiresAt: timeSchema.nullable(),
  /** The one that made this request. */
  current: z.boolean(),
});
export type SignIn = z.infer<typeof signInSchema>;

export const meRoutes = {
  get: route({ service: 'accounts', endpoint: 'GET /me', access: 'user', summary: 'The caller', reply: userSchema }),
  account: route({
    service: 'accounts',
    endpoint: 'GET /me/account',
    access: 'user',
    summary: 'The caller, with their private details',
    reply: accountSchema,
  }),
  rename: route({
    service: 'accounts',
    endpoint: 'PUT /me/name',
    access: 'member',
    summary: 'Change name',
    body: z.object({ name: nameSchema }),
    reply: userSchema,
  }),
  changePassword: route({
    service: 'accounts',
    endpoint: 'PUT /me/password',
    access: 'member',
    summary: 'Change password. Other devices are signed out',
    body: z.object({ ...proofFields, newPassword: passwordSchema }),
  }),
  changeEmail: route({
    service: 'accounts',
    endpoint: 'PUT /me/email',
    access: 'member',
    summary: 'Set or remove the address for reset links and notices',
    body: z.object({ ...proofFields, email: emailSchema.nullable() }),
  }),
  becomeBot: route({
    service: 'accounts',
    endpoint: 'POST /me/bot',
    access: 'member',
    summary: 'Mark this account, for good, as played by a program',
    body: z.object(proofFields),
    reply: userSchema,
  }),
  settings: route({
    service: 'accounts',
    endpoint: 'GET /me/settings',
    access: 'user',
    summary: 'The caller’s settings, or null if they never stored any',
    reply: z.object({ settings: settingsSchema.nullable() }),
  }),
  putSettings: route({
    service: 'accounts',
    endpoint: 'PUT /me/settings',
    access: 'user',
    summary: 'Replace the caller’s settings',
    body: settingsSchema,
  }),
  changeSettings: route({
    service: 'accounts',
    endpoint: 'PATCH /me/settings',
    access: 'user',
    summary: 'Change the settings named, down to one control or preference, and keep the rest. Null resets a control',
    body: settingsChangeSchema,
    reply: z.object({ settings: settingsSchema }),
  }),
  data: route({
    service: 'accounts',
    endpoint: 'GET /me/data',
    access: 'user',
    summary: 'All that the club keeps about the caller, as a file',
    reply: z.record(z.string(), z.unknown()),
  }),
  delete: route({
    service: 'accounts',
    endpoint: 'POST /me/deletion',
    access: 'user',
    summary: 'Delete the account for good. A guest needs no password',
    body: z.object(proofFields),
  }),
};

export const signInRoutes = {
  list: route({
    service: 'accounts',
    endpoint: 'GET /me/sign-ins',
    access: 'user',
    summary: 'The caller’s devices and API tokens',
    reply: z.object({ signIns: z.array(signInSchema) }),
  }),
  end: route({
    service: 'accounts',
    endpoint: 'DELETE /me/sign-ins/{id}',
    access: 'user',
    summary: 'Sign a device out, or revoke an API token',
  }),
  endOthers: route({
    service: 'accounts',
    endpoint: 'DELETE /me/sign-ins',
    access: 'user',
    summary: 'Sign every other device out',
  }),
  createToken: route({
    service: 'accounts',
    endpoint: 'POST /me/tokens',
    access: 'member',
    summary: 'Make a personal API token. It is shown only this once',
    body: z.object({ label: z.string().trim().min(1).max(MAX_TOKEN_LABEL_LENGTH), ...proofFields }),
    reply: z.object({ id: z.string(), token: z.string() }),
    status: 201,
  }),
};

const codeSchema = z.string().max(16);

export const twoFactorRoutes = {
  begin: route({
    service: 'accounts',
    endpoint: 'POST /me/two-factor',
    access: 'moderator',
    summary: 'A new TOTP secret. It takes effect once confirmed',
    body: z.object(proofFields),
    reply: z.object({ secret: z.string(), uri: z.string() }),
  }),
  confirm: route({
    service: 'accounts',
    endpoint: 'POST /me/two-factor/confirmation',
    access: 'moderator',
    summary: 'Turn two-factor sign-in on. Other devices are signed out',
    body: z.object({ code: codeSchema }),
  }),
  disable: route({
    service: 'accounts',
    endpoint: 'POST /me/two-factor/removal',
    access: 'member',
    summary: 'Turn two-factor sign-in off',
    body: z.object({ ...proofFields, code: codeSchema }),
  }),
};

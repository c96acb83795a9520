import { MAX_MESSAGE_BYTES } from '@ludoteca/protocol';
import * as z from 'zod';

export type Environment = Readonly<Record<string, string | undefined>>;

/** A fault that the operator can put right, so it is shown as one line and no stack. */
export class StartError extends Error {}

/** A whole number from the environment. */
export function count(fallback: number, { min = 1, max = Number.MAX_SAFE_INTEGER } = {}): z.ZodType<number> {
  return z.coerce.number('must be a number').int('must be a whole number').min(min).max(max).default(fallback);
}

export function flag(fallback: boolean): z.ZodType<boolean> {
  return z.stringbool('must be true or false').default(fallback);
}

export function commaList(item: z.ZodType<string, string>): z.ZodType<string[]> {
  return z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .pipe(z.array(item));
}

const redisUrl = z
  .url({ protocol: /^rediss?$/, error: 'must be a redis:// address', abort: true })
  // ioredis would take anything else for database 0.
  .refine((url) => {
    const { pathname, searchParams } = new URL(url);
    return /^\d*$/.test(pathname.slice(1) + (searchParams.get('db') ?? ''));
  }, 'must name its database by number');
const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' });
export const smtpUrl = z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' });

/** What every service reads. A service adds its own with `baseConfig.extend`. */
export const baseConfig = z.object({
  LUDOTECA_HOST: z.string().default('127.0.0.1'),
  /** 0 picks a free port. */
  LUDOTECA_PORT: count(0, { min: 0, max: 65_535 }),
  REDIS_URL: redisUrl,
  /** Further servers, which share the match logs with that one. */
  LUDOTECA_LOG_REDIS_URLS: commaList(redisUrl).optional(),
  /** Proves that a caller of an internal route is one of the services. */
  LUDOTECA_INTERNAL_KEY: z.string('must be set').min(16, 'must be at least 16 characters'),
  LUDOTECA_PUBLIC_URL: httpUrl.optional(),
  LUDOTECA_ACCOUNTS_URL: httpUrl.optional(),
  LUDOTECA_MATCHMAKING_URL: httpUrl.optional(),
  LUDOTECA_STATS_URL: httpUrl.optional(),
  LUDOTECA_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  LUDOTECA_BODY_BYTES: count(64 * 1024, { min: 16 * 1024, max: 16 * 1024 * 1024 }),
  LUDOTECA_SOCKET_MESSAGE_BYTES: count(16 * 1024, { min: 4 * 1024, max: MAX_MESSAGE_BYTES }),
  LUDOTECA_SOCKET_MESSAGES_PER_SECOND: count(100),
  LUDOTECA_SOCKETS_PER_USER: count(200),
  LUDOTECA_SOCKETS_PER_ADDRESS: count(10_000),
  LUDOTECA_TEST_GAMES: flag(false),
});
export type BaseConfig = z.infer<typeof baseConfig>;

/** For the services that keep tables. */
export const databaseConfig = baseConfig.extend({
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: 'must be a postgresql:// address' }),
});
export type DatabaseConfig = z.infer<typeof databaseConfig>;

/** Names each bad setting, but never its value, which may be a secret. An empty value counts as unset. */
export function readConfig<Config>(schema: z.ZodType<Config>, environment: Environment): Config {
  const parsed = schema.safeParse(Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== '')));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  throw new StartError(`Bad settings. ${faults.join('; ')}`);
}

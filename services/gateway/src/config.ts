import { baseConfig, commaList, count, flag } from '@ludoteca/service-kit';
import * as z from 'zod';

const innerUrl = z.url({ protocol: /^http$/, error: 'must be an http:// address' });

const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.enum(['loopback', 'linklocal', 'uniquelocal'])], {
  error: 'must list addresses, CIDR ranges, loopback, linklocal or uniquelocal, with commas between',
});

export const gatewayConfig = baseConfig.extend({
  LUDOTECA_ACCOUNTS_URL: innerUrl,
  LUDOTECA_MATCHMAKING_URL: innerUrl,
  LUDOTECA_STATS_URL: innerUrl,
  /** Without it the club serves only its API. */
  LUDOTECA_WEB_URL: innerUrl.optional(),
  LUDOTECA_TRUSTED_PROXIES: commaList(proxy).optional(),
  LUDOTECA_REQUESTS_PER_MINUTE: count(6000),
  LUDOTECA_ADDRESS_REQUESTS_PER_MINUTE: count(60_000),
  LUDOTECA_REPLY_TIMEOUT_SECONDS: count(120, { max: 3600 }),
  LUDOTECA_METRICS_HOST: z.string().default('127.0.0.1'),
  LUDOTECA_METRICS_PORT: count(0, { min: 0, max: 65_535 }),
  LUDOTECA_DEVELOPMENT: flag(false),
});
export type GatewayConfig = z.infer<typeof gatewayConfig>;

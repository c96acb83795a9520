import {
  INTERNAL_PREFIX,
  type InputOf,
  Problem,
  type ReplyOf,
  type Route,
  requestFor,
  type Service,
} from '@ludoteca/protocol';
import type { BaseConfig } from './config';
import { unavailable } from './outage';

export const INTERNAL_KEY_HEADER = 'x-internal-key';

const TIMEOUT_MS = 10_000;

export type Addresses = Pick<
  BaseConfig,
  'LUDOTECA_INTERNAL_KEY' | `LUDOTECA_${'ACCOUNTS' | 'MATCHMAKING' | 'STATS'}_URL`
>;

/** Calls another service's internal route. Throws its `Problem`, or a 503 when it does not answer. */
export async function callService<R extends Route>(
  config: Addresses,
  route: R,
  input: InputOf<R>,
): Promise<ReplyOf<R>> {
  const urls: Partial<Record<Service, string>> = {
    accounts: config.LUDOTECA_ACCOUNTS_URL,
    matchmaking: config.LUDOTECA_MATCHMAKING_URL,
    stats: config.LUDOTECA_STATS_URL,
  };
  const url = urls[route.service];
  if (!url) throw unavailable(`The address of the ${route.service} service is not set.`);
  const { method, path, json } = requestFor(route.endpoint, input as object);
  const response = await fetch(url + INTERNAL_PREFIX + path, {
    method,
    body: json && JSON.stringify(json),
    headers: {
      [INTERNAL_KEY_HEADER]: config.LUDOTECA_INTERNAL_KEY,
      ...(json && { 'content-type': 'application/json' }),
    },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw unavailable();
  });
  if (!response.ok) throw await Problem.fromResponse(response);
  if (!route.reply) return undefined as ReplyOf<R>;
  return response.json().catch(() => {
    throw unavailable();
  });
}

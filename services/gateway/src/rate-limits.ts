import rateLimit from '@fastify/rate-limit';
import { Problem } from '@ludoteca/protocol';
import { type App, hashToken, presentedToken } from '@ludoteca/service-kit';
import type { GatewayConfig } from './config';

const WINDOW_MS = 60_000;
const PROBES = ['/healthz', '/readyz'];

/**
 * Counted in this process, so the limits hold while Redis is away. A whole class may share an address, so a sign-in
 * is counted first: one runaway tab is refused on its own, and does not use up what the others share.
 */
export async function limitRequests(app: App, config: GatewayConfig): Promise<void> {
  await app.register(rateLimit, { global: false, timeWindow: WINDOW_MS });
  const bySignIn = app.createRateLimit({
    max: config.LUDOTECA_REQUESTS_PER_MINUTE,
    allowList: (request) => presentedToken(request) === undefined,
    keyGenerator: (request) => hashToken(presentedToken(request) ?? ''),
  });
  const byAddress = app.createRateLimit({
    max: config.LUDOTECA_ADDRESS_REQUESTS_PER_MINUTE,
  });

  app.addHook('onRequest', async (request) => {
    if (PROBES.includes(request.url)) return;
    for (const count of [bySignIn, byAddress]) {
      const limit = await count(request);
      // A window that is longer than it should be was opened before the wall clock was stepped back.
      if (limit.isAllowed || !limit.isExceeded || limit.ttl > WINDOW_MS) continue;
      const retryAfterSeconds = Math.max(1, limit.ttlInSeconds);
      throw new Problem(429, 'rate-limited', `Too many requests. Try again in ${retryAfterSeconds} s.`, {
        retryAfterSeconds,
      });
    }
  });
}

import { type Kit, StartError } from '@ludoteca/service-kit';
import Fastify from 'fastify';
import type { GatewayConfig } from './config';

/** The gateway's own port is public, so its metrics get another. */
export async function serveMetrics({ config, metrics, life }: Kit<GatewayConfig>): Promise<void> {
  const { LUDOTECA_METRICS_HOST: host, LUDOTECA_METRICS_PORT: port } = config;
  if (port === 0) return;
  const app = Fastify();
  app.get('/metrics', (_, reply) => {
    reply.type(metrics.contentType);
    return metrics.metrics();
  });
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    throw new StartError(`Cannot serve metrics on ${host}:${port} (${error.code}). Change LUDOTECA_METRICS_PORT.`);
  });
  life.onStop(() => app.close());
}

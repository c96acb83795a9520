import { randomUUID } from 'node:crypto';
import { HEARTBEAT_MS, withMatchStore } from '@ludoteca/match-store';
import { type App, type Kit, notFound, observeRequests, sendProblem, serveProbes } from '@ludoteca/service-kit';
import Fastify, { type FastifyBaseLogger, LogController } from 'fastify';
import { followBrand } from './brand';
import type { GatewayConfig } from './config';
import { serveMetrics } from './metrics';
import { routeApi } from './proxy/api';
import { Forwarder } from './proxy/forwarder';
import { watchNodes } from './proxy/node-watch';
import { routeSite } from './proxy/site';
import { Tunnels } from './proxy/tunnels';
import { acceptUpgrades, UPGRADE_OPTIONS } from './proxy/upgrades';
import { limitRequests } from './rate-limits';
import { serveReference } from './reference/routes';
import { addRobotsHeader } from './robots';
import { addSecurityHeaders } from './security-headers';

/** The one public origin. It reads no bodies and no socket frames: checking those is the services' job. */
export async function buildApp(serviceKit: Kit<GatewayConfig>): Promise<App> {
  const kit = await withMatchStore(serviceKit);
  const app = Fastify({
    loggerInstance: kit.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    trustProxy: kit.config.LUDOTECA_TRUSTED_PROXIES ?? false,
    http: UPGRADE_OPTIONS,
    requestTimeout: 300_000,
    routerOptions: { maxParamLength: 1024 },
    return503OnClosing: false,
    frameworkErrors: sendProblem,
  });
  app.decorateRequest('caller', null);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) => sendProblem(notFound('route'), request, reply));
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));

  const tunnels = new Tunnels(kit);
  const forwarder = new Forwarder(kit, tunnels);
  app.addHook('preClose', async () => tunnels.closeAll());
  acceptUpgrades(app);
  observeRequests(app, kit);
  addSecurityHeaders(app);
  await addRobotsHeader(app, kit);
  await limitRequests(app, kit.config);

  serveProbes(app, kit);
  serveReference(app, kit);
  routeApi(app, kit, forwarder);
  routeSite(app, kit, forwarder, await followBrand(kit));

  await serveMetrics(kit);
  watchNodes(kit, forwarder);
  app.addHook('onListen', async () =>
    kit.life.every(HEARTBEAT_MS, 'heartbeat', () => kit.matches.nodes.gatewayHeartbeat()),
  );
  return app;
}

import { randomUUID } from 'node:crypto';
import swagger from '@fastify/swagger';
import { Problem } from '@ludoteca/protocol';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import { Histogram } from 'prom-client';
import type * as z from 'zod';
import { parseJson, validate } from '../json';
import type { Kit } from '../kit';
import { unavailable } from '../outage';
import type { Caller } from '../users/sign-ins';
import { describeRoute } from './describe';
import { notFound, sendProblem } from './errors';

declare module 'fastify' {
  interface FastifyInstance {
    kit: Kit;
  }
  interface FastifyRequest {
    caller: Caller | null;
  }
}

export type App = FastifyInstance;

export const REQUEST_ID_HEADER = 'x-request-id';
export const OPENAPI_PATH = '/openapi.json';

/** Room for the longest name, percent-encoded. */
const MAX_PARAM_LENGTH = 1024;

/** A service behind the gateway, with its errors, logs, health checks, metrics and OpenAPI document. */
export async function createApp(kit: Kit): Promise<App> {
  const app = Fastify({
    loggerInstance: kit.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    requestIdHeader: REQUEST_ID_HEADER,
    genReqId: () => randomUUID(),
    // Only the gateway can reach a service, and it replaces whatever forwarding headers a client sent.
    trustProxy: true,
    bodyLimit: kit.config.LUDOTECA_BODY_BYTES,
    routerOptions: { maxParamLength: MAX_PARAM_LENGTH },
    forceCloseConnections: 'idle',
    return503OnClosing: false,
    frameworkErrors: sendProblem,
  });
  app.decorate('kit', kit);
  app.decorateRequest('caller', null);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler((request, reply) => sendProblem(notFound('route'), request, reply));
  checkInput(app);
  observeRequests(app, kit);
  serveProbes(app, kit);
  await app.register(swagger, {
    openapi: { openapi: '3.1.0', components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } } },
    transform: describeRoute,
  });
  app.get(OPENAPI_PATH, { schema: { hide: true } }, () => app.swagger());
  app.get('/metrics', { schema: { hide: true } }, (_, reply) => {
    reply.type(kit.metrics.contentType);
    return kit.metrics.metrics();
  });
  return app;
}

export function serveProbes(app: App, { health, life }: Kit): void {
  app.get('/healthz', { schema: { hide: true } }, () => ({ status: 'ok' }));
  app.get('/readyz', { schema: { hide: true } }, async () => {
    if (life.isStopping) throw unavailable('This process is stopping.');
    const failing = await health.failing();
    // Play goes on without Postgres, so only Redis takes a process out of service.
    if (failing.includes('redis')) throw unavailable('Redis cannot be reached, or takes no writes.');
    return { status: failing.length > 0 ? 'degraded' : 'ok', failing };
  });
}

/** A log line and a timing for each request. */
export function observeRequests(app: App, { metrics }: Kit): void {
  const durations = new Histogram({
    name: 'ludoteca_http_request_duration_seconds',
    help: 'How long requests take to answer',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5],
    registers: [metrics],
  });
  app.addHook('onResponse', (request, reply, done) => {
    const labels = { method: request.method, route: request.routeOptions.url ?? 'none', status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
    const isProbe = ['/healthz', '/readyz', '/metrics'].includes(labels.route);
    request.log[isProbe ? 'debug' : 'info'](
      { ...labels, ms: Math.round(reply.elapsedTime), userId: request.caller?.id },
      'request',
    );
    done();
  });
}

function checkInput(app: App): void {
  app.setSerializerCompiler(serializerCompiler);
  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (value) => {
    try {
      return { value: validate(schema, value, httpPart) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  app.addHook('onRequest', async ({ url }) => {
    if (url.includes('%00')) throw new Problem(400, 'bad-character', 'An address may not hold a NUL character.');
  });
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (_: unknown, bytes: Buffer) =>
    bytes.length === 0 ? undefined : parseJson(decodeUtf8(bytes)),
  );
  // An upload reaches a raw route as a Buffer. Any other type is harmless only when nothing is sent.
  app.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer' },
    async (_: unknown, bytes: Buffer) => bytes,
  );
  app.addContentTypeParser('*', { parseAs: 'buffer' }, async (_: unknown, bytes: Buffer) => {
    if (bytes.length > 0) throw new Problem(415, 'unsupported-type', 'Send the body as application/json.');
  });
}

export function decodeUtf8(bytes: Buffer): string {
  try {
    // This also drops a byte order mark.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Problem(400, 'bad-json', 'JSON must be encoded as UTF-8.');
  }
}

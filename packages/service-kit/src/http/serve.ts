import { type ParamsOf, prefixOf, problemSchema, type Route, splitEndpoint } from '@ludoteca/protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod';
import { ensureMayPlay } from '../users/groups';
import type { Caller } from '../users/sign-ins';
import type { Omission } from '../users/veil';
import { admit } from './access';
import type { App } from './app';

export interface RouteContext<R extends Route> {
  params: ParamsOf<R['endpoint']>;
  query: R extends { query: z.ZodType } ? z.output<R['query']> : undefined;
  body: R extends { body: z.ZodType } ? z.output<R['body']> : unknown;
  caller: R['access'] extends 'anyone' | 'internal' ? Caller | null : Caller;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<R extends Route> = R extends { reply: z.ZodType } ? z.output<R['reply']> : unknown;

/**
 * Serves a route of the protocol. The caller is checked before the body is read, and the reply passes through the veil.
 * Refuse by throwing a `Problem`.
 */
export function serve<R extends Route>(
  app: App,
  route: R,
  handler: (context: RouteContext<R>) => Promise<Answer<R>>,
): void {
  const { method, path } = splitEndpoint(route.endpoint);
  const status = route.status ?? (route.reply || route.raw ? 200 : 204);
  const { veil } = app.kit;
  // The club's door tells of nobody but whoever is signing in, who is not yet the caller.
  const isVeiled = route.access !== 'internal' && route.door !== true;
  const omit = omissionOf(route);
  app.route({
    method,
    url: prefixOf(route) + path.replace(/\{(\w+)\}/g, ':$1'),
    bodyLimit: route.bodyLimit,
    config: { definition: route },
    schema: schemaOf(route, path, status),
    async onRequest(request) {
      request.caller = await admit(app.kit, request, route);
      if (route.seeksMatch && request.caller) ensureMayPlay([request.caller]);
    },
    async preValidation(request) {
      if (route.body && !route.raw && request.body === undefined) request.body = {};
    },
    async handler(request, reply) {
      const { params, query, body, caller } = request;
      for (const { userId } of isVeiled ? [params, query, body].map((part) => Object(part)) : []) {
        if (typeof userId === 'string') await veil.ensureSeen(caller, [userId]);
      }
      reply.code(status).header('cache-control', 'no-store');
      const answer = await handler({ params, query, body, caller, request, reply } as RouteContext<R>);
      return reply.send(route.reply || route.raw ? answer : undefined);
    },
    async onSend({ caller }, reply, payload) {
      const isAnswer = isVeiled && route.reply && reply.statusCode < 300 && typeof payload === 'string';
      return isAnswer ? veil.draw(caller, payload, omit) : payload;
    },
  });
}

function omissionOf({ omitsHidden }: Route): Omission<Record<string, unknown[]>> | undefined {
  if (!omitsHidden) return undefined;
  return (data, mentionsHidden) => ({
    ...data,
    ...Object.fromEntries(omitsHidden.map((list) => [list, data[list]?.filter((item) => !mentionsHidden(item))])),
  });
}

function schemaOf({ summary, service, access, query, body, reply, raw }: Route, path: string, status: number): object {
  const params = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string().min(1).max(256)]);
  return {
    summary,
    tags: [service],
    hide: access === 'internal',
    'x-access': access,
    security: access === 'anyone' ? [] : [{ bearer: [] }],
    ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: {
      ...(reply ? { [status]: reply } : !raw && { [status]: z.undefined() }),
      '4xx': problemSchema,
      '5xx': problemSchema,
    },
  };
}

import type { SwaggerTransform } from '@fastify/swagger';
import { type Route, splitEndpoint } from '@ludoteca/protocol';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';

declare module 'fastify' {
  interface FastifyContextConfig {
    definition?: Route;
  }
}

const TEXT = { type: 'string' };
const CONDITIONS = { type: 'object', properties: { 'If-Match': TEXT, 'If-None-Match': TEXT } };

function payload(mediaType: string, schema: object = mediaType === 'application/json' ? {} : TEXT): object {
  return { content: { [mediaType]: { schema } } };
}

/** A route's OpenAPI entry: its schemas, and what they cannot say of documents, headers and media types. */
export const describeRoute: SwaggerTransform = (input) => {
  const described = jsonSchemaTransform(input);
  const route = input.route.config?.definition;
  if (!route || route.access === 'internal') return described;

  const { method } = splitEndpoint(route.endpoint);
  const { '4xx': problem, '5xx': _, ...replies } = described.schema.response as Record<string, object>;
  if (route.raw && !route.reply) replies[route.status ?? 200] = payload(route.replyType ?? '*/*');
  if (route.versioned && replies[200]) replies[200] = { ...replies[200], headers: { ETag: TEXT } };
  if (route.versioned && replies[200] && method === 'PUT') replies[201] = replies[200];
  const failure = payload('application/problem+json', problem);
  const isUpload = route.raw && !route.body && (method === 'POST' || method === 'PUT');
  const schema = {
    ...described.schema,
    ...(isUpload && { body: payload('application/octet-stream') }),
    ...(route.versioned && method !== 'GET' && { headers: CONDITIONS }),
    response: { ...replies, '4xx': failure, '5xx': failure },
  };
  return { ...described, schema };
};

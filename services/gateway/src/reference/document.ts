import type { MatchKit } from '@ludoteca/match-store';
import { SERVICES } from '@ludoteca/protocol';
import { OPENAPI_PATH, SIGN_IN_COOKIE, unavailable } from '@ludoteca/service-kit';
import { version } from '../../../../package.json';
import type { GatewayConfig } from '../config';
import { type InnerService, locate } from '../proxy/locate';

export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  /** False after a tuple's `prefixItems`. */
  items?: Schema | false;
  prefixItems?: Schema[];
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export interface Payload {
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  summary?: string;
  tags?: string[];
  'x-access'?: string;
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: Payload;
  responses?: Record<string, Payload>;
}

/** As much of OpenAPI as we read. */
export interface OpenApi {
  openapi: string;
  info: { title: string; version: string; description: string; license: { name: string; identifier: string } };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas?: Record<string, Schema>; securitySchemes?: Record<string, object> };
}

const DESCRIPTION =
  'A caller is known by "Authorization: Bearer <token>" or, in a browser, by a cookie. Errors are RFC 9457 problem ' +
  'details with a stable code. Lists page by cursor. A 429 or 503 carries Retry-After.';

async function documentOf(kit: MatchKit<GatewayConfig>, service: InnerService): Promise<OpenApi> {
  const url = await locate(kit, service);
  const response = await fetch(url + OPENAPI_PATH, { signal: AbortSignal.timeout(20_000) }).catch(() => undefined);
  if (!response?.ok) throw unavailable();
  return response.json();
}

/** One document from what each running service says of itself. */
export async function mergedDocument(kit: MatchKit<GatewayConfig>): Promise<OpenApi> {
  const parts = await Promise.all(SERVICES.filter((name) => name !== 'gateway').map((name) => documentOf(kit, name)));
  const paths: OpenApi['paths'] = {};
  for (const [path, operations] of parts.flatMap((part) => Object.entries(part.paths))) {
    paths[path] = { ...paths[path], ...operations };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Ludoteca', version, description: DESCRIPTION, license: { name: 'MIT', identifier: 'MIT' } },
    paths,
    components: {
      schemas: Object.assign({}, ...parts.map((part) => part.components.schemas)),
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: SIGN_IN_COOKIE },
      },
    },
  };
}

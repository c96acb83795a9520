import type { Endpoint, Method, Route } from './route';

export const API_PREFIX = '/api/v1';
export const INTERNAL_PREFIX = '/internal';

/** Whom the caller takes itself to be: an id, or `NOBODY`. All of a browser's tabs share a cookie that any may replace. */
export const EXPECTED_USER_HEADER = 'ludoteca-user';
export const NOBODY = 'nobody';

export function splitEndpoint(endpoint: Endpoint): { method: Method; path: string } {
  const [method, path] = endpoint.split(' ') as [Method, string];
  return { method, path };
}

export function prefixOf({ access }: Pick<Route, 'access'>): string {
  return access === 'internal' ? INTERNAL_PREFIX : API_PREFIX;
}

/** Sorts a flat input into the path, and the query or the body. */
export function requestFor(endpoint: Endpoint, input: object = {}): { method: Method; path: string; json?: object } {
  const { method, path: template } = splitEndpoint(endpoint);
  const fields = new Map<string, unknown>(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(fields.get(name));
    fields.delete(name);
    return encodeURIComponent(value);
  });
  if (method !== 'GET' && method !== 'DELETE') return { method, path, json: Object.fromEntries(fields) };
  const query = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)])).toString();
  return { method, path: query ? `${path}?${query}` : path };
}

import { API_PREFIX, LOBBY_SOCKET_PATH, MATCH_SOCKET_PREFIX, SOCKET_PROTOCOL } from '@ludoteca/protocol';
import { WebSocket } from 'ws';

/** What one request or socket gave. */
export interface Reading {
  /** Such as `GET /matches/{id}`. */
  route: string;
  status: number;
  text: string;
}

/** By the name of a parameter, the values to try for it. One that is not named gets those of `id`. */
export type Leads = Record<string, string[]> & { id: string[] };

type Viewer = { token: string } | null;
type Operation = { parameters?: { name: string; in: string }[] };

/** These would end the viewer's own sign-in or account, and are about nobody else. */
const OWN_ENDINGS = /^(POST \/auth\/logout|POST \/me\/deletion)$/;

const headersOf = (viewer: Viewer): Record<string, string> =>
  viewer ? { authorization: `Bearer ${viewer.token}` } : {};

function addressesOf(path: string, { parameters = [] }: Operation, leads: Leads): string[] {
  let paths = [path];
  const queries = [''];
  for (const { name, in: place } of parameters) {
    const values = (leads[name] ?? (place === 'path' ? leads.id : [])).map(encodeURIComponent);
    if (place === 'path') paths = paths.flatMap((each) => values.map((value) => each.replace(`{${name}}`, value)));
    else queries.push(...values.map((value) => `?${name}=${value}`));
  }
  return paths.flatMap((each) => queries.map((query) => each + query));
}

/** Calls every route of the club's OpenAPI document with every lead. Writes are sent only if there is a body for them. */
export async function readEveryRoute(url: string, viewer: Viewer, leads: Leads, body?: object): Promise<Reading[]> {
  const { paths } = (await (await fetch(`${url}/api/openapi.json`)).json()) as {
    paths: Record<string, Record<string, Operation>>;
  };
  const readings: Reading[] = [];
  for (const [path, operations] of Object.entries(paths)) {
    for (const [verb, operation] of Object.entries(operations)) {
      const method = verb.toUpperCase();
      const route = `${method} ${path.slice(API_PREFIX.length)}`;
      if (OWN_ENDINGS.test(route) || (method !== 'GET' && !body)) continue;
      for (const address of addressesOf(path, operation, leads)) {
        const response = await fetch(url + address, {
          method,
          headers: { ...headersOf(viewer), 'content-type': 'application/json' },
          body: method === 'GET' ? undefined : JSON.stringify(body),
        });
        const reading = { route, status: response.status, text: await response.text() };
        readings.push(reading);
        // The caller was turned away before the address was looked at.
        if (reading.status === 401 || /"code":"(forbidden|club-closed|members-only)"/.test(reading.text)) break;
      }
    }
  }
  return readings;
}

/** A reading whose text grows as messages come. Its status is 101 while it is open, and then the code of its end. */
export function listen(
  url: string,
  viewer: Viewer,
  on: { matchId: string } | { topics: string[] },
): Promise<Reading & { close(): void }> {
  const path = 'matchId' in on ? MATCH_SOCKET_PREFIX + on.matchId : LOBBY_SOCKET_PATH;
  const socket = new WebSocket(url.replace(/^http/, 'ws') + path, SOCKET_PROTOCOL, { headers: headersOf(viewer) });
  const reading = { route: path, status: 0, text: '', close: () => socket.terminate() };
  socket.on('message', (data) => {
    reading.text += `${data}\n`;
  });
  socket.on('error', () => {});
  return new Promise((resolve) => {
    socket.once('unexpected-response', (_, { statusCode = 0 }) => resolve({ ...reading, status: statusCode }));
    socket.once('open', () => {
      reading.status = 101;
      socket.once('close', (code) => {
        reading.status = code;
      });
      const messages = 'topics' in on ? on.topics.map((topic) => ({ type: 'subscribe', topic })) : [{ type: 'ready' }];
      for (const message of messages) socket.send(JSON.stringify(message));
      resolve(reading);
    });
  });
}

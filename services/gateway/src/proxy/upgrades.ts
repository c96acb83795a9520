import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { App } from '@ludoteca/service-kit';
import { promisesBody } from './body';

const upgrades = new WeakSet<IncomingMessage>();

export function wantsSocket(request: IncomingMessage): boolean {
  return upgrades.has(request);
}

/** The bytes of a request's or reply's head. */
export function headBytes(firstLine: string, headers: NodeJS.Dict<string | string[]>): Buffer {
  const lines = Object.entries(headers).flatMap(([name, values = []]) =>
    [values].flat().map((value) => `${name}: ${value}`),
  );
  return Buffer.from([firstLine, ...lines, '', ''].join('\r\n'), 'latin1');
}

function asksForWebSocket({ method, headers }: IncomingMessage): boolean {
  return method === 'GET' && headers.upgrade?.toLowerCase() === 'websocket';
}

/** For the HTTP server. With this, Node 22.21 and 24.9 onwards take any other offer for an ordinary request. */
export const UPGRADE_OPTIONS: object = { shouldUpgradeCallback: asksForWebSocket };

/** Sends a request for a WebSocket through the app's hooks and routes, like any other. */
export function acceptUpgrades(app: App): void {
  app.server.on('upgrade', (request: IncomingMessage, socket: Socket, rest: Buffer) => {
    socket.on('error', () => socket.destroy());
    if (rest.length > 0) socket.unshift(rest);

    if (!asksForWebSocket(request)) {
      // Some HTTP clients offer HTTP/2 with every request. An older Node has let go of this one, so it reads it anew.
      const firstLine = `${request.method} ${request.url} HTTP/${request.httpVersion}`;
      socket.unshift(headBytes(firstLine, { ...request.headers, upgrade: undefined }));
      app.server.emit('connection', socket);
      return;
    }

    if (promisesBody(request)) {
      // No handshake has one. Node 26 keeps the socket while it waits for it, and gives us only a stream.
      const refusal = headBytes('HTTP/1.1 400 Bad Request', { connection: 'close', 'content-length': '0' });
      socket.end(refusal, () => socket.destroy());
      return;
    }

    upgrades.add(request);
    const response = new ServerResponse(request);
    response.shouldKeepAlive = false;
    try {
      response.assignSocket(socket);
    } catch {
      // It was sent before an earlier request on this connection had its reply.
      socket.destroy();
      return;
    }
    response.once('finish', () => socket.destroySoon());
    app.routing(request, response);
  });
}

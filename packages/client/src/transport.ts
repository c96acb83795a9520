import { API_PREFIX, BEARER_PROTOCOL_PREFIX, type Method, Problem, SOCKET_PROTOCOL } from '@ludoteca/protocol';
import { openWebSocket } from '#websocket';

export interface ClientOptions {
  /** The club's address. A page of the club itself leaves it out. */
  url?: string;
  /** A browser on the club's own site leaves it out, and is known by its cookie. */
  token?: string;
}

export interface RequestContent {
  json?: unknown;
  body?: BodyInit;
  headers?: Record<string, string>;
}

/** Reaches one club as one caller. */
export class Transport {
  token: string | undefined;
  private readonly url: string;

  constructor({ url = '', token }: ClientOptions) {
    this.url = url.replace(/\/+$/, '');
    this.token = token;
  }

  /** `path` is below `/api/v1`. Throws a `Problem` unless the reply is a success. */
  async fetch(method: Method, path: string, { json, body, headers }: RequestContent = {}): Promise<Response> {
    const response = await fetch(this.url + API_PREFIX + path, {
      method,
      body: json === undefined ? body : JSON.stringify(json),
      headers: {
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
    }).catch(() => {
      throw new Problem(0, 'unreachable', 'The club cannot be reached. Check the connection and try again.');
    });
    if (!response.ok) throw await Problem.fromResponse(response);
    return response;
  }

  openSocket(path: string): WebSocket {
    const address = (this.url || location.origin).replace(/^http/, 'ws') + path;
    return openWebSocket(
      address,
      this.token ? [SOCKET_PROTOCOL, BEARER_PROTOCOL_PREFIX + this.token] : [SOCKET_PROTOCOL],
    );
  }
}

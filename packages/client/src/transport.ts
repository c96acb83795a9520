import {
  API_PREFIX,
  BEARER_PROTOCOL_PREFIX,
  EXPECTED_USER_HEADER,
  EXPECTED_USER_PROTOCOL_PREFIX,
  type Method,
  Problem,
  SOCKET_PROTOCOL,
} from '@ludoteca/protocol';
import { openWebSocket } from '#websocket';

export interface ClientOptions {
  /** The club's address. A page of the club itself leaves it out. */
  url?: string;
  /** A browser on the club's own site leaves it out, and is known by its cookie. */
  token?: string;
  /** How long to wait for a reply to begin. By default 20 s for a read, and two minutes for a write. */
  timeoutMs?: number;
}

export interface RequestContent {
  json?: unknown;
  body?: BodyInit;
  headers?: Record<string, string>;
}

const READ_TIMEOUT_MS = 20_000;
const WRITE_TIMEOUT_MS = 120_000;

/** Reaches one club as one caller. */
export class Transport {
  token: string | undefined;
  /** A user's id, or `NOBODY`. While it is set, the club refuses to take this caller for anyone else. */
  expectedUser: string | undefined;
  private readonly url: string;
  private readonly timeoutMs: number | undefined;

  constructor({ url = '', token, timeoutMs }: ClientOptions) {
    this.url = url.replace(/\/+$/, '');
    this.token = token;
    this.timeoutMs = timeoutMs;
  }

  /** `path` is below `/api/v1`. Throws a `Problem` unless the reply is a success. */
  async fetch(method: Method, path: string, { json, body, headers }: RequestContent = {}): Promise<Response> {
    // On a network that has died without a word, a request would otherwise hang for minutes.
    const patience = new AbortController();
    const timer = setTimeout(
      () => patience.abort(),
      this.timeoutMs ?? (method === 'GET' ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS),
    );
    const response = await fetch(this.url + API_PREFIX + path, {
      method,
      signal: patience.signal,
      body: json === undefined ? body : JSON.stringify(json),
      headers: {
        ...(json !== undefined && { 'content-type': 'application/json' }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(this.expectedUser && { [EXPECTED_USER_HEADER]: this.expectedUser }),
        ...headers,
      },
    })
      .catch(unreachable)
      .finally(() => clearTimeout(timer));
    if (!response.ok) throw await Problem.fromResponse(response);
    return response;
  }

  openSocket(path: string): WebSocket {
    const address = (this.url || location.origin).replace(/^http/, 'ws') + path;
    const protocols = [SOCKET_PROTOCOL];
    if (this.token) protocols.push(BEARER_PROTOCOL_PREFIX + this.token);
    if (this.expectedUser) protocols.push(EXPECTED_USER_PROTOCOL_PREFIX + this.expectedUser);
    return openWebSocket(address, protocols);
  }
}

export function unreachable(): never {
  throw new Problem(0, 'unreachable', 'The club cannot be reached. Check the connection and try again.');
}

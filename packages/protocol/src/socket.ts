/** A browser cannot set headers on a socket, so a token may travel as a second subprotocol: `bearer.<token>`. */
export const SOCKET_PROTOCOL = 'ludoteca.v1';
export const BEARER_PROTOCOL_PREFIX = 'bearer.';
/** What `EXPECTED_USER_HEADER` says, as a further subprotocol: `user.<id>`. */
export const EXPECTED_USER_PROTOCOL_PREFIX = 'user.';

/** A larger frame closes the socket. A club sets its own limit under this, past which a message gets an error. */
export const MAX_MESSAGE_BYTES = 64 * 1024;

export const LOBBY_SOCKET_PATH = '/ws/lobby';
export const MATCH_SOCKET_PREFIX = '/ws/matches/';

export const CLOSE_CODES = {
  /** The match or service is moving. Reconnect. */
  moving: 1012,
  /** Signed out or banned. Do not reconnect. */
  signedOut: 4001,
  /** Another tab or device has this real-time seat. Do not reconnect. */
  replaced: 4002,
  /** The client read too slowly. Reconnect to be brought up to date. */
  slow: 4003,
  /** The client sent too much. */
  flood: 4004,
} as const;

/** The types of message that never mention a user, so that they are sent without a look at who may see whom. */
export const NAMELESS_MESSAGES = ['update', 'ack', 'draft', 'pong', 'error'] as const;

/** Either socket answers `{type: 'ping', t}` with `{type: 'pong', t}`. */
export interface Pong {
  type: 'pong';
  t: number;
}

/** Refuses a message. `id` is the message's own, if it had one. */
export interface SocketError {
  type: 'error';
  id?: string;
  status: number;
  code: string;
  detail: string;
  reason?: string;
}

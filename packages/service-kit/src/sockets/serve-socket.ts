import websocket from '@fastify/websocket';
import { type Access, CLOSE_CODES, MAX_MESSAGE_BYTES, Problem, SOCKET_PROTOCOL } from '@ludoteca/protocol';
import type { FastifyRequest } from 'fastify';
import { admit } from '../http/access';
import type { App } from '../http/app';
import type { Omission } from '../users/veil';
import { AddressLimit } from './address-limit';
import { Peer, type PeerListener } from './peer';
import { Peers } from './peers';
import { takeSockets } from './take-sockets';

export interface SocketRoute {
  /** In Fastify's form, such as `/ws/matches/:id`. */
  path: string;
  access: Access;
  /** What to leave out of a message that mentions someone whom the caller may not see. The rest of it is nameless. */
  omit?: Omission;
  /** Runs before the upgrade, which a thrown `Problem` refuses. What it gives is called once the socket is open. */
  prepare(request: FastifyRequest): Promise<(peer: Peer) => PeerListener>;
}

/** Serves a service's one kind of socket. */
export async function serveSocket(app: App, { path, access, omit, prepare }: SocketRoute): Promise<Peers> {
  const { kit } = app;
  const peers = await Peers.open(kit);
  const prepared = new WeakMap<FastifyRequest, (peer: Peer) => PeerListener>();
  // Gateways count too, but a proxy may bring sockets straight here.
  const addresses = new AddressLimit(kit.config.LUDOTECA_SOCKETS_PER_ADDRESS);
  takeSockets(app);
  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES, handleProtocols: () => SOCKET_PROTOCOL },
    // ws has already closed the socket, with a code that says why.
    errorHandler: (err) => kit.log.debug({ err }, 'socket error'),
    preClose(done) {
      for (const peer of peers.all()) peer.close(CLOSE_CODES.moving, 'restarting');
      done();
    },
  });

  async function onRequest(request: FastifyRequest): Promise<void> {
    if (request.ws) addresses.admit(request.ip, request.socket);
    request.caller = await admit(kit, request, { access });
    if (request.caller && peers.countOf(request.caller.id) >= kit.config.LUDOTECA_SOCKETS_PER_USER) {
      throw new Problem(429, 'too-many-sockets', 'You have too many connections open. Close some tabs.');
    }
    prepared.set(request, await prepare(request));
  }

  app.get(path, { websocket: true, onRequest }, (socket, request) => {
    const peer = new Peer(kit, socket, request.socket, request.caller, omit);
    socket.once('close', peers.add(peer));
    const listener = prepared.get(request)?.(peer);
    prepared.delete(request);
    if (listener) peer.listen(listener);
  });
  return peers;
}

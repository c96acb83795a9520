import { IncomingMessage } from 'node:http';
import type { App } from '../http/app';
import type { Upgrade } from './handover';

/** Lets a gateway hand this service its clients' connections. */
export function takeSockets(app: App): void {
  const upgrades = new WeakMap<IncomingMessage, Upgrade>();
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(upgrades.get(request.raw)?.replyHeaders ?? {});
    done();
  });
  app.addHook('onListen', async () =>
    app.kit.handover.accept(app.listeningOrigin, (socket, upgrade) => {
      // No HTTP parser ever reads this connection, so its client cannot send a request that the gateway has not seen.
      const request = Object.assign(new IncomingMessage(socket), {
        method: 'GET',
        url: upgrade.url,
        headers: upgrade.headers,
        complete: true,
      });
      upgrades.set(request, { ...upgrade, replyHeaders: { ...upgrade.replyHeaders, connection: 'close' } });
      // Nothing listens once the service is stopping.
      if (!app.server.emit('upgrade', request, socket, Buffer.alloc(0))) socket.destroy();
    }),
  );
}

import type { ClientRequest, IncomingMessage } from 'node:http';
import { Problem } from '@ludoteca/protocol';
import type { FastifyReply } from 'fastify';

/** A body must bring this much in each period, which the poorest mobile link does many times over. */
const PACE = { bytes: 2048, periodMs: 15_000 };

export function promisesBody({ headers }: IncomingMessage): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0;
}

/**
 * A service hangs up on a body past its limit, and if we were still writing, its 413 would be lost. So it is sent
 * only enough to see that the body is too long.
 */
export function sendBody(from: IncomingMessage, to: ClientRequest, limit: number): void {
  if (Number(from.headers['content-length']) > limit) {
    to.flushHeaders();
    return;
  }
  let sent = 0;
  from.pipe(to);
  from.on('data', (chunk: Buffer) => {
    sent += chunk.length;
    if (sent > limit) from.unpipe(to).resume();
  });
}

/** Ends a request whose body drips or has stopped, with a 408 unless it has had its reply. */
export function keepPace(from: IncomingMessage, to: ClientRequest, reply: FastifyReply): void {
  if (!promisesBody(from)) return;
  const { socket } = from;
  let counted = socket.bytesRead;
  const timer = setInterval(() => {
    if (from.complete || socket.destroyed) return clearInterval(timer);
    // A service that is slow to read is not the client's fault.
    const keepsUp = socket.bytesRead - counted >= PACE.bytes || to.writableNeedDrain;
    counted = socket.bytesRead;
    if (keepsUp) return;
    if (reply.raw.headersSent) return void socket.destroy();
    reply.header('connection', 'close');
    to.destroy(new Problem(408, 'too-slow', 'The body arrived too slowly. Check the connection, and try again.'));
  }, PACE.periodMs).unref();
  from.once('close', () => clearInterval(timer));
}

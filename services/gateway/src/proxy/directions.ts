import type { FastifyReply, FastifyRequest } from 'fastify';

/**
 * Tells the operator's proxy which node to take a socket to itself, and whose socket it is. `infra/Caddyfile` shows the
 * other side. Only a caller with the internal key may be told, since nodes' addresses are private.
 */
export function giveDirections(request: FastifyRequest, reply: FastifyReply, nodeUrl: string): FastifyReply {
  const { hostname, port } = new URL(nodeUrl);
  return reply
    .code(204)
    .headers({ 'x-ludoteca-node': `${hostname}:${port || 80}`, 'x-forwarded-for': request.ip })
    .send();
}

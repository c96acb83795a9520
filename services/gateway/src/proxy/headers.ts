import type { IncomingHttpHeaders } from 'node:http';
import { INSTALLED_GAMES_HEADER } from '@ludoteca/catalog/format';
import { INTERNAL_KEY_HEADER, REQUEST_ID_HEADER } from '@ludoteca/service-kit';
import type { FastifyRequest } from 'fastify';

/** These describe one connection, not the message. */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
/** Services and the site believe these, so a client's own must never reach them. */
const BELIEVED = new RegExp(
  `^(forwarded|x-forwarded-.*|x-real-ip|x-middleware-.*|${INSTALLED_GAMES_HEADER}|${INTERNAL_KEY_HEADER})$`,
);

function without(pattern: RegExp, headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !pattern.test(name)));
}

export function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return without(HOP_BY_HOP, headers);
}

export function headersForService(request: FastifyRequest): IncomingHttpHeaders {
  return {
    ...without(BELIEVED, endToEnd(request.headers)),
    // Node would otherwise send a GET's or DELETE's chunked body unframed, to be read as another request.
    ...(request.headers['transfer-encoding'] && { 'transfer-encoding': 'chunked' }),
    'x-forwarded-for': request.ip ?? '',
    'x-forwarded-host': request.host,
    'x-forwarded-proto': request.protocol ?? 'http',
    [REQUEST_ID_HEADER]: request.id,
  };
}

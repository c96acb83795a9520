import type { MatchKit } from '@ludoteca/match-store';
import {
  API_PREFIX,
  LOBBY_SOCKET_PATH,
  MATCH_SOCKET_PREFIX,
  type Method,
  publicRoutes,
  splitEndpoint,
} from '@ludoteca/protocol';
import { type App, hasInternalKey } from '@ludoteca/service-kit';
import type { GatewayConfig } from '../config';
import { giveDirections } from './directions';
import type { Forwarder } from './forwarder';
import { type InnerService, locate } from './locate';
import { wantsSocket } from './upgrades';

/** Only what the protocol lists as public has a way through, so no internal route can be reached. */
export function routeApi(app: App, kit: MatchKit<GatewayConfig>, forwarder: Forwarder): void {
  function pass(method: Method, path: string, service: InnerService, bodyLimit = kit.config.LUDOTECA_BODY_BYTES): void {
    const matchParam = /\/matches\/\{(\w+)\}/.exec(path)?.[1];
    app.route<{ Params: Record<string, string> }>({
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      async handler(request, reply) {
        const url = await locate(kit, service, matchParam && request.params[matchParam]);
        const isNode = service === 'simulation';
        const takesSockets = !path.startsWith(API_PREFIX);
        if (isNode && takesSockets && wantsSocket(request.raw) && hasInternalKey(kit, request))
          return giveDirections(request, reply, url);
        return forwarder.forward(request, reply, { url, bodyLimit, isNode, takesSockets });
      },
    });
  }

  for (const { endpoint, service, bodyLimit } of publicRoutes()) {
    const { method, path } = splitEndpoint(endpoint);
    if (service !== 'gateway') pass(method, API_PREFIX + path, service, bodyLimit);
  }
  pass('GET', LOBBY_SOCKET_PATH, 'matchmaking');
  pass('GET', `${MATCH_SOCKET_PREFIX}{id}`, 'simulation');
}

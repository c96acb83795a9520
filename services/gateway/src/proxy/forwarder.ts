import {
  Agent,
  type ClientRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request as send,
} from 'node:http';
import { Socket } from 'node:net';
import { Problem } from '@ludoteca/protocol';
import { AddressLimit, type Handover, type Kit, unavailable } from '@ludoteca/service-kit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GatewayConfig } from '../config';
import { keepPace, sendBody } from './body';
import { endToEnd, headersForService } from './headers';
import { hangUp, type Tunnels } from './tunnels';
import { wantsSocket } from './upgrades';

export interface Destination {
  url: string;
  /** In bytes. */
  bodyLimit: number;
  headers?: IncomingHttpHeaders;
  /** Set for a simulation node, whose traffic is cut off when its lease lapses. */
  isNode?: boolean;
  /** Set for a route that serves WebSockets, to which a connection may be handed whole. */
  takesSockets?: boolean;
}

/** Below the 5 s after which Next closes an idle connection, so that no request is sent into a closing one. */
const IDLE_MS = 4000;

/** Passes requests and sockets on to the services. */
export class Forwarder {
  onNodeTraffic?: () => void;
  private readonly agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
  private readonly nodeTraffic = new Map<ClientRequest | Socket, string>();
  private readonly replyTimeoutMs: number;
  private readonly addresses: AddressLimit;
  private readonly handover: Handover;

  constructor(
    { config, life, handover }: Kit<GatewayConfig>,
    private readonly tunnels: Tunnels,
  ) {
    this.replyTimeoutMs = config.LUDOTECA_REPLY_TIMEOUT_SECONDS * 1000;
    this.addresses = new AddressLimit(config.LUDOTECA_SOCKETS_PER_ADDRESS);
    this.handover = handover;
    life.onStop(() => this.agent.destroy());
  }

  /** Throws a 503 when the destination does not answer. */
  async forward(request: FastifyRequest, reply: FastifyReply, destination: Destination): Promise<FastifyReply> {
    const isUpgrade = wantsSocket(request.raw);
    const headers = {
      ...headersForService(request),
      ...(isUpgrade && { connection: 'upgrade', upgrade: 'websocket' }),
      ...destination.headers,
    };
    if (isUpgrade) this.addresses.admit(request.ip, request.socket);
    if (isUpgrade && destination.takesSockets && (await this.handOver(request, reply, destination, headers)))
      return reply;
    const upstream = send(destination.url, {
      // An upgrade's body is never sent. On a shared connection the service would take the next request for it.
      agent: isUpgrade ? false : this.agent,
      method: request.method,
      path: request.url,
      headers,
    });
    this.track(upstream, destination);
    reply.raw.once('close', () => {
      if (!reply.raw.writableFinished || !upstream.writableEnded) upstream.destroy();
      // A client reads our reply only once it has finished sending.
      request.raw.unpipe(upstream).resume();
    });
    if (isUpgrade) upstream.end();
    else {
      sendBody(request.raw, upstream, destination.bodyLimit);
      keepPace(request.raw, upstream, reply);
    }

    const { response, socket } = await this.answerTo(upstream);
    if (!socket)
      return reply
        .code(response.statusCode ?? 502)
        .headers(endToEnd(response.headers))
        .send(response);

    reply.hijack();
    reply.raw.detachSocket(request.raw.socket);
    this.track(socket, destination);
    this.tunnels.relay(request.raw.socket, socket, response.headers);
    return reply;
  }

  /** The nodes that requests or sockets are open to. */
  nodesInUse(): Set<string> {
    return new Set(this.nodeTraffic.values());
  }

  cutOff(nodeUrl: string): void {
    for (const [traffic, url] of this.nodeTraffic) {
      if (url !== nodeUrl) continue;
      if (traffic instanceof Socket) hangUp(traffic);
      else traffic.destroy();
    }
  }

  /** False when the service is elsewhere, or does not answer, so that the socket must be relayed. */
  private async handOver(
    { url, socket }: FastifyRequest,
    reply: FastifyReply,
    destination: Destination,
    headers: IncomingHttpHeaders,
  ): Promise<boolean> {
    const complete = await this.handover.offer(destination.url, socket);
    if (!complete) return false;
    reply.hijack();
    reply.raw.detachSocket(socket);
    this.tunnels.handOver(socket, () => {
      this.track(socket, destination);
      complete({ url, headers, replyHeaders: reply.getHeaders() as OutgoingHttpHeaders });
    });
    return true;
  }

  private track(traffic: ClientRequest | Socket, { url, isNode }: Destination): void {
    if (!isNode) return;
    this.nodeTraffic.set(traffic, url);
    this.onNodeTraffic?.();
    traffic.once('close', () => this.nodeTraffic.delete(traffic));
  }

  private answerTo(upstream: ClientRequest): Promise<{ response: IncomingMessage; socket?: Socket }> {
    const timer = setTimeout(() => upstream.destroy(), this.replyTimeoutMs);
    return new Promise<{ response: IncomingMessage; socket?: Socket }>((resolve, reject) => {
      upstream.on('error', (error) => reject(error instanceof Problem ? error : unavailable()));
      upstream.once('response', (response) => resolve({ response }));
      upstream.once('upgrade', (response, socket, rest) => {
        if (rest.length > 0) socket.unshift(rest);
        resolve({ response, socket });
      });
    }).finally(() => clearTimeout(timer));
  }
}

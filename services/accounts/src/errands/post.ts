import { lookup } from 'node:dns';
import { request as httpRequest, type OutgoingHttpHeaders } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import type { Reach } from './addresses';
import { Undelivered } from './errands';

const FORBIDDEN_ADDRESS = 'forbidden-address';
const TIMEOUT_MS = 10_000;

interface Post {
  headers: OutgoingHttpHeaders;
  body: string | Buffer;
  reach: Reach;
  timeoutMs?: number;
}

/** A host that is written as a number is never looked up, so it is checked apart. */
export function isForbiddenNumber({ hostname }: URL, reach: Reach): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  return isIP(host) !== 0 && !reach(host);
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
function lookUpWithin(reach: Reach): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, '');
      const [first] = found;
      if (!first || !found.every(({ address }) => reach(address))) return done(new Undelivered(FORBIDDEN_ADDRESS), '');
      return options.all ? done(null, found) : done(null, first.address, first.family);
    });
}

/** Gives the status. It follows no redirect and reads no body. */
export function post(url: URL, { headers, body, reach, timeoutMs = TIMEOUT_MS }: Post): Promise<number> {
  if (isForbiddenNumber(url, reach)) return Promise.reject(new Undelivered(FORBIDDEN_ADDRESS));
  const request = url.protocol === 'https:' ? httpsRequest : httpRequest;
  const signal = AbortSignal.timeout(timeoutMs);
  return new Promise((resolve, reject) => {
    request(url, { method: 'POST', headers, signal, agent: false, lookup: lookUpWithin(reach) }, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    })
      .on('error', (error: NodeJS.ErrnoException) =>
        reject(new Undelivered(signal.aborted ? 'ETIMEDOUT' : (error.code ?? error.message))),
      )
      // An answer such as 101 ends the request with neither a response nor an error.
      .on('close', () => reject(new Undelivered('ECONNRESET')))
      .end(body);
  });
}

export function isAccepted(status: number): boolean {
  return status >= 200 && status < 300;
}

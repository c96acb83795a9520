import { randomUUID } from 'node:crypto';
import { BlockList, isIP } from 'node:net';
import { API_PREFIX, type Check } from '@ludoteca/protocol';
import type { Redis } from 'ioredis';
import { causeOf, found } from './findings';
import { CHECK_PATIENCE_MS, visitRedis } from './visit';

const ECHO_SECONDS = 60;
const echoKey = (token: string): string => `club:echo:${token}`;

const NEARBY = new BlockList();
for (const subnet of [
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::1/128',
  'fc00::/7',
]) {
  const [address = '', bits] = subnet.split('/');
  NEARBY.addSubnet(address, Number(bits), isIP(address) === 6 ? 'ipv6' : 'ipv4');
}

/** A school's own network may have nothing better than plain HTTP. */
function isNearby({ hostname }: URL): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  if (isIP(host)) return NEARBY.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
  return /^[^.]+$|\.(local|localhost|lan|internal|home\.arpa)$/.test(host);
}

/** Signs in to the server, and sends nothing. */
export async function checkMail(smtpUrl: string | undefined): Promise<Check> {
  if (!smtpUrl) return found('mail-off');
  const server = new URL(smtpUrl);
  for (const name of ['dnsTimeout', 'connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
    server.searchParams.set(name, String(2 * CHECK_PATIENCE_MS));
  }
  const { host } = server;
  const { createTransport } = await import('nodemailer');
  try {
    await createTransport(server.href).verify();
    return found('mail-sound', { host });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EAUTH') return found('mail-refused', { host });
    return found('mail-away', { host, cause: causeOf(error) });
  }
}

export async function isAwaitedEcho(redis: Redis, token: string): Promise<boolean> {
  return (await redis.exists(echoKey(token))) === 1;
}

/** Given the running club's Redis, it leaves a token there and asks for it at the address, as a player would. */
export async function checkAddress(publicUrl: string | undefined, redisUrl?: string): Promise<Check> {
  if (!publicUrl) return found('address-none');
  const address = new URL(publicUrl);
  const url = address.origin;
  if (address.protocol === 'http:' && !isNearby(address)) return found('address-plain', { url });

  const token = randomUUID();
  const leaveToken = (redis: Redis): Promise<unknown> => redis.set(echoKey(token), 1, 'EX', ECHO_SECONDS);
  if (!redisUrl || !(await visitRedis(redisUrl, leaveToken).catch(() => null)))
    return found('address-untried', { url });
  try {
    const signal = AbortSignal.timeout(2 * CHECK_PATIENCE_MS);
    const response = await fetch(`${url}${API_PREFIX}/echoes/${token}`, { redirect: 'manual', signal });
    const protocol: unknown = (await response.json().catch(() => null))?.protocol;
    if (!protocol) return found('address-elsewhere', { url, status: response.status });
    return found(address.protocol === 'https:' && protocol !== 'https' ? 'address-untrusted' : 'address-sound', {
      url,
    });
  } catch (error) {
    return found('address-away', { url, cause: causeOf(error) });
  }
}

import { randomBytes } from 'node:crypto';
import { connect, createServer, isIPv6 } from 'node:net';
import type { Service } from '@ludoteca/protocol';
import { besideCommand, bundleOf, siteBundle } from './bundles';
import type { Program } from './supervisor';

export const LOOPBACK = '127.0.0.1';

export function newInternalKey(): string {
  return randomBytes(32).toString('hex');
}

export function urlOf(port: number, host = LOOPBACK): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The address at which this machine reaches a server that listens on the host. */
export function localAddress(host: string): string {
  return { '0.0.0.0': LOOPBACK, '::': '::1' }[host] ?? host;
}

export function ensureListenable(host: string, port: number): Promise<void> {
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop what uses it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
  };
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).once('error', ({ code = '' }: NodeJS.ErrnoException) =>
      reject(new Error(advice[code] ?? `${host} is not an address of this computer (${code}). Check --host.`)),
    );
    server.listen(port, host, () => server.close(() => resolve()));
  });
}

function acceptsConnections(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, LOOPBACK, () => {
      socket.destroy();
      resolve(true);
    }).once('error', () => resolve(false));
  });
}

async function succeeds(url: string): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
  await response?.body?.cancel();
  return response?.ok ?? false;
}

export function serviceProgram(service: Service, port: number, env: NodeJS.ProcessEnv, host = LOOPBACK): Program {
  return {
    name: service,
    port,
    launch: {
      command: process.execPath,
      args: [bundleOf(service)],
      env: { ...env, LUDOTECA_HOST: host, LUDOTECA_PORT: String(port) },
    },
    answers: () => succeeds(`${urlOf(port, localAddress(host))}/readyz`),
  };
}

/** The site needs no store and no key, so it is given none. */
export function siteProgram(port: number, development: boolean): Program {
  const { DATABASE_URL, REDIS_URL, ...env } = process.env;
  const launch = development
    ? { cwd: besideCommand('../apps/web'), args: [besideCommand('../node_modules/.bin/next'), 'dev', '-H', LOOPBACK] }
    : { args: [siteBundle()] };
  return {
    name: 'web',
    port,
    launch: {
      command: process.execPath,
      ...launch,
      env: { ...env, HOSTNAME: LOOPBACK, PORT: String(port), NEXT_TELEMETRY_DISABLED: '1' },
    },
    answers: () => acceptsConnections(port),
  };
}

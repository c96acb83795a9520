import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import type { Service } from '@ludoteca/protocol';
import { LOOPBACK, localAddress, urlOf } from './addresses';
import { besideCommand, bundleOf, siteBundle } from './bundles';
import type { Program } from './supervisor';
import { THRIFTY_MALLOC, thriftyFlags } from './thrift';

export function newInternalKey(): string {
  return randomBytes(32).toString('hex');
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

/** `services` is all of them in one process, whose port is the gateway's. */
export function serviceProgram(
  service: Service | 'services',
  port: number,
  env: NodeJS.ProcessEnv,
  host = LOOPBACK,
): Program {
  return {
    name: service,
    port,
    launch: {
      command: process.execPath,
      args: [...thriftyFlags(service), bundleOf(service)],
      env: { ...THRIFTY_MALLOC, ...env, LUDOTECA_HOST: host, LUDOTECA_PORT: String(port) },
      ipc: true,
    },
    answers: () => succeeds(`${urlOf(port, localAddress(host))}/readyz`),
  };
}

/** The site needs no store and no key, so it is given none. */
export function siteProgram(port: number, development: boolean): Program {
  const { DATABASE_URL, REDIS_URL, LUDOTECA_LOG_REDIS_URLS, ...env } = process.env;
  const launch = development
    ? { cwd: besideCommand('../apps/web'), args: [besideCommand('../node_modules/.bin/next'), 'dev', '-H', LOOPBACK] }
    : { args: [...thriftyFlags('web'), siteBundle()] };
  return {
    name: 'web',
    port,
    launch: {
      command: process.execPath,
      ...launch,
      env: { ...THRIFTY_MALLOC, ...env, HOSTNAME: LOOPBACK, PORT: String(port), NEXT_TELEMETRY_DISABLED: '1' },
    },
    answers: () => acceptsConnections(port),
  };
}

import { createServer, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';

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

/** Where other machines find a server that listens on every interface. None for any other host. */
export function networkUrls(host: string, port: number): string[] {
  if (localAddress(host) === host) return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => urlOf(port, address));
}

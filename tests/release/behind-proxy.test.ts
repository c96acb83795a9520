import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort, launch, obtainTool } from '@ludoteca/local-stores';
import { startScratchPostgres, startScratchRedis } from '@ludoteca/local-stores/testing';
import { SERVICES } from '@ludoteca/protocol';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import WebSocket from 'ws';
import { openPage } from '../support/browser';
import { CLI, environmentWith, ludoteca, temporaryFolder } from '../support/cli';
import { PASSWORD } from '../support/club-access';

// What Compose runs, without the containers: each `ludoteca serve` by itself, behind Caddy with our Caddyfile.

const folder = temporaryFolder();
const rootCertificate = join(folder, 'caddy/pki/authorities/local/root.crt');
const [postgres, redis] = await Promise.all([startScratchPostgres(), startScratchRedis()]);
const ports = {};
for (const name of [...SERVICES, 'web', 'caddy', 'metrics']) ports[name] = await freePort();
const url = `https://localhost:${ports.caddy}`;
const settings = {
  DATABASE_URL: postgres.url,
  REDIS_URL: redis.url,
  LUDOTECA_INTERNAL_KEY: 'a-key-for-this-test-only',
  LUDOTECA_PUBLIC_URL: url,
  LUDOTECA_DATA: folder,
  LUDOTECA_TRUSTED_PROXIES: 'loopback',
  LUDOTECA_METRICS_PORT: String(ports.metrics),
  LUDOTECA_SOCKETS_PER_ADDRESS: '1',
  ...Object.fromEntries(
    ['accounts', 'matchmaking', 'stats', 'web'].map((name) => [
      `LUDOTECA_${name.toUpperCase()}_URL`,
      `http://127.0.0.1:${ports[name]}`,
    ]),
  ),
};

const processes = {};
function serve(name, port = ports[name]) {
  return launch({
    command: process.execPath,
    args: [CLI, 'serve', name],
    env: environmentWith({ ...settings, LUDOTECA_PORT: String(port) }),
  });
}

async function call(method, path, { headers, json } = {}) {
  const options = {
    method,
    ca: readFileSync(rootCertificate),
    family: 4,
    headers: { 'content-type': 'application/json', ...headers },
  };
  const [response] = await once(request(url + path, options).end(json && JSON.stringify(json)), 'response');
  const body = await text(response);
  return { status: response.statusCode, headers: response.headers, json: () => JSON.parse(body) };
}

beforeAll(async () => {
  for (const name of [...SERVICES, 'web']) processes[name] = serve(name);
  // The test keeps to loopback, and leaves port 80 alone.
  const caddyfile = readFileSync('infra/Caddyfile', 'utf8').replace(
    'admin off',
    '$&\nauto_https disable_redirects\ndefault_bind 127.0.0.1',
  );
  writeFileSync(join(folder, 'Caddyfile'), caddyfile);
  const env = {
    LUDOTECA_PUBLIC_URL: url,
    LUDOTECA_GATEWAY: `127.0.0.1:${ports.gateway}`,
    LUDOTECA_INTERNAL_KEY: settings.LUDOTECA_INTERNAL_KEY,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  };
  processes.caddy = launch({ command: await obtainTool('caddy'), args: ['run'], cwd: folder, env });
  for (const path of ['/api/openapi.json', '/']) {
    await vi.waitFor(async () => expect((await call('GET', path)).status).toBe(200), {
      timeout: 180_000,
      interval: 500,
    });
  }
});

afterAll(async () => {
  await Promise.all(Object.values(processes).map((child) => child.stop()));
  await Promise.all([postgres.stop(), redis.stop()]);
  rmSync(folder, { recursive: true });
});

test('over TLS the cookie is Secure, and only the club’s own pages may use it', async () => {
  const { headers } = await call('POST', '/api/v1/auth/guest', { headers: { origin: url } });
  expect(headers['set-cookie'][0]).toMatch(/; Secure/);
  expect(headers['strict-transport-security']).toMatch(/max-age/);
  const cookie = headers['set-cookie'][0].split(';')[0];
  const logout = (origin) => call('POST', '/api/v1/auth/logout', { headers: { cookie, origin } });
  expect((await logout('https://elsewhere.example')).status).toBe(403);
  expect((await logout(url)).status).toBe(204);
});

test('a match is played over wss with no relay, and goes on when its node is replaced', async () => {
  const { token } = (await call('POST', '/api/v1/auth/guest')).json();
  const headers = { authorization: `Bearer ${token}` };
  const json = { game: 'chess', seats: [{ type: 'me' }, { type: 'me' }] };
  const { id } = (await call('POST', '/api/v1/matches', { headers, json })).json();

  const connect = (more) =>
    new WebSocket(`${url.replace('https', 'wss')}/ws/matches/${id}`, 'ludoteca.v1', {
      headers: { ...headers, ...more },
      family: 4,
      ca: readFileSync(rootCertificate),
    });
  const socket = connect();
  const types = [];
  socket.on('message', (data) => types.push(JSON.parse(data).type));
  await expect.poll(() => types).toContain('sync');
  socket.send(JSON.stringify({ type: 'action', id: 'first', seat: 0, action: { type: 'move', uci: 'e2e4' } }));
  await expect.poll(() => types).toContain('ack');
  expect(await (await fetch(`http://127.0.0.1:${ports.metrics}/metrics`)).text()).not.toContain('path="relayed"');
  await expect(once(connect({ 'x-forwarded-for': '192.0.2.1' }), 'open')).rejects.toThrow('429');

  const old = processes.simulation;
  processes.simulation = serve('simulation', await freePort());
  await old.stop();
  expect(await old.ended).toBe('exit code 0');
  await expect
    .poll(async () => (await call('GET', `/api/v1/matches/${id}`, { headers })).json().view?.fen)
    .toContain('4P3');
});

test('the commands find the club through the environment, and its admin signs in to the console', async () => {
  const env = { ...settings, LUDOTECA_DATA: join(folder, 'unused'), LUDOTECA_ADMIN_PASSWORD: PASSWORD };
  expect(await ludoteca(['admin', 'create', 'Keeper'], { env })).toMatchObject({ code: 0 });
  const file = join(folder, 'club.ludoteca');
  expect(await ludoteca(['backup', file], { env })).toMatchObject({ code: 0 });
  expect((await ludoteca(['restore', file, '--force'], { env })).stderr).toMatch(/A club is running on these stores/);
  expect(existsSync(env.LUDOTECA_DATA)).toBe(false);

  const { token } = (await call('POST', '/api/v1/auth/login', { json: { name: 'Keeper', password: PASSWORD } })).json();
  const page = await openPage({ url }, { token }, { ignoreHTTPSErrors: true });
  await page.goto('/admin/users');
  await page.getByRole('table').getByText('Keeper').waitFor();
});

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { freePort } from '@ludoteca/local-stores';
import { startScratchRedis } from '@ludoteca/local-stores/testing';
import { matchKeys } from '@ludoteca/match-store/keys';
import { startTestService, TEST_INTERNAL_KEY } from '@ludoteca/service-kit/testing';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { buildApp } from './app';
import { gatewayConfig } from './config';

/** Stands behind the gateway, and says who it is and what reached it. */
async function startEcho(name) {
  const server = createServer(async (incoming, reply) => {
    if (incoming.url.includes('never')) return;
    const body = await text(incoming).catch(() => '');
    reply.setHeader('set-cookie', ['a=1', 'b=2']);
    reply.end(JSON.stringify({ name, url: incoming.url, headers: incoming.headers, body }));
  }).listen(0, '127.0.0.1');
  const verifyClient = ({ req }) => !req.url.includes('refused');
  new WebSocketServer({ server, verifyClient }).on('connection', (socket) => {
    socket.on('message', (data) =>
      String(data) === 'bye' ? socket.close(4001, 'banned') : socket.send(`${name}:${data}`),
    );
  });
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

const redis = await startScratchRedis();
const echoes = {};
for (const name of ['accounts', 'matchmaking', 'stats', 'web', 'one', 'two']) echoes[name] = await startEcho(name);

function startGateway(settings = {}) {
  return startTestService(
    'gateway',
    gatewayConfig,
    buildApp,
    { redisUrl: redis.url },
    {
      LUDOTECA_ACCOUNTS_URL: echoes.accounts.url,
      LUDOTECA_MATCHMAKING_URL: echoes.matchmaking.url,
      LUDOTECA_STATS_URL: echoes.stats.url,
      LUDOTECA_WEB_URL: echoes.web.url,
      ...settings,
    },
  );
}

async function ownGateway(settings) {
  const own = await startGateway(settings);
  onTestFinished(() => own.stop());
  return own;
}

const gateway = await startGateway();
afterAll(async () => {
  await gateway.stop();
  for (const { server } of Object.values(echoes)) server.close();
  await redis.stop();
});

const echoOf = async (path, init, { url } = gateway) => (await fetch(url + path, init)).json();

const alive = new Set();
const beat = (node) => gateway.kit.redis.zadd(matchKeys.nodeHeartbeats, alive.has(node) ? Date.now() : 0, node);

async function lease(matchId, node, { isAlive = true } = {}) {
  if (alive.size === 0) gateway.kit.life.every(200, 'beat', () => Promise.all([...alive].map(beat)));
  alive[isAlive ? 'add' : 'delete'](node);
  await beat(node);
  await gateway.kit.redis.hset(matchKeys.nodeUrls, node, echoes[node].url);
  await gateway.kit.redis.hset(matchKeys.match(matchId), 'node', node);
}

async function openSocket(path, { url } = gateway) {
  const socket = new WebSocket(url.replace('http', 'ws') + path);
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return socket;
}

async function ask(socket, message) {
  socket.send(message);
  return String((await once(socket, 'message'))[0]);
}

test('with no simulation node, a match gives a 503 that says when to try again', async () => {
  const response = await fetch(`${gateway.url}/api/v1/matches/m1`);
  expect([response.status, response.headers.get('retry-after')]).toEqual([503, '1']);
  expect(await response.json()).toMatchObject({ code: 'unavailable' });
});

test('a request reaches its service byte for byte, and its cookies come back', async () => {
  const init = { method: 'POST', body: '{"not json', headers: { 'content-type': 'application/json' } };
  const response = await fetch(`${gateway.url}/api/v1/auth/login?a=%2F`, init);
  expect(await response.json()).toMatchObject({
    name: 'accounts',
    url: '/api/v1/auth/login?a=%2F',
    body: '{"not json',
  });
  expect(response.headers.getSetCookie()).toEqual(['a=1', 'b=2']);
});

test('a match’s requests and sockets go to its lease holder', async () => {
  await lease('m1', 'one');
  await lease('m2', 'two');
  for (const [id, name] of [
    ['m1', 'one'],
    ['m2', 'two'],
    ['m2', 'two'],
    ['m1', 'one'],
  ]) {
    expect(await echoOf(`/api/v1/matches/${id}`)).toMatchObject({ name });
    expect(await echoOf(`/api/v1/matches/${id}/actions`, { method: 'POST' })).toMatchObject({ name });
    expect(await echoOf(`/api/v1/admin/matches/${id}/abort`, { method: 'POST' })).toMatchObject({ name });
    expect(await ask(await openSocket(`/ws/matches/${id}`), 'hello')).toBe(`${name}:hello`);
  }
});

test('only a proxy with the club’s key is told which node to take a socket to', async () => {
  await lease('m2', 'two');
  const url = `${gateway.url.replace('http', 'ws')}/ws/matches/m2`;
  const proxy = new WebSocket(url, { headers: { 'x-internal-key': TEST_INTERNAL_KEY } });
  const [, { statusCode, headers }] = await once(proxy, 'unexpected-response');
  expect(statusCode).toBe(204);
  expect(headers).toMatchObject({ 'x-ludoteca-node': new URL(echoes.two.url).host, 'x-forwarded-for': '127.0.0.1' });

  const stranger = new WebSocket(url, { headers: { 'x-internal-key': 'none' } });
  onTestFinished(() => stranger.terminate());
  await once(stranger, 'open');
  expect(await ask(stranger, 'hello')).toBe('two:hello');
});

test('a socket’s refusal and its close code both reach the client', async () => {
  await expect(openSocket('/ws/lobby?refused')).rejects.toThrow('401');
  const socket = await openSocket('/ws/lobby');
  socket.send('bye');
  expect((await once(socket, 'close'))[0]).toBe(4001);
});

test('a node whose lease lapses loses its sockets and requests, and other nodes keep theirs', async () => {
  await lease('never', 'one');
  await lease('m2', 'two');
  const [frozen, healthy] = [await openSocket('/ws/matches/never'), await openSocket('/ws/matches/m2')];
  const arrived = once(echoes.one.server, 'request');
  const waiting = fetch(`${gateway.url}/api/v1/matches/never`);
  await arrived;
  await lease('never', 'one', { isAlive: false });
  await once(frozen, 'close');
  expect((await waiting).status).toBe(503);
  expect(await ask(healthy, 'still here')).toBe('two:still here');
});

test('stopping closes the sockets that pass through', async () => {
  const own = await startGateway();
  const closed = once(await openSocket('/ws/lobby', own), 'close');
  await own.stop();
  expect((await closed)[0]).toBe(1006);
});

test.each(['/internal/set-up-token', '/metrics', '/api/v1/set-up-token', '/api/v1/nothing', '/ws/other'])(
  '%s is not exposed',
  async (path) => {
    for (const method of ['GET', 'POST'])
      expect(await echoOf(path, { method })).toMatchObject({ status: 404, code: 'not-found' });
  },
);

const claims = {
  'x-forwarded-for': '192.0.2.9, 192.0.2.7',
  'x-forwarded-proto': 'https',
  'x-request-id': 'mine',
  'x-internal-key': 'k',
};

test('what a client says of itself is not passed on', async () => {
  const response = await fetch(`${gateway.url}/api/v1/me`, { headers: claims });
  const { headers } = await response.json();
  expect(headers).toMatchObject({ 'x-forwarded-for': '127.0.0.1', 'x-forwarded-proto': 'http' });
  expect(headers['x-request-id']).toMatch(/^[\da-f-]{36}$/);
  expect(headers['x-request-id']).toBe(response.headers.get('x-request-id'));
  expect(headers).not.toHaveProperty('x-internal-key');
  expect(response.headers.has('strict-transport-security')).toBe(false);
});

test('a trusted proxy is believed about the hop before it, and no further', async () => {
  const own = await ownGateway({ LUDOTECA_TRUSTED_PROXIES: '10.0.0.0/8, loopback' });
  const response = await fetch(`${own.url}/api/v1/me`, { headers: claims });
  expect((await response.json()).headers).toMatchObject({
    'x-forwarded-for': '192.0.2.7',
    'x-forwarded-proto': 'https',
  });
  expect(response.headers.has('strict-transport-security')).toBe(true);
  await expect(startGateway({ LUDOTECA_TRUSTED_PROXIES: 'everyone' })).rejects.toThrow('LUDOTECA_TRUSTED_PROXIES');
});

test('each page gets a new nonce, which the site is told', async () => {
  const [first, second] = await Promise.all([fetch(`${gateway.url}/`), fetch(`${gateway.url}/games/chess`)]);
  const policy = first.headers.get('content-security-policy');
  const { name, headers } = await first.json();
  expect([name, headers['content-security-policy']]).toEqual(['web', policy]);
  expect(policy).toContain(`script-src 'self' 'nonce-${headers['x-nonce']}' 'wasm-unsafe-eval';`);
  expect(second.headers.get('content-security-policy')).not.toBe(policy);
});

test('a service that is away or silent gives a 503, and a page that reloads itself for a person', async () => {
  const nowhere = `http://127.0.0.1:${await freePort()}`;
  const own = await ownGateway({
    LUDOTECA_ACCOUNTS_URL: nowhere,
    LUDOTECA_WEB_URL: nowhere,
    LUDOTECA_REPLY_TIMEOUT_SECONDS: '1',
  });
  expect(await echoOf('/api/v1/auth/guest', { method: 'POST', body: '{}' }, own)).toMatchObject({ status: 503 });
  expect(await echoOf('/api/v1/matches/m2?never', {}, own)).toMatchObject({ status: 503 });
  const page = await fetch(own.url, { headers: { accept: 'text/html' } });
  expect([page.status, await page.text()]).toEqual([503, expect.stringContaining('refresh')]);
});

test('one runaway sign-in is limited alone, and new tokens do not escape the address’s limit', async () => {
  const own = await ownGateway({ LUDOTECA_REQUESTS_PER_MINUTE: '3', LUDOTECA_ADDRESS_REQUESTS_PER_MINUTE: '6' });
  const call = (token) => fetch(`${own.url}/api/v1/me`, { headers: { authorization: `Bearer ${token}` } });
  const statuses = [];
  for (const token of 'aaaaaaabcde') statuses.push((await call(token)).status);
  expect(statuses).toEqual([200, 200, 200, 429, 429, 429, 429, 200, 200, 200, 429]);
  expect(Number((await call('a')).headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await fetch(`${own.url}/healthz`)).status).toBe(200);
});

test('an address may hold only so many sockets at once', async () => {
  const own = await ownGateway({ LUDOTECA_SOCKETS_PER_ADDRESS: '1' });
  const first = await openSocket('/ws/lobby', own);
  await expect(openSocket('/ws/lobby', own)).rejects.toThrow('429');
  first.close();
  await expect.poll(async () => ask(await openSocket('/ws/lobby', own), 'room')).toBe('matchmaking:room');
});

test('a client that offers HTTP/2 is served over HTTP/1.1, body and all', async () => {
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': '',
    'content-type': 'application/json',
  };
  const [response] = await once(
    request(`${gateway.url}/api/v1/auth/login`, { method: 'POST', headers }).end('{"a":1}'),
    'response',
  );
  expect(await json(response)).toMatchObject({ name: 'accounts', body: '{"a":1}' });
});

test('a body that drips gets a 408 and loses its connection', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const arrived = once(echoes.accounts.server, 'request');
  const dripping = request(`${gateway.url}/api/v1/auth/login`, { method: 'POST', headers: { 'content-length': 900 } });
  dripping.write('{');
  await arrived;
  vi.advanceTimersByTime(15_000);
  const [response] = await once(dripping, 'response');
  expect(response.headers.connection).toBe('close');
  expect(await json(response)).toMatchObject({ status: 408, code: 'too-slow' });
});

test('metrics are served on their own port', async () => {
  const port = await freePort();
  const own = await ownGateway({ LUDOTECA_METRICS_PORT: String(port) });
  await openSocket('/ws/lobby', own);
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toMatch(/^ludoteca_gateway_sockets\S* 1$/m);
});

test('a refused upgrade that promised a body does not swallow the next request', async () => {
  const server = createServer((incoming, reply) => reply.end(incoming.url)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { url } = await ownGateway({ LUDOTECA_ACCOUNTS_URL: `http://127.0.0.1:${server.address().port}` });
  onTestFinished(() => server.close().closeAllConnections());
  const headers = { connection: 'Upgrade', upgrade: 'websocket', 'content-length': 5000 };
  const [response] = await once(request(`${url}/api/v1/me`, { headers }).end(), 'response');
  await text(response);
  expect(response.statusCode).toBe(400);
  expect(await (await fetch(`${url}/api/v1/me/points`)).text()).toBe('/api/v1/me/points');
});

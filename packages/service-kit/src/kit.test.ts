import { once } from 'node:events';
import { createDatabase } from '@ludoteca/db';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { CLOSE_CODES, JOB_VERSION, route } from '@ludoteca/protocol';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import WebSocket from 'ws';
import * as z from 'zod';
import {
  auditRecord,
  createApp,
  databaseConfig,
  hashToken,
  isOutage,
  limitRate,
  readConfig,
  serve,
  serveSocket,
  unavailable,
} from '.';
import { openStorage } from './database';
import { signInTestUser, startTestService, TEST_INTERNAL_KEY, testEnvironment } from './testing';

const text = z.object({ text: z.string() });
const define = (endpoint, access, more = {}) =>
  route({ service: 'accounts', endpoint, access, summary: 'A test', ...more });

let stores;
let service;
let storage;
let user;
let onAudit;
let lastPeer;

beforeAll(async () => {
  stores = await startTestStores();
  service = await startTestService('accounts', databaseConfig, buildApp, stores, { LUDOTECA_LOG_LEVEL: 'silent' });
  user = await signInTestUser(service.kit);
});

afterAll(async () => {
  await service.stop();
  await stores.stop();
});

async function buildApp(kit) {
  const app = await createApp(kit);
  storage = openStorage(kit);
  serve(app, define('POST /echo', 'user', { body: text, reply: text }), async ({ body }) => ({ ...body, secret: 1 }));
  serve(app, define('POST /nothing', 'user'), async () => {});
  serve(app, define('GET /crash', 'anyone'), () => Promise.reject(new Error('a secret')));
  serve(app, define('GET /limited', 'anyone'), () =>
    limitRate(kit.redis, 'all', { max: 1, perSeconds: 60, of: 'tries' }),
  );
  for (const access of ['member', 'moderator', 'admin', 'internal'])
    serve(app, define(`GET /${access}`, access), async () => {});
  await serveSocket(app, {
    path: '/ws',
    access: 'user',
    prepare: async () => (peer) => {
      lastPeer = peer;
      return { onMessage: (message) => peer.send({ message }), onClose() {} };
    },
  });
  kit.jobs.work({ 'audit.recorded': (record) => onAudit(record) });
  return app;
}

function request(path, { token = user.token, headers, ...init } = {}) {
  return fetch(`${service.url}/api/v1${path}`, {
    method: 'body' in init ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
    ...init,
  });
}

async function connect(headers = { authorization: `Bearer ${user.token}` }) {
  const socket = new WebSocket(`${service.url}/ws`, { headers });
  await once(socket, 'open');
  return socket;
}

test('a bad setting is named, and its value is not shown', () => {
  const environment = testEnvironment(stores, { LUDOTECA_PORT: 'eighty', REDIS_URL: 'http://:hunter2@host' });
  expect(() => readConfig(databaseConfig, environment)).toThrow(
    /^Bad settings. LUDOTECA_PORT: must be a number; REDIS_URL: must be a redis:\/\/ address$/,
  );
});

describe('a route', () => {
  test('replies with only the fields of its schema', async () => {
    expect(await (await request('/echo', { body: '\ufeff{"text":"\\ud83d\\ude00"}' })).json()).toEqual({ text: '😀' });
  });

  test.each([
    ['{"text":', 400, 'bad-json'],
    [Buffer.from('{"text":"é"}', 'latin1'), 400, 'bad-json'],
    ['{"text":7}', 400, 'invalid-request'],
    ['null', 400, 'invalid-request'],
    ['{"text":"a\\u0000"}', 400, 'bad-character'],
    ['{"text":"\\ud83d"}', 400, 'bad-character'],
    ['['.repeat(30_000), 400, 'too-deep'],
    [JSON.stringify({ text: 'x'.repeat(70_000) }), 413, 'too-large'],
  ])('refuses bad body %#', async (body, status, code) => {
    const response = await request('/echo', { body });
    expect(response.headers.get('content-type')).toContain('application/problem+json');
    expect(await response.json()).toMatchObject({ status, code, detail: expect.any(String) });
  });

  test('checks the caller before the body', async () => {
    expect((await request('/echo', { body: '{', token: 'wrong' })).status).toBe(401);
  });

  test.each([
    [undefined, 'application/json'],
    ['{}', 'application/json'],
    ['', 'application/x-www-form-urlencoded'],
  ])('that needs no body takes %j as %s', async (body, type) => {
    expect((await request('/nothing', { body, headers: { 'content-type': type } })).status).toBe(204);
  });

  test('hides an unexpected error', async () => {
    const response = await request('/crash');
    expect(response.status).toBe(500);
    expect(await response.text()).not.toContain('secret');
  });

  test('says when to come back after a rate limit', async () => {
    await request('/limited');
    const response = await request('/limited');
    expect(response.status).toBe(429);
    expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
  });

  test.each([
    [{ guest: true }, [403, 403, 403]],
    [{}, [204, 403, 403]],
    [{ role: 'moderator' }, [204, 204, 403]],
    [{ role: 'admin' }, [204, 204, 204]],
  ])('admits %j by rank', async (fields, statuses) => {
    const { token } = await signInTestUser(service.kit, fields);
    const responses = await Promise.all(['/member', '/moderator', '/admin'].map((path) => request(path, { token })));
    expect(responses.map(({ status }) => status)).toEqual(statuses);
  });

  test('that is internal needs the key', async () => {
    const call = (key) => fetch(`${service.url}/internal/internal`, { headers: { 'x-internal-key': key } });
    expect([(await call('guess')).status, (await call(TEST_INTERNAL_KEY)).status]).toEqual([403, 204]);
  });

  test('takes a cookie only from its own origin', async () => {
    const from = (origin) =>
      request('/nothing', { body: '', token: null, headers: { origin, cookie: `ludoteca=${user.token}` } });
    const responses = await Promise.all([service.url, 'http://elsewhere.example', 'null'].map(from));
    expect(responses.map(({ status }) => status)).toEqual([204, 403, 403]);
  });

  test('is described, counted and probed', async () => {
    const get = (path) => fetch(service.url + path);
    expect((await (await get('/openapi.json')).json()).paths['/api/v1/admin'].get['x-access']).toBe('admin');
    expect(await (await get('/metrics')).text()).toContain('route="/api/v1/echo"');
    expect(await (await get('/readyz')).json()).toEqual({ status: 'ok', failing: [] });
  });
});

describe('a socket', () => {
  test('refuses a cookie from another origin', async () => {
    await expect(connect({ cookie: `ludoteca=${user.token}`, origin: 'http://elsewhere.example' })).rejects.toThrow(
      '403',
    );
  });

  test.each([
    ['{', 'bad-json'],
    ['['.repeat(1000), 'too-deep'],
    [Buffer.from([1]), 'bad-frame'],
  ])('answers bad frame %# with an error', async (frame, code) => {
    const socket = await connect();
    socket.send(frame);
    expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({ type: 'error', code });
  });

  test('refuses a message past the club’s limit, and closes on a frame past the protocol’s', async () => {
    const socket = await connect();
    socket.send(JSON.stringify({ text: 'x'.repeat(20_000), id: 'big' }));
    expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({ id: 'big', status: 413, code: 'too-large' });
    socket.send('x'.repeat(70_000));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });

  test('closes on a flood', async () => {
    const socket = await connect();
    for (let sent = 0; sent < 2000; sent++) socket.send('1');
    expect((await once(socket, 'close'))[0]).toBe(CLOSE_CODES.flood);
  });

  test('closes on a flood of pings', async () => {
    const socket = await connect();
    socket.on('error', () => {});
    const closed = new Promise((resolve) => socket.on('close', resolve));
    for (let sent = 0; sent < 2000; sent++) socket.ping();
    expect(await closed).toBe(1006);
  });

  test('drops a reader that has stopped reading', async () => {
    const socket = await connect();
    socket.pause();
    for (let sent = 0; sent < 500 && lastPeer.isOpen; sent++) lastPeer.send('x'.repeat(100_000));
    expect(lastPeer.isOpen).toBe(false);
    socket.terminate();
  });

  test('drops a client that answers no ping', async () => {
    const socket = new WebSocket(`${service.url}/ws`, {
      headers: { authorization: `Bearer ${user.token}` },
      autoPong: false,
    });
    await once(socket, 'open');
    lastPeer.ping();
    lastPeer.ping();
    expect((await once(socket, 'close'))[0]).toBe(1006);
  });

  test('closes when its sign-in ends', async () => {
    const { id, token } = await signInTestUser(service.kit);
    const closed = once(await connect({ authorization: `Bearer ${token}` }), 'close');
    await service.kit.signIns.end(id, [hashToken(token)]);
    expect((await closed)[0]).toBe(CLOSE_CODES.signedOut);
  });
});

describe('a job', () => {
  const record = (action) => auditRecord(user, { action, target: null, reason: null });

  test('follows a commit, and not a rollback', async () => {
    const seen = [];
    onAudit = async ({ action }) => seen.push(action);
    const rolledBack = storage.outbox.transaction(async (_, addJob) => {
      await addJob('audit.recorded', record('rolled back'));
      throw new Error('no');
    });
    await expect(rolledBack).rejects.toThrow('no');
    await storage.outbox.transaction((_, addJob) => addJob('audit.recorded', record('committed')));
    await expect.poll(() => seen).toEqual(['committed']);
  });

  test('that a newer release left in the outbox is kept for that release, and not run', async () => {
    const seen = [];
    onAudit = async ({ action }) => seen.push(action);
    const payload = { version: JOB_VERSION + 1, data: record('newer') };
    await storage.outbox.transaction((tx) => tx.accountsOutbox.create({ data: { name: 'audit.recorded', payload } }));
    const queue = service.kit.jobs.queue('accounts');
    await expect
      .poll(async () => (await queue.getJobs(['delayed', 'failed'])).map((job) => [job?.data, job?.failedReason]))
      .toEqual([[payload, expect.stringContaining('cannot handle')]]);
    expect(seen).toEqual([]);
  });

  test('uses no attempt during an outage', async () => {
    const queue = service.kit.jobs.queue('accounts');
    const attemptsMade = [];
    onAudit = async () => {
      attemptsMade.push((await queue.getJob('audit.recorded-patient')).attemptsMade);
      if (attemptsMade.length === 1) throw unavailable();
    };
    await service.kit.jobs.publish('audit.recorded', record('patient'), 'patient');
    await expect.poll(() => attemptsMade).toEqual([0, 0]);
  });
});

test('a query that outwaits its patience, as behind a long lock, is an outage and not a fault', async ({
  onTestFinished,
}) => {
  const db = createDatabase(stores.databaseUrl, 200);
  onTestFinished(() => db.$disconnect());
  await storage.db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(1)`;
    await expect(db.$executeRaw`SELECT pg_advisory_xact_lock(1)`).rejects.toSatisfy(isOutage);
  });
});

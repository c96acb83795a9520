import { randomUUID } from 'node:crypto';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { DEFAULT_CLASS_SETTINGS, route, switchesSchema } from '@ludoteca/protocol';
import { afterAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { baseConfig, createApp, serve, serveSocket } from '../index';
import { signInTestUser, startTestService } from '../testing';

// A route and a socket whose authors never heard of pupils, and say back whatever they are given.
const echo = route({
  service: 'stats',
  endpoint: 'POST /echo',
  access: 'anyone',
  summary: 'Echo',
  body: z.looseObject({}),
  reply: z.unknown(),
});
const stores = await startTestStores();
const { kit, url, stop } = await startTestService(
  'stats',
  baseConfig,
  async (kit) => {
    const app = await createApp(kit);
    serve(app, echo, async ({ body }) => body);
    await serveSocket(app, {
      path: '/ws/echo',
      access: 'anyone',
      prepare: async () => (peer) => ({
        onMessage: ({ say }) => say.forEach((message) => void peer.send(message)),
        onClose() {},
      }),
    });
    return app;
  },
  stores,
);
afterAll(async () => {
  await stop();
  await stores.stop();
});

const member = await signInTestUser(kit);
const pupil = await signInTestUser(kit, { pupil: { ...DEFAULT_CLASS_SETTINGS, realName: 'Ana García' } });
const named = ({ id, name }) => ({ id, name });

function post(body, caller = undefined) {
  const headers = { 'content-type': 'application/json', ...(caller && { authorization: `Bearer ${caller.token}` }) };
  return fetch(`${url}/api/v1/echo`, { method: 'POST', headers, body: JSON.stringify(body) });
}

async function connect() {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws/echo`);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await new Promise((resolve) => socket.once('open', resolve));
  return { socket, heard, say: (...say) => socket.send(JSON.stringify({ say })) };
}

test('a reply of any shape loses a hidden user’s id and names', async () => {
  const matchId = randomUUID();
  const body = {
    matchId,
    deep: [{ rival: pupil.id, rivalName: pupil.name, realName: 'Ana García', score: 3 }, named(member)],
    points: { [pupil.id]: 1 },
  };
  expect(await (await post(body, member)).json()).toEqual({
    matchId,
    deep: [{ rival: 'hidden-1', rivalName: 'Anonymous', realName: 'Anonymous', score: 3 }, named(member)],
    points: { 'hidden-1': 1 },
  });
  expect((await post({ userId: pupil.id }, member)).status).toBe(404);
});

test('a socket’s messages are veiled and stay in order, and a move’s cost no look-up', async () => {
  const { socket, heard, say } = await connect();
  const lookUps = vi.spyOn(kit.signIns, 'usersAmong');
  const ack = { type: 'ack', id: randomUUID() };
  say({ type: 'sync', seat: named(pupil) }, { type: 'update', seq: 1 }, ack);
  await expect
    .poll(() => heard)
    .toEqual([{ type: 'sync', seat: { id: 'hidden-1', name: 'Anonymous' } }, { type: 'update', seq: 1 }, ack]);
  expect(lookUps).toHaveBeenCalledTimes(1);
  socket.close();
});

test('closing the club shuts a new route and an open socket', async () => {
  const { socket } = await connect();
  const closed = new Promise((resolve) => socket.once('close', resolve));
  await kit.switches.put(switchesSchema.parse({ membersOnly: true }));
  expect(await closed).toBe(4001);
  const guest = await signInTestUser(kit, { guest: true });
  const replies = await Promise.all([undefined, guest, member].map((caller) => post({}, caller)));
  expect(replies.map(({ status }) => status)).toEqual([401, 403, 200]);
});

test('an emptied Redis does not pass for an open club without pupils', async () => {
  await kit.redis.flushall();
  await kit.switches.put(switchesSchema.parse({}));
  expect((await post({})).status).toBe(503);
  await expect(kit.veil.draw(member, JSON.stringify(named(pupil)))).rejects.toMatchObject({ status: 503 });
});

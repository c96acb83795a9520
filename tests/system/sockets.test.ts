import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { freezeUntilThawed } from '../chaos/faults';
import { startClub } from '../support/club';
import { eventually } from '../support/matches';

// How sockets reach their service under `ludoteca start`, where it is a process of its own.

const SOCKETS_PER_ADDRESS = 3;
const club = await startClub({
  doubled: false,
  singleProcess: false,
  env: { LUDOTECA_SOCKETS_PER_ADDRESS: String(SOCKETS_PER_ADDRESS) },
});
afterAll(() => club.stop());

const player = await club.guest();
const { id } = await player.client.matches.create({ game: 'chess', seats: [{ type: 'me' }, { type: 'me' }] });
const MATCH = `/ws/matches/${id}`;
const pidOf = (name) => club.processes(name)[0].pid;

async function socketsBy(path) {
  const [{ targets }] = JSON.parse(readFileSync(join(club.data, 'metrics-targets.json'), 'utf8'));
  const metrics = await (await fetch(`http://${targets[0]}/metrics`)).text();
  return Number(metrics.match(new RegExp(`^ludoteca_gateway_sockets\\{path="${path}".* (\\d+)$`, 'm'))?.[1] ?? 0);
}

async function open(path) {
  const headers = { authorization: `Bearer ${player.token}` };
  const socket = new WebSocket(club.url.replace('http', 'ws') + path, { headers });
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return socket;
}

const pong = (socket) =>
  new Promise((resolve) => {
    socket.on('message', (data) => JSON.parse(data).type === 'pong' && resolve(true));
    socket.send('{"type":"ping","t":1}');
  });

/** A stalled machine makes the gateway fall back on its relay, so this asks until the socket is handed over. */
function openHanded(path) {
  return eventually(async () => {
    const socket = await open(path).catch(() => undefined);
    const relayed = await socketsBy('relayed').catch(() => 1);
    if (relayed === 0 && socket?.readyState === WebSocket.OPEN) return socket;
    socket?.terminate();
  });
}

test('a refused socket gets its problem with the gateway’s headers, and then its connection ends', async () => {
  const connection = connect(Number(new URL(club.url).port), '127.0.0.1');
  connection.write(
    'GET /ws/lobby HTTP/1.1\r\nHost: club\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n' +
      'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n',
  );
  const reply = await text(connection);
  expect(reply).toMatch(/^HTTP\/1.1 401 .*x-request-id: .*"code":"not-signed-in"/s);
  expect(reply).toMatch(/x-content-type-options: nosniff/);
});

test('handed sockets count against their address until they close', async () => {
  const sockets = [await openHanded('/ws/lobby'), await openHanded(MATCH), await openHanded(MATCH)];
  expect(await socketsBy('handed')).toBe(SOCKETS_PER_ADDRESS);
  await expect(open(MATCH)).rejects.toThrow('429');
  for (const socket of sockets) socket.close();
  await expect.poll(() => socketsBy('handed')).toBe(0);
});

test('while the supervisor is stalled, sockets are relayed', async () => {
  process.kill(club.pid, 'SIGSTOP');
  onTestFinished(() => process.kill(club.pid, 'SIGCONT'));
  expect(await pong(await open('/ws/lobby'))).toBe(true);
  expect(await socketsBy('relayed')).toBe(1);
});

test('a handed socket needs no gateway to carry it, and ends when the gateway does', async () => {
  const socket = await openHanded('/ws/lobby');
  const gateway = pidOf('gateway');
  onTestFinished(freezeUntilThawed([gateway]));
  expect(await pong(socket)).toBe(true);
  process.kill(gateway, 'SIGKILL');
  await once(socket, 'close');
});

test('the sockets of a node that is frozen, or killed, are hung up', async () => {
  const first = await openHanded(MATCH);
  const thaw = freezeUntilThawed([pidOf('simulation')]);
  onTestFinished(thaw);
  await once(first, 'close');
  thaw();

  const second = await openHanded(MATCH);
  process.kill(pidOf('simulation'), 'SIGKILL');
  await expect.poll(() => second.readyState).toBe(WebSocket.CLOSED);
  await expect.poll(() => socketsBy('handed')).toBe(0);
  expect(club.errorsLogged()).toEqual([]);
});

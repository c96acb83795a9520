import { on, once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { Writer } from './writer';

test('a WebSocket client reads back every size and kind of message, in order', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const received = on(client, 'message');
  const [socket, request] = await once(server, 'connection');

  const sizes = [0, 1, 125, 126, 127, 255, 256, 65_535, 65_536, 200_001];
  const messages = [
    ...sizes.map((size) => 'x'.repeat(size)),
    ...['é', '名', '😀'].flatMap((letter) => [letter, letter.repeat(63), letter.repeat(40_000)]),
    ...sizes.slice(0, 7).map((size) => Uint8Array.from({ length: size }, (_, index) => 255 - index)),
  ];
  const writer = new Writer(socket, request.socket);
  for (const message of messages) writer.add(message);
  expect(writer.unsentBytes).toBeGreaterThan(200_001);

  for (const message of messages) {
    const [data, isBinary] = (await received.next()).value;
    expect(isBinary ? new Uint8Array(data) : String(data)).toEqual(message);
  }
});

test('a thousand spectators who came first hold up neither a player’s message nor the next', async () => {
  const written = [];
  const writerFor = (name, givesWay) =>
    Object.assign(new Writer({}, { write: (bytes) => written.push([name, bytes]) }), { givesWay });
  const spectators = Array.from({ length: 1000 }, () => writerFor('spectator', true));
  const player = writerFor('player', false);
  for (const move of ['first', 'second']) {
    for (const writer of [...spectators, player]) writer.add(move);
    await setImmediate();
  }
  const names = written.map(([name]) => name);
  expect(names[0]).toBe('player');
  expect(names.lastIndexOf('player')).toBeLessThan(50);
  const heard = () => written.flatMap(([, bytes]) => bytes.match(/first|second/g));
  await expect.poll(() => heard().length).toBe(2002);
  expect(heard().filter((move) => move === 'second')).toHaveLength(1001);
});

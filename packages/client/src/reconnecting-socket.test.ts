import { expect, onTestFinished, test, vi } from 'vitest';
import { ReconnectingSocket } from './reconnecting-socket';

test('a handshake that always takes six seconds is waited for in the end', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  function openSocket() {
    const socket = { OPEN: 1, readyState: 1, send() {}, close() {} };
    setTimeout(() => socket.onopen?.(), 6000);
    return socket;
  }
  const statuses = [];
  const socket = new ReconnectingSocket(
    { openSocket, fetch: async () => new Response() },
    { path: () => '/', probePath: '/', onStatus: (status) => statuses.push(status), onMessage() {} },
  );
  await vi.advanceTimersByTimeAsync(12_000);
  expect(statuses).toEqual(['open']);
  socket.close();
});

test('a message is not said to have left by a socket that has begun to close', () => {
  const wire = { OPEN: 1, readyState: 1, send: vi.fn(), close() {} };
  const socket = new ReconnectingSocket(
    { openSocket: () => wire },
    { path: () => '/', probePath: '/', onStatus() {}, onMessage() {} },
  );
  onTestFinished(() => socket.close());
  wire.onopen();
  expect(socket.send({ type: 'first' })).toBe(true);
  wire.readyState = 2;
  expect(socket.send({ type: 'second' })).toBe(false);
  expect(wire.send).toHaveBeenLastCalledWith('{"type":"first"}');
});

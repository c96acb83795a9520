import { expect, onTestFinished, test, vi } from 'vitest';
import { ReconnectingSocket } from './reconnecting-socket';

test('a handshake that always takes six seconds is waited for in the end', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  function openSocket() {
    const socket = { send() {}, close() {} };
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

import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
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

describe('coming back from another app', () => {
  let wires;
  let socket;
  const comeBack = () => document.dispatchEvent(new Event('visibilitychange'));
  const pong = () => wires[0].onmessage({ data: JSON.stringify({ type: 'pong', t: performance.now() }) });

  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('document', new EventTarget());
    wires = [];
    function openSocket() {
      wires.push({ OPEN: 1, readyState: 1, send() {}, close() {} });
      return wires.at(-1);
    }
    socket = new ReconnectingSocket({ openSocket }, { path: () => '/', probePath: '/', onStatus() {}, onMessage() {} });
    wires[0].onopen();
    pong();
  });
  afterEach(() => {
    socket.close();
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });

  test('opens a lost socket at once, and leaves a closed one closed', () => {
    wires[0].onclose({ code: 1006 });
    comeBack();
    expect(wires).toHaveLength(2);
    socket.close();
    comeBack();
    expect(wires).toHaveLength(2);
  });

  test('replaces a socket that died in silence, without waiting for the pings to tell', () => {
    comeBack();
    vi.advanceTimersByTime(600);
    expect(wires).toHaveLength(2);
  });

  test('keeps a socket that answers', () => {
    comeBack();
    pong();
    vi.advanceTimersByTime(1400);
    expect(wires).toHaveLength(1);
  });
});

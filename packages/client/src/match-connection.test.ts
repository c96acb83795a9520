import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MatchConnection } from './match-connection';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function join() {
  let socket;
  const actions = [];
  const send = (text) => actions.push(...[JSON.parse(text).action ?? []].flat());
  const transport = {
    openSocket: () => (socket = { OPEN: 1, readyState: 1, send, close() {} }),
    fetch: async () => new Response(),
  };
  const connection = new MatchConnection(transport, 'match');
  function sync(time, holdMs = 0) {
    socket.onopen();
    const match = { status: 'active', paused: false, seq: 1, turn: 0, time, holdMs };
    socket.onmessage({ data: JSON.stringify({ type: 'sync', match, events: [] }) });
  }
  return { connection, actions, sync, cut: () => socket.onclose({ code: 1006 }) };
}

test('match time stands still while the link is down, and through the server’s hold', () => {
  const { connection, sync, cut } = join();
  sync(5000);
  vi.advanceTimersByTime(1000);
  cut();
  vi.advanceTimersByTime(2000);
  expect(connection.now()).toBe(6000);
  sync(5900, 1000);
  vi.advanceTimersByTime(400);
  expect([connection.now(), connection.holdLeftMs()]).toEqual([5900, 600]);
  vi.advanceTimersByTime(700);
  expect([connection.now(), connection.holdLeftMs()]).toEqual([6000, 0]);
});

test('an action meant for one moment is not sent after a reconnection, though any other is', async () => {
  const { connection, actions, sync, cut } = join();
  sync(0);
  const inFlight = connection.act('in flight', { once: true });
  cut();
  const late = connection.act('late', { once: true });
  void connection.act('asked for');
  await Promise.all([inFlight, late].map((act) => expect(act).rejects.toMatchObject({ code: 'unreachable' })));
  vi.advanceTimersByTime(200);
  sync(0);
  expect(actions).toEqual(['in flight', 'asked for']);
});

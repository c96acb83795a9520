import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Life } from './life';
import { createLog } from './log';

const PACE_MS = 100;
let life;

beforeEach(() => {
  vi.useFakeTimers();
  life = new Life(createLog('test', 'silent'));
});
afterEach(async () => {
  await life.stop();
  vi.useRealTimers();
});

function chore(task) {
  const startedAt = performance.now();
  const runs = [];
  const wake = life.whenDue(PACE_MS, 'chore', async () => task(runs.push(performance.now() - startedAt)));
  return { runs, wake };
}

test('a chore rests for as long as it asks, and no less than its pace', async () => {
  const { runs } = chore((run) => [5000, 0, -20][run - 1] ?? Number.POSITIVE_INFINITY);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(runs).toEqual([0, 5000, 5100, 5200]);
});

test('waking runs it at once, and a crowd of wakes runs it at its pace', async () => {
  const { runs, wake } = chore(() => Number.POSITIVE_INFINITY);
  await vi.advanceTimersByTimeAsync(1000);
  for (let count = 0; count < 15; count++) {
    wake();
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.advanceTimersByTimeAsync(60_000);
  expect(runs).toEqual([0, 1000, 1100, 1200]);
});

test('a wake that comes during a run is not lost, and a failure is tried again', async () => {
  const { runs, wake } = chore(async (run) => {
    await Promise.resolve();
    if (run === 1) wake();
    if (run === 2) throw new Error('away');
    return Number.POSITIVE_INFINITY;
  });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(runs).toEqual([0, 100, 200]);
});

import { expect, test } from 'vitest';
import { Line } from './line';

/** So many bots ask at once, and each thinks for all its budget on the one thread. */
function rush(count) {
  let now = 0;
  const line = new Line(1, () => now);
  const think = async (askedAt) => {
    const budgetMs = line.budgetMs(1000, askedAt);
    await null;
    now += budgetMs;
    return { budgetMs, answeredAt: now };
  };
  return Promise.all(Array.from({ length: count }, () => line.serve(think)));
}

test('a bot alone has its whole budget', async () => {
  expect(await rush(1)).toEqual([{ budgetMs: 1000, answeredAt: 1000 }]);
});

test.each([
  [2, 250, 1250],
  [6, 50, 1250],
  [30, 20, 1580],
  [90, 20, 2780],
])('of %i, those behind the first think for %i ms each, in order, and are done by %i ms', async (count, each, last) => {
  const [first, ...rest] = await rush(count);
  expect(rest).toEqual(rest.map((_, place) => ({ budgetMs: each, answeredAt: first.answeredAt + (place + 1) * each })));
  expect(rest.at(-1).answeredAt).toBe(last);
});

test('work that fails gives its thread to the next', async () => {
  const line = new Line(1);
  const [failed, next] = [line.serve(() => Promise.reject(new Error('A fault'))), line.serve(async () => 'served')];
  await expect(failed).rejects.toThrow('A fault');
  expect(await next).toBe('served');
  expect(await line.serve(async () => line.length)).toBe(0);
});

import { randomInt } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { freePort, reservePort } from './free-port';

vi.mock('node:crypto', { spy: true });

test('a reserved port is passed over, though nothing listens on it yet', async () => {
  const publicPort = 9_871;
  reservePort(publicPort);
  vi.mocked(randomInt).mockReturnValueOnce(publicPort);
  expect(await freePort()).not.toBe(publicPort);
  expect(randomInt).toHaveNthReturnedWith(1, publicPort);
});

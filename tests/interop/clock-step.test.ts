import { execFileSync } from 'node:child_process';
import { chmodSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { temporaryFolder } from '../support/cli';
import { startClub } from '../support/club';
import { eventually, meetInQueue, playMoves } from '../support/matches';
import { program } from './programs';

// Every process of a club, Redis and Postgres included, reads its wall clock through libfaketime.

const faketime = await program('faketime');
const library = execFileSync(faketime, ['-m', 'now', 'printenv', 'LD_PRELOAD'], { encoding: 'utf8' }).trim();
const folder = temporaryFolder();
const offsetFile = join(folder, 'offset');
chmodSync(folder, 0o755);

function stepTo(offset) {
  writeFileSync(`${offsetFile}.new`, offset);
  renameSync(`${offsetFile}.new`, offsetFile);
}

stepTo('+0');
const club = await startClub({
  env: {
    // With the C library's allocator, since Redis's own and libfaketime wait for each other as they start.
    LD_PRELOAD: `${library}:libc.so.6`,
    FAKETIME_TIMESTAMP_FILE: offsetFile,
    // Each process notices a step at a moment of its own, up to a second apart.
    FAKETIME_CACHE_DURATION: '1',
    FAKETIME_DONT_FAKE_MONOTONIC: '1',
  },
});
afterAll(async () => {
  await club.stop();
  rmSync(folder, { recursive: true });
});

const serverHoursAhead = async () => {
  const { headers } = await fetch(`${club.url}/healthz`);
  return Math.round((Date.parse(headers.get('date')) - Date.now()) / 3_600_000) + 0;
};

test.each([
  ['back', '-1h', -1],
  ['forward', '+1h', 1],
])('a step %s of the wall clock neither stops a match clock nor costs anyone time', async (_, offset, hours) => {
  const { id, seated } = await meetInQueue([await club.register(), await club.register()], 'chess', 'blitz');
  await playMoves(id, seated, 'e2e4 e7e5');
  const look = () =>
    eventually(async () => (await seated[1].client.games.list()) && seated[0].client.matches.get({ id }));
  const startedAt = performance.now();
  const before = await look();

  stepTo(offset);
  await expect.poll(serverHoursAhead).toBe(hours);
  await expect.poll(async () => (await look()).time, { timeout: 60_000 }).toBeGreaterThan(before.time + 5000);
  await playMoves(id, seated, 'g1f3');
  const after = await look();
  expect(after.status).toBe('active');
  expect(after.time - before.time).toBeLessThan(performance.now() - startedAt);
});

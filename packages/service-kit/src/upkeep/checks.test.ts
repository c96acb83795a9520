import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { freePort } from '@ludoteca/local-stores';
import { startTestStores } from '@ludoteca/local-stores/testing';
import { SMTPServer } from 'smtp-server';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { HOUR_MS } from '../time';
import { checkAddress, checkBackups, checkClock, checkClub, checkMail, FINDINGS } from '.';
import { visitEveryRedis, visitPostgres } from './check-stores';

const stores = await startTestStores();
afterAll(() => stores.stop());

const hoursAgo = (hours) => Date.now() - hours * HOUR_MS;

test.each([
  ['backups-not-due', {}, 1],
  ['backups-none', {}, 3],
  ['backups-fresh', { schedule: { everyMs: 24 * HOUR_MS, newestAt: hoursAgo(29) } }],
  ['backups-stale', { schedule: { everyMs: 24 * HOUR_MS, newestAt: hoursAgo(31) } }],
  ['backups-fresh', { schedule: { everyMs: 24 * HOUR_MS, newestAt: hoursAgo(31) }, byHandAt: hoursAgo(1) }],
  ['backups-failing', { schedule: { everyMs: 24 * HOUR_MS, newestAt: hoursAgo(25), failure: 'No room.' } }],
  ['backups-off', { schedule: { everyMs: 0 } }, 1],
  ['backups-fresh', { schedule: { everyMs: 0 }, byHandAt: hoursAgo(100) }],
  ['backups-unknown', undefined],
])('%s, case %#', (finding, notes, clubHours = 1000) => {
  expect(checkBackups(notes, clubHours * HOUR_MS).finding).toBe(finding);
});

test('stores that are away are findings, which show no password', async () => {
  const port = await freePort();
  const club = { DATABASE_URL: `postgresql://me:hush@127.0.0.1:${port}`, REDIS_URL: `redis://:hush@127.0.0.1:${port}` };
  const checks = await checkClub(club, { isServing: true });
  expect(checks.map(({ finding }) => finding)).toEqual(
    expect.arrayContaining(['backups-unknown', 'postgres-away', 'redis-away']),
  );
  expect(JSON.stringify(checks)).not.toContain('hush');
  expect((await visitEveryRedis([stores.redisUrl, club.REDIS_URL])).check.finding).toBe('redis-away');
});

test('a Postgres that takes no writes is found, and so is a clock that is off', async () => {
  const readOnly = new URL(stores.databaseUrl);
  readOnly.searchParams.set('options', '-c default_transaction_read_only=on');
  expect((await visitPostgres(readOnly.href)).check.finding).toBe('postgres-read-only');

  vi.useFakeTimers({ toFake: ['Date'], now: hoursAgo(24 * 400), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const postgres = await visitPostgres(stores.databaseUrl);
  expect(checkClock(postgres)).toMatchObject({ finding: 'clock-apart', values: { store: 'Postgres' } });
  expect(checkClock(undefined, await visitEveryRedis([stores.redisUrl])).values.store).toBe('Redis');
  expect(checkClock({ ...postgres, skewMs: 0 }).finding).toBe('clock-behind');
});

test('the mail server is signed in to', async () => {
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onAuth: ({ password }, _, done) => (password === 'right' ? done(null, { user: 'club' }) : done(new Error('No'))),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const findingWith = async (password) =>
    (await checkMail(`smtp://club:${password}@127.0.0.1:${server.server.address().port}`)).finding;
  expect([await findingWith('right'), await findingWith('wrong')]).toEqual(['mail-sound', 'mail-refused']);
});

test('the public address must be encrypted on the internet, and lead to this club', async () => {
  // Given no Redis, the check asks nothing of the address.
  const unasked = [
    'http://games.example.org',
    'http://192.168.1.5:3000',
    'http://club.local',
    'https://games.example.org',
  ];
  expect((await Promise.all(unasked.map((url) => checkAddress(url)))).map(({ ok }) => ok)).toEqual([
    false,
    true,
    true,
    true,
  ]);

  const stranger = createServer((_, response) => response.end('Welcome'));
  await once(stranger.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${stranger.address().port}`;
  expect((await checkAddress(url, stores.redisUrl)).finding).toBe('address-elsewhere');
  stranger.closeAllConnections();
  await once(stranger.close(), 'close');
  expect((await checkAddress(url, stores.redisUrl)).finding).toBe('address-away');
});

test('a request that was sent over TLS and arrives as plain came through a proxy that is not trusted', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch');
  onTestFinished(() => fetched.mockRestore());
  for (const [protocol, finding] of Object.entries({ http: 'address-untrusted', https: 'address-sound' })) {
    fetched.mockResolvedValue(Response.json({ protocol }));
    expect((await checkAddress('https://localhost', stores.redisUrl)).finding).toBe(finding);
  }
});

test('the site has words for every finding', () => {
  const { findings } = JSON.parse(readFileSync('apps/web/messages/en/adminChecks.json', 'utf8'));
  expect(Object.keys(findings)).toEqual(expect.arrayContaining(Object.keys(FINDINGS)));
});

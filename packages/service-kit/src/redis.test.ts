import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { freePort, redisFault } from '@ludoteca/local-stores';
import { startScratchRedis } from '@ludoteca/local-stores/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { baseConfig, readConfig } from './config';
import { openKit } from './kit';
import { isOutage } from './outage';
import { connectRedis, luaScript, probeRedis, redisTlsOptions } from './redis';
import { testEnvironment } from './testing';

const [first, second] = await Promise.all([startScratchRedis(), startScratchRedis()]);
const admin = await connectRedis(first.url);
afterAll(async () => {
  admin.disconnect();
  await Promise.all([first.stop(), second.stop()]);
});

const configFor = (redisUrl) => readConfig(baseConfig, testEnvironment({ redisUrl }, { LUDOTECA_LOG_LEVEL: 'silent' }));

async function kitOn(url) {
  const kit = await openKit('stats', configFor(url));
  onTestFinished(() => kit.life.stop());
  return kit;
}

async function demoteFirst() {
  await admin.replicaof('127.0.0.1', await freePort());
  onTestFinished(() => admin.replicaof('NO', 'ONE'));
}

test('a database that cannot be selected is refused, not swapped for database 0', async () => {
  await expect(connectRedis(`${first.url}/16`)).rejects.toThrow(/has no database 16.*REDIS_URL/);
  expect(await redisFault(`${first.url}/16`)).toMatch(/out of range/);
  expect(() => configFor(`${first.url}/club`)).toThrow(/REDIS_URL: must name its database by number/);
  expect(() => configFor('nonsense')).toThrow(/REDIS_URL: must be a redis/);
});

test('a connection that loses the right to its database writes nowhere until it has it again', async () => {
  const redis = await connectRedis(`${first.url}/3`);
  onTestFinished(() => redis.disconnect());
  await admin.acl('SETUSER', 'default', '-select');
  const refusals = [];
  redis.on('error', (error) => refusals.push(error)).disconnect(true);
  await expect.poll(() => refusals.length).toBeGreaterThan(2);
  await expect(redis.set('stray', 1)).rejects.toSatisfy(isOutage);
  await admin.acl('SETUSER', 'default', '+select');
  await expect.poll(() => redis.set('stray', 1)).toBe('OK');
  expect(await admin.exists('stray')).toBe(0);
});

test('clubs on two databases of one server do not hear each other', async () => {
  const [ours, theirs] = [await kitOn(`${first.url}/1`), await kitOn(`${first.url}/2`)];
  const heard = [];
  await ours.broadcasts.subscribe({ name: 'chat' }, (text) => heard.push(text));
  await theirs.broadcasts.publish({ name: 'chat' }, 'theirs');
  await ours.broadcasts.publish({ name: 'chat' }, 'ours');
  await expect.poll(() => heard).toContain('ours');
  expect(heard).toEqual(['ours']);
});

test('a replica is unhealthy, and is left once the address leads to the new primary', async () => {
  const promoted = await connectRedis(second.url);
  onTestFinished(() => promoted.disconnect());
  await promoted.config('SET', 'requirepass', new URL(first.url).password);
  let primary = new URL(first.url);
  const address = createServer((client) => {
    const server = connect(primary.port, primary.hostname);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  }).listen(0, '127.0.0.1');
  await once(address, 'listening');
  onTestFinished(() => address.close());
  const kit = await kitOn(Object.assign(new URL(first.url), { port: address.address().port }).href);

  await demoteFirst();
  expect(await kit.health.failing()).toEqual(['redis']);
  primary = new URL(second.url);
  await expect.poll(() => kit.redis.set('after', 'failover')).toBe('OK');
  expect(await promoted.get('after')).toBe('failover');
  expect(await kit.health.failing()).toEqual([]);
});

test('a Redis that is loading is asked again soon, however long it says that it will take', async () => {
  let looks = 0;
  const reply = (command) => {
    if (!/^info$/im.test(command)) return '+OK\r\n';
    const info = ++looks < 4 ? 'loading:1\r\nloading_eta_seconds:3600' : 'loading:0';
    return `$${info.length}\r\n${info}\r\n`;
  };
  const server = createServer((client) =>
    client.on('data', (data) => client.write(String(data).split('*').slice(1).map(reply).join(''))),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  (await connectRedis(`redis://127.0.0.1:${server.address().port}`)).disconnect();
  expect(looks).toBe(4);
});

async function fillFirst() {
  await admin.config('SET', 'maxmemory', '1');
  onTestFinished(() => admin.config('SET', 'maxmemory', '0'));
}

test.each([
  ['READONLY', demoteFirst],
  ['OOM', fillFirst],
])('%s is an outage, in a command, a script, a transaction and the probe of readiness', async (word, cause) => {
  await cause();
  const script = luaScript("return redis.call('SET', 'k', 1)");
  for (const write of [(redis) => redis.set('k', 1), script, (redis) => redis.multi().set('k', 1).exec(), probeRedis]) {
    const redis = await connectRedis(first.url);
    const error = await write(redis).catch((error) => error);
    redis.disconnect();
    expect((error.previousErrors?.[0] ?? error).message).toContain(word);
    expect(isOutage(error)).toBe(true);
  }
});

test('a failing disk and a failing network are outages, and a wrong command is not', async () => {
  const reply = (text) => admin.eval('return redis.error_reply(ARGV[1])', 0, text);
  await expect(reply('MISCONF Errors writing to the AOF file')).rejects.toSatisfy(isOutage);
  expect(isOutage(await reply('WRONGTYPE Operation against a key').catch((error) => error))).toBe(false);
  for (const code of ['EAI_AGAIN', 'EHOSTUNREACH'])
    expect(isOutage(new Error('fetch failed', { cause: Object.assign(new Error(), { code }) }))).toBe(true);
});

test('over TLS the server is told its name', async () => {
  const names = [];
  const SNICallback = (name, done) => {
    names.push(name);
    done(new Error('No certificate'));
  };
  const server = createTlsServer({ SNICallback }).listen(0, 'localhost');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const url = `rediss://localhost:${server.address().port}`;
  await redisFault(url, redisTlsOptions(url));
  expect(names).toEqual(['localhost']);
  expect(redisTlsOptions('rediss://[::1]')).toEqual({});
});

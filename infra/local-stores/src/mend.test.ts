import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { commandFiles, mendRedis } from './mend-redis';
import { preparePostgres } from './postgres';
import { prepareRedis } from './redis';
import { startStore } from './store';

const command = (...words) => `*${words.length}\r\n${words.map((word) => `$${word.length}\r\n${word}\r\n`).join('')}`;
const move = (text) => command('XADD', 'log', '*', 'move', text);
const batch = (...texts) => command('MULTI') + texts.map(move).join('') + command('EXEC');
const zeros = '\0'.repeat(4096);
const SOUND = command('SELECT', '0') + batch('e4', 'e5') + move('Nf3');

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'ludoteca-mend-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function folderWith(...contents) {
  const folder = scratch();
  const names = contents.map((_, at) => `appendonly.aof.${at + 1}.incr.aof`);
  const [manifest, ...paths] = ['appendonly.aof.manifest', ...names].map((name) => join(folder, 'appendonlydir', name));
  mkdirSync(join(folder, 'appendonlydir'));
  writeFileSync(manifest, names.map((name, at) => `file ${name} seq ${at + 1} type i\n`).join(''));
  for (const [at, path] of paths.entries()) writeFileSync(path, contents[at]);
  return { folder, manifest, paths, read: () => paths.map((path) => readFileSync(path, 'utf8')) };
}

test.each([
  ['a torn batch', command('MULTI') + move('dead') + move('half').slice(0, 30)],
  ['zeros', zeros],
])('after %s, Redis holds just what it acknowledged, restart after restart', async (_, tail) => {
  const folder = join(scratch(), 'redis');
  const store = await prepareRedis(folder);
  async function run(work) {
    const server = await startStore(store);
    const redis = new Redis(store.url);
    try {
      return await work(redis);
    } finally {
      redis.disconnect();
      await server.stop();
    }
  }
  const play = (redis, text) => redis.multi().xadd('log', '*', 'move', text).incr('count').exec();

  await run(async (redis) => {
    await play(redis, 'e4');
    await redis.bgrewriteaof();
    await expect.poll(() => redis.info('persistence')).toContain('aof_rewrite_in_progress:0');
    await play(redis, 'e5');
  });
  appendFileSync(commandFiles(folder).at(-1), tail);
  await run((redis) => play(redis, 'Nf3'));
  const log = await run((redis) => redis.xrange('log', '-', '+'));
  expect(log.map(([, [, text]]) => text)).toEqual(['e4', 'e5', 'Nf3']);
});

test('wherever a write is torn, with or without zeros after it, all of it is cut and kept', () => {
  const { folder, paths, read } = folderWith(SOUND, SOUND);
  expect(mendRedis(folder)).toBeUndefined();
  const write = batch('a', 'b');
  for (let length = 1; length < write.length; length++) {
    const tail = write.slice(0, length) + (length % 2 ? zeros : '');
    appendFileSync(paths[1], tail);
    const copy = mendRedis(folder).split('moved to ')[1];
    expect([...read(), readFileSync(copy, 'utf8')]).toEqual([SOUND, SOUND, tail]);
  }
});

test('a file of several megabytes is read to its end', () => {
  const long = SOUND.repeat(10_000) + move('x'.repeat(3 << 20)) + SOUND;
  const { folder, read } = folderWith(long + command('MULTI'));
  mendRedis(folder);
  expect(read()[0].length).toBe(long.length);
});

test.each([
  ['zeros in the middle', [SOUND + zeros + move('later')]],
  ['a changed byte', [SOUND + move('a').replace('$4', '#4') + move('later')]],
  ['a length that swallows the rest', [SOUND + move('a').replace('$1\r\na', '$9999\r\na') + move('later')]],
  ['a torn file that is not the last', [SOUND + command('MULTI'), SOUND + zeros]],
])('%s is named, and nothing is cut', (_, contents) => {
  const { folder, paths, read } = folderWith(...contents);
  expect(() => mendRedis(folder)).toThrow(`${paths[0]} cannot be read at byte ${SOUND.length}`);
  expect(read()).toEqual(contents);
  expect(readdirSync(folder)).toEqual(['appendonlydir']);
});

test('a lost part, an empty manifest and a lost manifest are named', () => {
  const { folder, manifest, paths } = folderWith(SOUND, SOUND);
  rmSync(paths[1]);
  expect(() => mendRedis(folder)).toThrow(`${paths[1]} is missing`);
  writeFileSync(manifest, '');
  expect(() => mendRedis(folder)).toThrow(`${manifest} cannot be read`);
  rmSync(manifest);
  expect(() => mendRedis(folder)).toThrow(`${manifest} is missing`);
});

test('Postgres starts although a crash left its lock file empty', async () => {
  const folder = join(scratch(), 'postgres');
  const store = await preparePostgres(folder, { durable: false });
  writeFileSync(join(folder, 'postmaster.pid'), '');
  const server = await startStore(store);
  expect(await store.answers()).toBe(true);
  await server.stop();
});

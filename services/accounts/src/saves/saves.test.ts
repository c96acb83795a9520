import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@ludoteca/client';
import { freePort, launch, obtainTool } from '@ludoteca/local-stores';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { TestAccounts, verdict } from '../testing';

/** Above the default. */
const SAVE_BYTES = 300_000;

let club: TestAccounts;
beforeAll(async () => {
  club = await TestAccounts.start({
    LUDOTECA_SAVE_BYTES: String(SAVE_BYTES),
    LUDOTECA_SAVE_QUOTA_BYTES: String(SAVE_BYTES + 10),
    LUDOTECA_SAVES_PER_USER: '3',
  });
});
afterAll(() => club.stop());

const slot = { game: 'trio', slot: 'main' };
const send = ({ token }, method, body?, headers = {}) =>
  fetch(`${club.url}/api/v1/me/saves/trio/main`, {
    method,
    body,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
  });

test('any JSON comes back as it was sent, to its owner alone', async () => {
  const player = await club.guest();
  const texts = ['null', 'false', '"text"', '{"b":12345678901234567890,"2":1e999,"__proto__":{"é":[]}}'];
  for (const [index, text] of texts.entries()) {
    const put = await send(player, 'PUT', text);
    const got = await send(player, 'GET');
    expect([put.status, await got.text()]).toEqual([index === 0 ? 201 : 200, text]);
    expect(got.headers.get('etag')).toBe(put.headers.get('etag'));
  }
  expect(await (await club.guest()).client.saves.get(slot)).toBeNull();
});

test('of writers who read the same version, one wins', async () => {
  const { client } = await club.guest();
  const race = async (etag) =>
    (await Promise.all([1, 2, 3].map((data) => verdict(client.saves.put({ ...slot, data, etag }))))).sort();
  expect(await race(null)).toEqual(['412 stale-save', '412 stale-save', 'ok']);
  expect(await race((await client.saves.get(slot)).etag)).toEqual(['412 stale-save', '412 stale-save', 'ok']);
  expect((await client.saves.list()).saves).toMatchObject([{ ...slot, revision: 2, bytes: 1 }]);
});

test('a tag weakened by a proxy fits, and one from before a deletion does not', async () => {
  const player = await club.guest();
  const { etag } = await player.client.saves.put({ ...slot, data: 1 });
  expect((await send(player, 'PUT', '2', { 'if-match': `"other", W/${etag}` })).status).toBe(200);
  await player.client.saves.delete(slot);
  expect((await send(player, 'PUT', '3', { 'if-match': '*' })).status).toBe(412);
  await player.client.saves.put({ ...slot, data: 4 });
  expect((await send(player, 'PUT', '5', { 'if-match': etag })).status).toBe(412);
});

test('behind our Caddyfile, which compresses and renames the tag, a save is updated and still guarded', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ludoteca-caddy-'));
  const url = `http://127.0.0.1:${await freePort()}`;
  const caddyfile = readFileSync('infra/Caddyfile', 'utf8').replace('admin off', '$&\ndefault_bind 127.0.0.1');
  writeFileSync(join(folder, 'Caddyfile'), caddyfile);
  const env = { LUDOTECA_PUBLIC_URL: url, LUDOTECA_GATEWAY: club.url, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = launch({ command: await obtainTool('caddy'), args: ['run'], cwd: folder, env });
  onTestFinished(async () => {
    await caddy.stop();
    rmSync(folder, { recursive: true });
  });
  await expect.poll(async () => (await fetch(`${url}/healthz`)).status).toBe(200);

  const { saves } = createClient({ url, token: (await club.guest()).token });
  await saves.put({ ...slot, data: 'x'.repeat(5000) });
  const { etag } = await saves.get(slot);
  expect(await verdict(saves.put({ ...slot, data: 2, etag }))).toBe('ok');
  expect(await verdict(saves.put({ ...slot, data: 3, etag }))).toBe('412 stale-save');
  // Older versions of Caddy leave the tag alone, so the mark is also tried by hand.
  const marked = (await saves.get(slot)).etag.replace(/"$/, '-zstd"');
  expect(await verdict(saves.put({ ...slot, data: 4, etag: marked }))).toBe('ok');
});

test('bad bodies are refused, and the save stays', async () => {
  const player = await club.guest();
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect((await send(player, 'PUT', nested(64))).status).toBe(201);
  for (const body of [nested(65), '{', '', '"\\u0000"', Buffer.from([34, 0xff, 34])]) {
    expect((await send(player, 'PUT', body)).status).toBe(400);
  }
  await expect(player.client.saves.put({ ...slot, data: 'x'.repeat(SAVE_BYTES - 1) })).rejects.toMatchObject({
    status: 413,
    code: 'save-too-large',
    detail: expect.stringContaining(`${SAVE_BYTES} bytes`),
  });
  expect(await (await send(player, 'GET')).text()).toBe(nested(64));
});

test('the quota holds against writes made at once', async () => {
  const { client } = await club.guest();
  const put = (name, data) => verdict(client.saves.put({ game: 'trio', slot: name, data }));
  const full = 'x'.repeat(SAVE_BYTES - 2);
  expect((await Promise.all([put('a', full), put('b', full)])).sort()).toEqual(['413 save-quota', 'ok']);
  expect([await put('c', 1), await put('d', 1), await put('e', 1), await put('d', 22)]).toEqual([
    'ok',
    'ok',
    '413 save-quota',
    'ok',
  ]);
});

import { mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import * as z from 'zod';
import { zipPack } from '../pack/archive';
import { art } from '../pack/schema/art';
import { manifest } from '../pack/schema/manifest';
import { filesOf, followGuide, manifestOf } from '../testing/packs';
import { Ring } from '../testing/ring';
import { readBuiltIn } from './built-in';
import { checkPack, packs } from './packs';

const inspect = (contents) => packs.inspect(zipPack(filesOf(contents)));
const withFields = (fields) => ({ 'pack.json': manifestOf(fields) });
const frames = [{ ticks: 5, pose: 'jab' }];
const sheet = { type: 'sheet', image: 'sheet.png', cell: [112, 112], anchor: [48, 102], poses: { stance: 0 } };
const guided = await followGuide();

test('the built-in packs pass the check that any other must', async () => {
  const all = await Promise.all((await readBuiltIn()).map(checkPack));
  const fighters = all.filter(({ kind }) => kind === 'fighter');
  expect(fighters.map(({ moves }) => moves.filter(({ kind }) => kind === 'special').length)).toEqual([4, 3, 3, 4]);
  expect(fighters.filter(({ script }) => script)).toHaveLength(3);
  expect(all.filter(({ kind }) => kind === 'stage').map(({ training }) => training)).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test("the guide's fighter has a sprite sheet and a scripted special that works", async () => {
  const pack = await checkPack(guided);
  expect([pack.id, pack.art.type]).toEqual(['rocket', 'sheet']);
  const ring = new Ring({ packs: [pack], fighters: ['rocket', 'plain'] });
  const damages = [1, 2, 3].map(() => {
    [ring.left.x, ring.right.x] = [0, 400 * 60];
    return ring.play('2 3 6+LP 5*130').right.comboDamage;
  });
  expect(damages).toEqual([70, 70, 140]);
});

test.each([
  ['manifest', manifest, '../pack.schema.json'],
  ['art', art, '../art.schema.json'],
])('the JSON Schema of the %s is up to date (vitest -u writes it)', async (_, schema, file) => {
  await expect(
    `${JSON.stringify(z.toJSONSchema(schema, { io: 'input', reused: 'ref' }), null, 2)}\n`,
  ).toMatchFileSnapshot(file);
});

describe('a pack is refused, by file and place, for', () => {
  test.each([
    ['a missing image', withFields({ art: sheet }), /^pack\.json:8:14: art\.image: The file "sheet\.png" is missing/],
    ['an image in other letter case', { ...withFields({ art: sheet }), 'Sheet.PNG': 'x' }, /There is "Sheet\.PNG"/],
    ['an image that is no PNG', { ...withFields({ art: sheet }), 'sheet.png': 'GIF89a' }, /is not a PNG image/],
    [
      'a cell outside the sheet',
      { ...withFields({ art: { ...sheet, poses: { stance: 40 } } }), 'sheet.png': guided.get('sheet.png') },
      /has only 40 cells/,
    ],
    ['a missing script', withFields({ script: 'a.lua' }), /script: The file "a\.lua" is missing/],
    ['a missing sound', withFields({ sounds: { hit: 'a.wav' } }), /sounds\.hit: The file "a\.wav" is missing/],
    [
      'an unknown state',
      withFields({ states: { a: { frames, next: 'fly' } } }),
      /^pack\.json:22:15: states\.a\.next: There is no state "fly"/,
    ],
    [
      'a state named after a built-in of JavaScript',
      withFields({ states: { a: { frames, next: 'constructor' } } }),
      /no state "constructor"/,
    ],
    ['a move with no state', withFields({ moves: { fly: { button: 'LP' } } }), /moves\.fly: There is no state "fly"/],
    [
      'a move that never ends',
      withFields({ states: { a: { frames, loop: true } }, moves: { a: { button: 'LP' } } }),
      /moves\.a: Control has not come back/,
    ],
    [
      'a circle of likenesses',
      withFields({ hits: { a: { like: 'b' }, b: { like: 'a' } } }),
      /hits\.a\.like: This ends up like itself/,
    ],
    ['a misspelt field', withFields({ stats: { lfie: 5 } }), /stats\.lfie: There is no such field/],
    ['a bad value within a union', withFields({ art: { ...sheet, zoom: 99 } }), /art\.zoom: Too big/],
    ['a later format', withFields({ version: 2 }), /reads packs with "version": 1/],
    [
      'a syntax error',
      { 'pack.json': '{\n  "version": 1\n  "kind": "fighter"\n}' },
      /^pack\.json:3:3: JSON syntax error/,
    ],
    ['a repeated name', { 'pack.json': '{"id": "a", "id": "b"}' }, /id: This name appears twice/],
    ['an empty manifest', { 'pack.json': '' }, /^pack\.json.*JSON syntax error/],
    ['endless nesting', { 'pack.json': '['.repeat(200_000) }, /nested too deeply/],
    ['text in a Windows code page', { 'pack.json': Uint8Array.of(0x22, 0xe9, 0x22) }, /not UTF-8/],
    ['no manifest', { 'readme.txt': 'hello' }, /^pack\.json: This file is missing/],
    ['two packs at once', { 'a/pack.json': '{}', 'b/pack.json': '{}' }, /one pack at a time/],
    ...['../evil.lua', '/etc/evil', 'a/../../evil', '..\\evil', 'C:\\evil'].map((path) => [
      `the path ${path}`,
      { ...withFields(), [path]: 'x' },
      /leads outside the pack's folder/,
    ]),
    [
      'too many files',
      Object.fromEntries(Array.from({ length: 65 }, (_, at) => [`${at}.txt`, 'x'])),
      /at most 64 files/,
    ],
  ])('%s', async (_, contents, message) => {
    expect(await inspect(contents)).toEqual({ refused: 'invalid-pack', detail: expect.stringMatching(message) });
  });

  test('a small archive that unpacks to too much', async () => {
    const bomb = zipSync({ 'pack.json': strToU8(manifestOf()), 'big.png': new Uint8Array(8 * 2 ** 20) });
    expect(bomb.length).toBeLessThan(10_000);
    expect((await packs.inspect(bomb)).detail).toMatch(/^big\.png: The pack is too large.*8 MiB/);
  });

  test('a file that is no zip', async () => {
    expect((await packs.inspect(strToU8(manifestOf()))).detail).toMatch('not a readable zip');
  });

  test('a link in its folder', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'pack-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, 'pack.json'), manifestOf());
    await symlink(join(folder, 'pack.json'), join(folder, 'other.json'));
    expect((await packs.archive(folder)).detail).toMatch(/^other\.json: A link could lead outside/);
  });
});

describe('a pack loads', () => {
  const saved = (convert) =>
    Object.fromEntries(
      [...guided].map(([path, bytes]) => [
        path,
        path.endsWith('.png') ? bytes : convert(Buffer.from(bytes).toString()),
      ]),
    );

  test.each([
    ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['in UTF-16, as PowerShell writes it', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    [
      'with comments and trailing commas',
      (text) => (text.startsWith('{') ? `// mine\n${text.replace(/\n}\s*$/, ',\n}')}` : text),
    ],
  ])('%s', async (_, convert) => {
    expect(await inspect(saved(convert))).toMatchObject({ kind: 'fighter', id: 'rocket', name: 'Rocket' });
  });

  test('with a name whose accents are stored apart, as text copied on a Mac may be', async () => {
    const name = 'Núria Pérez Peña';
    const files = saved((text) => text.replace('"Rocket"', `"${name.normalize('NFD')}"`));
    expect(await inspect(files)).toMatchObject({ name });
  });

  test('with the same hash, however it was zipped', async () => {
    const { hash } = await packs.inspect(zipPack(guided));
    const inFolder = (slash) =>
      Object.fromEntries([...guided].reverse().map(([path, bytes]) => [`rocket${slash}${path}`, bytes]));
    const litter = { '__MACOSX/rocket/._pack.json': strToU8('x'), 'rocket/.DS_Store': strToU8('x') };
    expect(await packs.inspect(zipSync({ ...inFolder('/'), ...litter }))).toMatchObject({ hash });
    expect(await packs.inspect(zipSync(inFolder('\\')))).toMatchObject({ hash });
  });
});

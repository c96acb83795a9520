import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inInstallation } from '@ludoteca/catalog/installation';
import { afterAll, expect, test } from 'vitest';
import { checkGame } from './check-game';
import { ensureNewId, scaffold } from './scaffold';

const parent = mkdtempSync(join(tmpdir(), 'games-'));
afterAll(() => rmSync(parent, { recursive: true }));

let count = 0;
/** The template, with one piece of its rules replaced. */
function gameWith(before = '', after = '') {
  const folder = join(parent, `game-${count++}`);
  scaffold(inInstallation('packages/kit/template'), folder, 'noughts', { 'package.json': {} });
  const rules = readFileSync(join(folder, 'rules.ts'), 'utf8');
  expect(rules).toContain(before);
  writeFileSync(join(folder, 'rules.ts'), rules.replace(before, after));
  return folder;
}

async function report(folder) {
  const lines = [];
  await checkGame(folder, (line) => lines.push(line)).catch(({ message }) => lines.push(message));
  return lines.join('\n');
}

test('the template and the worked example pass', async () => {
  expect(await report(gameWith())).toMatch(/sees the whole state\.\nnoughts passes all \d+ checks\.$/);
  expect(await report(inInstallation('examples/four-in-a-row'))).toMatch(/four-in-a-row passes all/);
});

test.each([
  ['a refusal that play never meets', 'return { cells:', "if (cell > 9) return refuse('far', ''); $&", 'refusals.far'],
  ['a refusal that is worked out', "refuse('taken'", "refuse(['in', 'use'].join('-')", 'refusals.in-use'],
  [
    'an ending that play never meets',
    'const winner',
    "if (!cells) return { winner: 0, reason: 'x' }; $&",
    'outcomes.x',
  ],
  ['an ending that is worked out', "reason: 'line'", "reason: 'line'.toUpperCase()", 'outcomes.LINE'],
  ['an option', 'viewSchema:', 'options: { size: z.int().default(3) }, $&', 'options.size.label'],
])('%s needs a message', async (_, before, after, key) => {
  const text = await report(gameWith(before, after));
  expect(text).toContain(`There is no message ${key}\n`);
  expect(text).toMatch(/fails 1 of/);
});

test.each([
  ['unseeded chance', 'cells: cells.with(cell, seat)', '$&, luck: Math.random()', 'FAIL  the same log'],
  ['a changed state', 'return { cells:', 'cells[cell] = seat; $&', 'changed the state that they were given'],
  ['a match with no end', 'const winner', 'return null; $&', 'has no legal action'],
  ['a syntax error', 'setUp:', 'setUp::', 'rules.ts:12'],
])('%s is named', async (_, before, after, said) => {
  expect(await report(gameWith(before, after))).toContain(said);
});

test('a secret that is dealt only under an option is noticed', async () => {
  const dealing = `options: { dealt: z.boolean().default(false) },
    setUp: ({ options, random }) => ({ cells: Array(9).fill(null), card: options.dealt ? random.int(9) : 0 }), unused:`;
  expect(await report(gameWith('setUp:', dealing))).toContain('secrets: false');
});

test('a translation that does not format is named', async () => {
  const folder = gameWith();
  mkdirSync(join(folder, 'messages'));
  writeFileSync(join(folder, 'messages/es.json'), '{"cell": "Casilla {number"}');
  expect(await report(folder)).toContain('cell (es) is not in ICU syntax');
});

test('a new game takes no bad id, and writes over nothing', () => {
  for (const id of ['chess', 'Bad Name', '../up', 'a'.repeat(25)]) expect(() => ensureNewId(id)).toThrow(/taken|An id/);
  expect(() => scaffold(inInstallation('packages/kit/template'), parent, 'noughts', {})).toThrow('exists already');
});

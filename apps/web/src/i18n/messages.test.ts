import { readdirSync, readFileSync } from 'node:fs';
import { GAME_IDS, loadGame } from '@ludoteca/catalog';
import { optionsSchemaOf } from '@ludoteca/engine';
import { completeMessages } from '@ludoteca/kit/defaults';
import { locales } from '@ludoteca/ui/settings';
import { createTranslator } from 'next-intl';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { shownProperties } from '../features/games/option-schema';

const areaFiles = import.meta.glob('../../messages/*/*.json', { eager: true, import: 'default' });
const gameFiles = import.meta.glob('../../../../packages/games/*/messages/*.json', { eager: true, import: 'default' });

function flatten(tree, prefix) {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[`${prefix}.${key}`, value]] : flatten(value, `${prefix}.${key}`),
  );
}

function everyMessage(locale) {
  const inFiles = (files, pattern, prefix) =>
    Object.entries(files).flatMap(([path, tree]) => {
      const found = pattern.exec(path);
      return found ? flatten(tree, prefix + found[1]) : [];
    });
  return new Map([
    ...inFiles(areaFiles, new RegExp(`/${locale}/([^/.]+)[^/]*$`), ''),
    ...inFiles(gameFiles, new RegExp(`([^/]+)/messages/${locale}\\.json$`), 'games.'),
  ]);
}

const english = everyMessage('en');

/** Formats a message with whatever values it asks for, and tells which those were. */
function valuesUsed(locale, text) {
  const names = [...text.matchAll(/\{\s*(\w+)\s*[,}]/g)].map(([, name]) => name);
  const tags = [...text.matchAll(/<(\w+)>/g)].map(([, tag]) => tag);
  const onError = (error) => {
    throw new Error(`${text}: ${error.message}`);
  };
  const values = Object.fromEntries([...names.map((name) => [name, 2]), ...tags.map((tag) => [tag, String])]);
  createTranslator({ locale, messages: { text }, timeZone: 'UTC', onError }).markup('text', values);
  // A one-word branch, as in `one {point}`, looks like a value but is not.
  const branches = /,\s*(plural|select)/.test(text);
  return [...names.filter((name) => !branches || text.includes(`{${name},`)), ...tags];
}

describe.each(locales)('%s', (locale) => {
  const messages = everyMessage(locale);

  test('has every English message, and no other', () => {
    expect([...english.keys()].filter((key) => !messages.get(key)?.trim())).toEqual([]);
    expect([...messages.keys()].filter((key) => !english.has(key))).toEqual([]);
  });

  test('every message formats, and uses only values that the English one has', () => {
    const strays = [...messages].flatMap(([key, text]) =>
      valuesUsed(locale, text)
        .filter((name) => !new RegExp(`[{<]\\s*${name}\\b`).test(english.get(key) ?? text))
        .map((name) => `${key}: ${name}`),
    );
    expect(strays).toEqual([]);
  });
});

test.each(GAME_IDS)('%s names everything that the site shows of it', async (id) => {
  const game = await loadGame(id);
  const options = shownProperties(z.toJSONSchema(optionsSchemaOf(game), { io: 'input', unrepresentable: 'any' }));
  const wanted = [
    ...['name', 'tagline', 'description', `bots.${game.defaultBot}`],
    ...game.modes.map((mode) => `modes.${mode.id}`),
    ...(game.recordBoards ?? []).map((board) => `boards.${board}`),
    ...(game.tallies ?? []).map((tally) => `tallies.${tally}`),
    ...(game.titles?.levels ?? []).map((level) => `titles.${level.id}`),
    ...options.map(([key]) => `options.${key}.label`),
  ];
  const written = new Map(
    flatten(completeMessages(game, { en: gameFiles[`../../../../packages/games/${id}/messages/en.json`] }).en, id),
  );
  expect(wanted.filter((key) => !written.get(`${id}.${key}`))).toEqual([]);
});

test('every message that the source names exists', () => {
  const root = new URL('../../../../', import.meta.url);
  const folders = ['apps/web/src/', 'packages/ui/src/', 'packages/games/'];
  const sources = folders.flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true })
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('node_modules'))
      .map((file) => folder + file),
  );
  const missing = [];
  let checked = 0;
  for (const file of sources) {
    const namespaces = new Map();
    const uses = /const (\w+) = (?:await )?(?:use|get)Translations\(([^)]*)\)|\b(\w+)(?:\.rich)?\(\s*'([\w.-]+)'/g;
    for (const [, declared, argument, called, key] of readFileSync(new URL(file, root), 'utf8').matchAll(uses)) {
      if (declared) namespaces.set(declared, argument === '' ? '' : /^'(.*)'$/.exec(argument)?.[1]);
      else if (namespaces.get(called) !== undefined) {
        const path = [namespaces.get(called), key].filter(Boolean).join('.');
        checked++;
        if (!english.has(path)) missing.push(`${file}: ${path}`);
      }
    }
  }
  expect(missing).toEqual([]);
  expect(checked).toBeGreaterThan(20);
});

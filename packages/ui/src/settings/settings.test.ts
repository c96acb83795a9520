import { settingsSchema } from '@ludoteca/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultSettings, readSettings } from './settings';

test('the defaults are the server’s', () => {
  expect(defaultSettings).toEqual(settingsSchema.parse({}));
});

test('a damaged field is dropped and the rest are kept', () => {
  const stored = { theme: 'neon', language: 'ca', music: false, controls: { a: { up: ['KeyW'], down: 3 }, b: 1 } };
  expect(readSettings(stored)).toEqual({
    ...defaultSettings,
    language: 'ca',
    music: false,
    controls: { a: { up: ['KeyW'] } },
  });
});

test('settings of another version are not guessed at', () => {
  expect(readSettings({ version: 2, music: false })).toEqual(defaultSettings);
});

test('whatever was stored reads as settings, and reads the same again', () => {
  const field = fc.jsonValue({ maxDepth: 3 });
  const stored = fc.oneof(field, fc.record({ theme: field, language: field, controls: field, games: field }));
  fc.assert(
    fc.property(stored, (value) => {
      const settings = readSettings(value);
      expect(Object.keys(settings)).toEqual(Object.keys(defaultSettings));
      expect(readSettings(settings)).toEqual(settings);
    }),
    { seed: 1 },
  );
});

import { Readable } from 'node:stream';
import { text as collect } from 'node:stream/consumers';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { decodeStream, decodeText } from '.';

const GIVEN = 'Núria Íñigo Begoña Àlex Pau Raül Óscar Zoë Šimon François João Søren Ana Gal·la'.split(' ');
const FAMILY = 'Muñoz Peña Ibáñez García Puig D’Or Núñez Farré Güell Roca Müller Gonçalves Žagar'.split(' ');
const person = fc.tuple(fc.constantFrom(...GIVEN), fc.constantFrom(...FAMILY)).map((names) => names.join(' '));
const classList = fc.array(person, { minLength: 1, maxLength: 30 }).map((people) => `Nom\r\n${people.join('\r\n')}`);

describe.each([
  ['windows-1252', false],
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', false],
  ['utf-16le', true],
  ['utf-16be', false],
  ['utf-16be', true],
])('%s, byte order mark %s', (encoding, addBOM) => {
  const saved = (text) => iconv.encode(text, encoding, { addBOM });

  test('a class list reads as it was written, however short', () => {
    fc.assert(
      fc.property(classList, (list) => void expect(decodeText(saved(list))).toBe(list)),
      { seed: 1252, numRuns: 300 },
    );
  });

  test('so does a long file whose only accents are at its end', () => {
    const games = `${'[White "Ana"]\n1. e4 e5 *\n\n'.repeat(20_000)}[White "Šimon Muñoz"]`;
    expect(decodeText(saved(games)).slice(-40)).toBe(games.slice(-40));
  });

  test('and a stream that is cut anywhere after its first line', async () => {
    const list = 'Núria Muñoz\nŠimon D’Or\nPau Peña';
    const bytes = saved(list);
    for (let cut = saved('Núria Muñoz\n').length; cut < bytes.length; cut++) {
      expect(await collect(decodeStream(Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)])))).toBe(list);
    }
  });
});

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le', 'utf-32be'])('other scripts are kept in %s', (encoding) => {
  const list = 'Олена Коваль\n山田 太郎\nليلى';
  expect(decodeText(iconv.encode(list, encoding, { addBOM: encoding !== 'utf-8' }))).toBe(list);
});

test('an encoding that the user names is not second-guessed', () => {
  expect(decodeText(iconv.encode('Muñoz', 'macintosh'), 'macintosh')).toBe('Muñoz');
});

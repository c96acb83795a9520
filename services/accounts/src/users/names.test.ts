import { nameKey } from '@ludoteca/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkName, searchTermsOf } from './names';

const rules = { maxLength: 20, filteredWords: ['darn'] };

test.each(['Núria', 'Gal·la', "O'Neil", 'Ana-María 2', 'Иван', '李明', 'محمد', 'अनु', 'علی\u200cرضا', '_x_'])(
  '%s is a name',
  (name) => {
    expect(checkName(`  ${name.normalize('NFD')}\t`, rules)).toBe(name);
  },
);

test.each([
  ['a', 'name-length'],
  ['a'.repeat(21), 'name-length'],
  ['\u3164\u3164', 'name-length'],
  ['=1+1', 'name-characters'],
  ['<b>x</b>', 'name-characters'],
  ['a/b', 'name-characters'],
  ['..', 'name-characters'],
  ['ad\u202emin', 'name-characters'],
  ['ad\u3164min', 'name-characters'],
  [`xq${'\u0301'.repeat(5)}`, 'name-characters'],
  ['GUEST  12', 'name-refused'],
  ['anonymous', 'name-refused'],
  ['BigDarn', 'name-refused'],
])('%j is refused as %s', (name, code) => {
  expect(() => checkName(name, rules)).toThrow(expect.objectContaining({ code }));
});

test('a name keeps its key in any case, form or spacing', () => {
  const letters = fc.constantFrom(...'aZñÉßẞςΣİıǅЖ李ﬁｗ ');
  fc.assert(
    fc.property(fc.string({ unit: letters }), (name) => {
      const forms = [
        name.toUpperCase(),
        name.toLowerCase(),
        name.normalize('NFD'),
        name.normalize('NFKC'),
        ` ${name}\u00a0`,
      ];
      for (const form of forms) expect(nameKey(form)).toBe(nameKey(name));
    }),
    { seed: 1 },
  );
  expect(nameKey('Peña')).not.toBe(nameKey('Pena'));
});

test('a search may start at any word', () => {
  expect(searchTermsOf('Ana_García-Pérez')).toEqual(['ana garcia perez', 'garcia perez', 'perez']);
});

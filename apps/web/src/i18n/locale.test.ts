import { expect, test } from 'vitest';
import { chooseLocale } from './locale';

test.each([
  ['ca', 'es-ES,es;q=0.9', 'ca'],
  [undefined, 'es-MX,en;q=0.8', 'es'],
  [undefined, 'fr, en;q=0.2, CA-es;q=0.7', 'ca'],
  [undefined, 'es;q=0, de', 'en'],
  ['../../etc', null, 'en'],
])('choice %s and browser %s give %s', (chosen, browser, locale) => {
  expect(chooseLocale(chosen, browser)).toBe(locale);
});

import { expect, test } from 'vitest';
import { chooseLocale, withRegion } from './locale';

test.each([
  ['ca', 'es-ES,es;q=0.9', 'ca'],
  [undefined, 'es-MX,en;q=0.8', 'es'],
  [undefined, 'fr, en;q=0.2, CA-es;q=0.7', 'ca'],
  [undefined, 'es;q=0, de', 'en'],
  ['../../etc', null, 'en'],
])('choice %s and browser %s give %s', (chosen, browser, locale) => {
  expect(chooseLocale(chosen, browser)).toBe(locale);
});

test.each([
  ['en', 'en-GB,en;q=0.9', 'en-GB'],
  ['en', 'es-ES, en, en-us;q=0.2, en-IE;q=0.5', 'en-IE'],
  ['es', 'es-419', 'es-419'],
  ['ca', 'en-GB', 'ca'],
  ['en', 'en-Latn, en-1, en-G_', 'en'],
  ['en', null, 'en'],
])('%s with browser %s is written as in %s', (language, browser, locale) => {
  expect(withRegion(language, browser)).toBe(locale);
});

test('the club’s language comes after the player’s choice, and before the browser’s', () => {
  expect([chooseLocale('en', 'es', 'ca'), chooseLocale(undefined, 'es', 'ca')]).toEqual(['en', 'ca']);
});

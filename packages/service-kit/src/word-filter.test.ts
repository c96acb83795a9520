import { expect, test } from 'vitest';
import { WordFilter } from './word-filter';

const filter = WordFilter.of(['ass', 'ano', 'Cretí', 'darn*', '*heck*', 'big fool']);

test.each([
  ['you ASS!', 'you ***!'],
  ['a first-class pass', 'a first-class pass'],
  ['a$$ and 4ss', '*** and ***'],
  ['creti, CRETÍ', '*****, *****'],
  ['a\u200bss', '****'],
  ['feliz año', 'feliz año'],
  ['darned undarned', '****** undarned'],
  ['checkmate', '*********'],
  ['a big  fool, a big dog', 'a ***  ****, a big dog'],
])('chat: %s', (text, masked) => {
  expect(filter.mask(text)).toBe(masked);
});

test.each([
  ['BigAss99', true],
  ['a_s_s', true],
  ['4ss', true],
  ['bigfool', true],
  ['Cassandra', false],
  ['Mariano', false],
])('the name %s is refused: %s', (name, refused) => {
  expect(filter.refusesName(name)).toBe(refused);
});

test('an entry with no letters filters nothing', () => {
  expect(WordFilter.of(['*', '!!']).mask('hello!!')).toBe('hello!!');
});

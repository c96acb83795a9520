import { Problem } from '@ludoteca/protocol';
import { errorText } from '@ludoteca/ui';
import { createFormatter, createTranslator } from 'next-intl';
import { expect, test } from 'vitest';
import { siteMessages } from './messages';

const gameFiles = import.meta.glob('../../../../packages/games/submarine/messages/*.json', {
  eager: true,
  import: 'default',
});

function said(locale, problem, game) {
  const setting = { locale, timeZone: 'Europe/Madrid' };
  const [, submarine] = Object.entries(gameFiles).find(([path]) => path.endsWith(`/${locale}.json`));
  const t = createTranslator({ ...setting, messages: { ...siteMessages(locale), games: { submarine } } });
  return errorText(problem, t, createFormatter(setting), game);
}
const refusal = (code, extras, status = 400) => new Problem(status, code, 'The server’s English.', extras);

test('a ban is told in the reader’s language and time zone, with its reason', () => {
  const values = { reason: 'Spam', until: '2031-03-04T23:30:00.000Z' };
  const ended = refusal('not-signed-in', { reason: 'banned', values });
  expect(said('en', refusal('banned', { values }))).toMatch(/until March 5, 2031.* 12:30\sAM\. .*: Spam$/);
  expect(said('es', ended)).toMatch(/hasta el 5 de marzo de 2031.* 0:30\. Motivo: Spam$/);
  expect(said('ca', refusal('banned', { values: { ...values, until: null } }))).toBe(
    'Aquest compte està expulsat per sempre. Motiu: Spam',
  );
});

test('a game’s own fault in a set-up is worded by its messages', () => {
  const problem = refusal('invalid-options', { reason: 'expedition-for-one' });
  expect(said('es', problem, 'submarine')).toMatch(/^Una expedición es para una sola persona/);
});

test.each([
  [refusal('password-short', { values: { limit: 12 } }), 'A password needs at least 12 characters.'],
  [
    refusal('rate-limited', { reason: 'locked-out', retryAfterSeconds: 241 }, 429),
    'Too many wrong passwords. Try again in 5 minutes.',
  ],
  [refusal('rate-limited', { retryAfterSeconds: 1 }, 429), 'That was a lot at once. Try again in 1 second.'],
  [refusal('not-found', { values: { thing: 'user' } }), 'There is no such player.'],
  [refusal('not-found', { values: { thing: 'webhook' } }), 'That is not here any more, or never was.'],
  [
    refusal('invalid-request', { reason: 'text-blank', values: { field: 'title' } }),
    'A required field is blank. Spaces alone do not count.',
  ],
  ['password-short', 'The password is too short.'],
  [refusal('new-code'), 'The server’s English.'],
  [undefined, 'Something went wrong. Please try again.'],
])('%s is worded', (problem, text) => {
  expect(said('en', problem)).toBe(text);
});

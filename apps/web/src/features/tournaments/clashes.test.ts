import { expect, test } from 'vitest';
import { clash } from './clashes';

const at = (time) => `2027-01-08T${time}:00Z`;
const arena = { id: '1', status: 'sign-up', startsAt: at('18:00'), endsAt: null, minutes: 30 };

test.each([
  ['one that starts before it ends', { startsAt: at('18:29') }, true],
  ['one that starts as it ends', { startsAt: at('18:30') }, false],
  ['a Swiss that began an hour before', { status: 'running', startsAt: at('17:00') }, true],
  ['an arena that will have ended', { status: 'running', startsAt: at('17:00'), endsAt: at('17:50') }, false],
  ['a league', { startsAt: at('18:00'), daysPerTurn: 3 }, false],
  ['one that starts by hand', { startsAt: null }, false],
  ['itself', arena, false],
])('an arena at six and %s', (_, other, expected) => {
  expect(clash(arena, { id: '2', status: 'sign-up', ...other }, Date.parse(at('17:30')))).toBe(expected);
});

test('two that are running clash, however long they have run', () => {
  const running = { status: 'running', startsAt: at('09:00') };
  expect(clash({ id: '1', ...running }, { id: '2', ...running }, Date.parse(at('17:30')))).toBe(true);
});

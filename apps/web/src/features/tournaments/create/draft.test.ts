import { newTournamentSchema } from '@ludoteca/protocol';
import { expect, test } from 'vitest';
import { BATTLE, BLANK_DRAFT, fitted, requestOf } from './draft';

const duel = { seats: { min: 2, max: 2 }, rated: true };
const chess = {
  id: 'chess',
  kind: 'turn',
  modes: [
    { ...duel, id: 'bullet' },
    { ...duel, id: 'blitz', usual: true },
    { ...duel, id: 'daily', daysPerTurn: 3 },
  ],
};
const race = { id: 'race', kind: 'realtime', modes: [{ id: 'four', seats: { min: 3, max: 4 }, rated: true }] };

const request = (game, typed) =>
  newTournamentSchema.parse(requestOf(game, fitted(game, { ...BLANK_DRAFT, name: 'Cup', ...typed })));

test('what was typed for another format is left out', () => {
  const asked = request(chess, { format: 'arena', losers: 'thirdPlace', doubleRound: true, weekly: true });
  expect(asked).toMatchObject({ minutes: 30, weekly: false });
  for (const key of ['rounds', 'thirdPlace', 'bestOf', 'doubleRound', 'daysPerTurn', 'scorers'])
    expect(asked).not.toHaveProperty(key);
});

test('a league is played in the mode over days, and can be rated there', () => {
  const typed = { format: 'round-robin', venue: 'days', mode: 'blitz', daysPerTurn: '2', rated: true };
  expect(request(chess, typed)).toMatchObject({ mode: 'daily', daysPerTurn: 2, rated: true });
});

test.each([{ options: { clock: null } }, { venue: 'board' }])('with %o it is not rated', (typed) => {
  expect(request(chess, { ...typed, rated: true }).rated).toBe(false);
});

test('a battle, and a game that two cannot play, are arenas and so not over days', () => {
  const battle = request(chess, { audience: BATTLE, sides: ['a', 'b'], venue: 'days' });
  expect(battle).toMatchObject({ format: 'arena', mode: 'blitz', battleGroupIds: ['a', 'b'], scorers: 5 });
  expect(battle).not.toHaveProperty('daysPerTurn');
  expect(request(race, { format: 'knockout' })).toMatchObject({ format: 'arena', mode: 'four' });
});

import { expect, test } from 'vitest';
import { addPlayer, countMatch, EMPTY_ROSTER, labelSeats, removePlayer, titleOf } from './roster';

const seated = labelSeats(['North', 'South'].reduce(addPlayer, EMPTY_ROSTER), 'm', [2, 1]);
const view = { kind: 'scored', players: [{ total: 40 }, { total: -40 }] };
const ended = { id: 'm', view, outcome: { reason: 'contest-over', ranks: [1, 2] } };

test('a match counts once for the profiles that sat in it', () => {
  expect(countMatch(countMatch(seated, ended), ended).players).toMatchObject([
    { name: 'North', points: -40, won: 0, lost: 1 },
    { name: 'South', points: 40, won: 1, lost: 0 },
  ]);
});

test('leaving a shared device abandons the match for everyone on it', () => {
  const { players } = countMatch(seated, { ...ended, outcome: { ...ended.outcome, abandoned: [1] } });
  expect(players.map(({ won, abandoned }) => [won, abandoned])).toEqual([
    [0, 1],
    [0, 1],
  ]);
});

test('an aborted match and a prepared deal count for nothing', () => {
  for (const match of [
    { id: 'm', view },
    { ...ended, view: { ...view, kind: 'prepared' } },
  ]) {
    expect(countMatch(seated, match)).toMatchObject({ players: seated.players, matches: [{ counted: true }] });
  }
});

test("a name is taken in any case, and a new profile never inherits a deleted one's match", () => {
  expect(addPlayer(seated, ' north ')).toBe(seated);
  const again = addPlayer(removePlayer(seated, 2), 'South');
  expect(countMatch(again, ended).players.at(-1)).toMatchObject({ name: 'South', points: 0, won: 0 });
});

test.each([
  [-30, 'novice'],
  [249, 'novice'],
  [250, 'intermediate'],
  [500, 'advanced'],
  [1000, 'advanced'],
  [1001, 'expert'],
])('%i points make a player %s', (points, title) => expect(titleOf({ points })).toBe(title));

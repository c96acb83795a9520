import { expect, test } from 'vitest';
import { pairRound } from './dutch';
import { crosstable, playSwiss } from './testing';
import { readTrf, writeTrf } from './trf';

const write = (swiss, name = 'Núria Puig') =>
  writeTrf({ ...swiss, name: 'Cup', players: swiss.players.map((player) => ({ ...player, name, rank: 1 })) });
const small = { ...crosstable(['2b1 H', '1w0', 'U']), totalRounds: 5, firstColour: 'black' };

test('a player’s line has FIDE’s columns, whatever is in the name', () => {
  const line = write(small, `A\r\n001 ${'b'.repeat(40)}`).split('\r\n')[2];
  const columns = (from, to) => line.slice(from - 1, to);
  expect([columns(5, 8), columns(15, 48), columns(81, 89), columns(92, 200)]).toEqual([
    '   1',
    `A 001 ${'b'.repeat(27)} `,
    ' 1.5    1',
    '   2 b 1  0000 - H',
  ]);
});

test('what is written is read back', () => {
  const swiss = playSwiss({ players: 21, rounds: 7, seed: 3 }, pairRound);
  expect(readTrf(write(swiss))).toEqual(swiss);
});

test.each([
  ['lone carriage returns', (text) => text.replaceAll('\r\n', '\r')],
  ['padding and empty lines', (text) => text.replaceAll('\r\n', '      \n\n')],
  ['no drawn colour', (text) => text.replace(/XXC.*/, '')],
  ['the codes of TRF-2026', (text) => text.replace('XXR', '142').replace('XXC black1', '152 B')],
  ['an unrated game', (text) => text.replace('2 b 1', '2 b W').replace('1 w 0', '1 w L')],
])('a file with %s reads the same', (_, change) => {
  expect(readTrf(change(write(small)))).toEqual(small);
});

test.each([
  ['Cup', 'Cup\nXXA    1  1.0', 'Line 2: it asks for accelerated rounds'],
  ['2 b 1', '2 b ?', 'Line 3: round 1 should be an opponent, a colour and a result in columns 92–99'],
  [' 1.5', ' 3.0', 'Line 3: columns 81–84 give "3.0" points, but the results add up to 1.5'],
  ['1 w 0', '1 b 0', 'In round 1, player 1 meets 2, whose line tells it differently'],
  ['2 b 1', '9 b 1', 'player 1 meets 9, who is not in the file'],
  ['001    3', '001    2', 'Two players have the pairing number 2'],
  [/001/g, '002', 'This is not a TRF file'],
])('a file with %s changed to %j is refused', (from, to, message) => {
  expect(() => readTrf(write(small).replace(from, to))).toThrow(message);
});

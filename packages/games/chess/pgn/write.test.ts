import { expect, test } from 'vitest';
import { TestTable } from '../rules/test-table';
import { readPgn } from './read';
import { gameOfMatch, writePgn } from './write';

function exported(table, names = ['Anna', 'Biel']) {
  const facts = { event: 'Casual game', site: 'Ludoteca', createdAt: Date.UTC(2025, 4, 6, 7, 8, 9), names };
  return writePgn(gameOfMatch(table.view(), { ...facts, outcome: table.match.standing.outcome }));
}

test('a match is exported with its clocks and its result', () => {
  const table = new TestTable({ clock: { initial: 180, increment: 2 } }).play('f3 e5 g4 Qh4#', { thinkMs: 5000 });
  expect(exported(table)).toBe(`[Event "Casual game"]
[Site "Ludoteca"]
[Date "2025.05.06"]
[Round "-"]
[White "Anna"]
[Black "Biel"]
[Result "0-1"]
[UTCTime "07:08:09"]
[TimeControl "180+2"]
[Termination "normal"]

1. f3 { [%clk 0:03:00] } e5 { [%clk 0:03:00] } 2. g4 { [%clk 0:02:57] } Qh4#
{ [%clk 0:02:57] } 0-1
`);
});

test('a Chess960 match reads back to the same position, and a name stays one tag', () => {
  const table = new TestTable({ variant: 'chess960' }).play('a4 a5');
  const [reading] = readPgn(exported(table, ['A"] [Result "1-0\\', 'B\nC']));
  expect(reading.fen).toBe(table.view().fen);
  expect(Object.fromEntries(reading.tags)).toMatchObject({
    White: 'A"] [Result "1-0\\',
    Black: 'B C',
    Result: '*',
    Variant: 'Chess960',
  });
});

test('an annotated game reads back the same', () => {
  const remark = 'A long remark that is 100 % sure to need [several] lines. '.repeat(5);
  const [first] = readPgn(`{Intro} 1. e4!? {${remark}} ({Or} 1. d4 -- 2. c4 (2. Cf3 +-)) 1... e5 2. Cf3`);
  const written = writePgn(first.game);
  expect([...readPgn(written)][0].game.moves).toEqual(first.game.moves);
  expect(Math.max(...written.split('\n').map((line) => line.length))).toBeLessThan(80);
});

test.each([
  ['bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1', 'Chess960'],
  ['r3k2r/8/8/8/8/8/8/R2K3R w Qkq - 0 20', 'Chess960'],
  ['r3k2r/8/8/8/8/8/8/R2K3R w kq - 0 20', undefined],
])('a match played on from %s has the variant %s', (fen, variant) => {
  const [reading] = readPgn(exported(new TestTable({ fen })));
  expect(reading.tags.get('Variant')).toBe(variant);
});

import { expect, test } from 'vitest';
import { judgePlay } from '../../rules/judge';
import { sets, startMatch } from '../../rules/testing';
import { mistakesOf, reviewTurn, summaryOf, turnsOf } from './turns';

const faces = (text) => (text ? text.split(' | ').map((set) => set.split(' ')) : []);
const DRAW = { type: 'draw' };
const play = (table) => ({ type: 'play', table: sets(table) });

/** Reviews a shared device's match from a prepared deal. Seats take the actions in turn. */
function review({ table = '', racks, opened = true }, ...actions) {
  const options = { turnSeconds: null, prepared: { table: faces(table), racks: faces(racks), opened } };
  const { header } = startMatch(
    [...faces(racks).keys()].map(() => ({ type: 'user', userId: 'one' })),
    { options },
  );
  const entries = actions.map((action, index) => ({ type: 'action', seat: index % 2, action, at: 0, wall: 0 }));
  return turnsOf({ header, entries }).map(reviewTurn);
}
const counts = (turns) => turns.map(({ played, best }) => `${played.laid.length}/${best.laid.length}`);

test('each turn has what was laid, and the most that could have been', () => {
  const deal = { table: 'r4 r5 r6 r7 r8', racks: 'r6 r9 k1 | b13' };
  const turns = review(deal, play('r4 r5 r6 r7 r8 r9'), DRAW);
  expect(counts(turns).at(0)).toBe('1/2');
  expect(turns.map(({ seat, number }) => [seat, number])).toEqual([
    [0, 1],
    [1, 2],
  ]);
  expect(judgePlay(turns[0].position, turns[0].best.table).laid.toSorted()).toEqual(['r6b', 'r9a']);
});

test('another way to lay as many is no miss, and is shown as it was played', () => {
  const [turn] = review({ table: 'r4 r5 r6 | k7 b7 g7', racks: 'r7 k1 | b13' }, play('r4 r5 r6 | k7 b7 g7 r7'));
  expect(turn.best).toBe(turn.played);
  expect(mistakesOf([turn], 0)).toEqual([]);
});

test.each([
  ['sets short of 30 cannot open', 'k1 k2 k3 r7', '0/0'],
  ['an opening may not touch the table', 'k10 b10 g10 r7', '0/3'],
  ['a joker counts for the tile that it stands for', 'k10 b10 J r7', '0/3'],
])('%s', (_, rack, expected) => {
  expect(counts(review({ table: 'r4 r5 r6', racks: `${rack} | b13`, opened: false }, DRAW))).toEqual([expected]);
});

test('a joker on the table can be freed, and a rack that could have been emptied is pointed out', () => {
  const turns = review({ table: 'r10 J r12', racks: 'r11 k2 g2 | b13' }, DRAW);
  expect(summaryOf(turns, 0)).toEqual({ chances: 1, taken: 0, laid: 0, worstMiss: 3, missedFinish: turns[0] });
  expect(summaryOf(turns, 1)).toMatchObject({ chances: 0, worstMiss: 0 });
});

test('a tile overlooked for turns on end is tried again once, and a stand-in’s turns are not the player’s', () => {
  const turn = (number, missed, more) => ({
    ...{ round: 1, number, seat: 0, position: { rack: sets('k1 r7 b9')[0] } },
    ...{ played: { laid: [] }, best: { laid: sets(missed).flat() }, ...more },
  });
  const turns = [
    turn(1, 'r7'),
    turn(3, 'r7b'),
    turn(5, 'r7 b9'),
    turn(1, 'r7', { round: 2 }),
    turn(3, 'k1', { round: 2, byStandIn: true }),
  ];
  expect(mistakesOf(turns, 0)).toEqual([turns[0], turns[2], turns[3]]);
  expect(summaryOf(turns, 0).chances).toBe(4);
});

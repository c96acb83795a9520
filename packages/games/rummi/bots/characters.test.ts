import { describe, expect, test } from 'vitest';
import { judgePlay } from '../rules/judge';
import { sets, tiles } from '../rules/testing';
import { bots } from '.';
import { closer, sprinter, steady } from './characters';

const laid = (strategy, table, rack, opened = true) => {
  const position = { table: sets(table), rack: tiles(rack), opened };
  const proposed = strategy(position);
  return proposed && judgePlay(position, proposed).laid.toSorted();
};
const these = (text) => tiles(text).sort();

describe('before opening', () => {
  const rich = 'k10 b10 g10 r11 r12 r13';
  const poor = 'k5 b5 g5 r6 r7 r8';

  test('steady lays groups, and runs only if short of 30', () => {
    expect(laid(steady, '', rich, false)).toEqual(these('k10 b10 g10'));
    expect(laid(steady, '', poor, false)).toEqual(these(poor));
  });

  test('closer lays runs, and groups only if short of 30', () => {
    expect(laid(closer, '', rich, false)).toEqual(these('r11 r12 r13'));
    expect(laid(closer, '', poor, false)).toEqual(these(poor));
  });

  test('sprinter lays both, and nobody opens short', () => {
    expect(laid(sprinter, '', rich, false)).toEqual(these(rich));
    for (const strategy of [steady, sprinter, closer]) expect(laid(strategy, '', 'k9 b9 g9', false)).toBeNull();
  });
});

describe('after opening', () => {
  const table = 'b4 b5 b6';

  test('steady lays single tiles; failing that groups; failing that runs', () => {
    expect(laid(steady, table, 'b8 b7 k1 g1 r1')).toEqual(these('b7 b8'));
    expect(laid(steady, table, 'k1 g1 r1 k7 k8 k9')).toEqual(these('k1 g1 r1'));
    expect(laid(steady, table, 'k7 k8 k9')).toEqual(these('k7 k8 k9'));
  });

  test('sprinter lays single tiles with 20 to 40 points in hand, and otherwise sets', () => {
    expect(laid(sprinter, table, 'b7 k1 k2 k3 g6')).toEqual(these('k1 k2 k3'));
    expect(laid(sprinter, table, 'b7 k1 k2 k3 g7')).toEqual(these('b7'));
    expect(laid(sprinter, table, 'b7 k6 k7 k8 g12')).toEqual(these('b7'));
    expect(laid(sprinter, table, 'b7 k6 k7 k8 g13')).toEqual(these('k6 k7 k8'));
  });

  test('closer lays sets with over three tiles, and otherwise single tiles', () => {
    expect(laid(closer, table, 'b7 k1 J k3')).toEqual(these('k1 J k3'));
    expect(laid(closer, table, 'b7 k7 g7')).toEqual(these('b7'));
  });
});

test('the mystery bot is whichever character its persona draws', () => {
  const view = { phase: 'turn', table: [], rack: tiles('k10 b10 g10 r11 r12 r13'), players: [{ opened: false }] };
  const choice = (bot, persona) => bots[bot].choose({ view, seat: 0, persona });
  expect([0, 1, 2].map((persona) => choice('mystery', persona))).toEqual(
    ['steady', 'sprinter', 'closer'].map((bot) => choice(bot, 0)),
  );
});

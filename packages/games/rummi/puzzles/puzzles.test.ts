import { fastRandom } from '@ludoteca/engine';
import { puzzleConformance } from '@ludoteca/engine/conformance';
import { expect, test } from 'vitest';
import { isValidTable } from '../rules/judge';
import { sets, tiles } from '../rules/testing';
import server from '../server';
import { generate } from './generate';
import { gentlestAnswer, ratingOf, themesOf } from './grade';
import { puzzleRules as rules } from './rules';

function puzzle(tableText, rackText) {
  const [table, rack] = [sets(tableText), tiles(rackText)];
  return { table, rack, answer: gentlestAnswer(table, rack) };
}

test.for(puzzleConformance(server.puzzles))('$name', ({ run }) => run());

const sixes = rules.start(puzzle('r3 r4 r5 | k6 b6 g6', 'r6 k1 k2 k3'));
const play = (text) => rules.step(sixes, { type: 'play', table: sets(text) });

test('any table that holds the whole rack solves it', () => {
  expect(play('r3 r4 r5 r6 | k6 b6 g6 | k1 k2 k3').verdict).toBe('solved');
  const { verdict, state } = play('k3 k1 k2 | r3 r4 r5 | k6 b6 g6 r6');
  expect(verdict).toBe('solved');
  expect(rules.view(state)).toMatchObject({ rack: [], laid: tiles('k1 k2 k3 r6') });
});

test('a legal play that keeps a tile is wrong, and an illegal one is only refused', () => {
  expect(play('r3 r4 r5 r6 | k6 b6 g6').verdict).toBe('wrong');
  expect(play('r3 r4 r5 | k6 b6 g6 | r6 k1 k2 k3').refused).toBe('invalid-set');
  expect(play('k6 b6 g6 r6 | k1 k2 k3').refused).toBe('tile-taken');
  expect(play('r3 r4 r5 r6 r7 | k6 b6 g6 | k1 k2 k3').refused).toBe('not-your-tile');
});

test('the view holds no answer', () => {
  expect(rules.view(sixes)).toEqual({ table: sets('r3 r4 r5 | k6 b6 g6'), rack: tiles('r6 k1 k2 k3'), laid: [] });
});

test('order and copies do not make another puzzle', () => {
  const id = rules.identify(puzzle('r3 r4 r5 | k6 b6 g6', 'r6 r2'));
  expect(rules.identify(puzzle('g6 k6b b6 | r3 r4 r5', 'r2b r6'))).toBe(id);
  expect(rules.identify(puzzle('r2 r3 r4 r5 | k6 b6 g6', 'r6'))).not.toBe(id);
});

test('the more that must be taken apart, the harder', () => {
  const adding = puzzle('r1 r2 r3 | b1 b2 b3 | g1 g2 g3', 'r4 b4');
  const splitting = puzzle('r1 r2 r3 r4 | b1 b2 b3 | g1 g2 g3', 'k4 g4');
  const rebuilding = puzzle('r1 r2 r3 | b1 b2 b3 | g1 g2 g3', 'k1 k3');
  expect([adding, splitting, rebuilding].map(themesOf)).toEqual([['adding'], ['splitting'], ['rebuilding']]);
  expect([adding, splitting, rebuilding].map(ratingOf)).toEqual([495, 585, 1455]);
  expect(splitting.answer).toEqual(expect.arrayContaining(sets('b1 b2 b3 | g1 g2 g3')));
  expect(puzzle('r1 r2 r3', 'r4 k9').answer).toBeNull();
});

test.for([600, 1200, 2000])('a puzzle made for %i is about that hard, and the same for a seed', (rating) => {
  const made = generate({ rating, random: fastRandom(rating) });
  expect(Math.abs(made.rating - rating)).toBeLessThan(200);
  expect(isValidTable(made.data.table)).toBe(true);
  expect(generate({ rating, random: fastRandom(rating) })).toEqual(made);
});

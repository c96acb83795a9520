import { puzzleConformance } from '@ludoteca/engine/conformance';
import { expect, test } from 'vitest';
import { createServer } from '../server';
import { isClear, isSameTactic } from './make/tactics';
import { estimateRating, ownPuzzles } from './own';
import { traitsOf } from './traits';

const line = (fen, moves) => ({ fen, moves: moves.split(' ') });
const fork = line('r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1', 'd8e8 d5c7 e8d7 c7a8');

test.for(puzzleConformance(createServer(null).puzzles))('$name', ({ run }) => run());

test('there are 500 or more, for beginners and for strong players, of every kind', () => {
  const puzzles = ownPuzzles();
  expect(puzzles.length).toBeGreaterThanOrEqual(500);
  expect(puzzles.filter(({ rating }) => rating < 800).length).toBeGreaterThan(100);
  expect(puzzles.filter(({ rating }) => rating > 1500).length).toBeGreaterThan(50);
  expect(puzzles.flatMap(({ themes }) => themes)).toEqual(
    expect.arrayContaining(['mateIn1', 'mateIn2', 'mateIn3', 'hangingPiece', 'fork', 'sacrifice']),
  );
});

test('a fork is told, and rated above a piece left hanging', () => {
  expect(traitsOf(fork)).toMatchObject({ length: 2, forks: true, mates: false, sacrifices: false, temptations: 2 });
  const gift = line('4k3/r6p/8/3N4/8/8/7P/4K3 b - - 0 1', 'a7c7 d5c7');
  expect(estimateRating(traitsOf(gift))).toBeLessThan(estimateRating(traitsOf(fork)));
});

test('an answer is clear only if no other move wins', () => {
  const choice = (worth, mateIn = null) => ({ worth, mateIn, line: [] });
  expect(isClear(choice(450), choice(20))).toBe(true);
  expect(isClear(choice(900), choice(300))).toBe(false);
  expect(isClear(choice(200), choice(-400))).toBe(false);
  expect(isClear(choice(99_999, 1), choice(99_999, 1))).toBe(false);
});

test('the same fork a move later is the same tactic', () => {
  const later = line('r2k4/8/7p/3N4/8/7P/8/4K3 b - - 0 2', 'd8e8 d5c7 e8f7 c7a8');
  expect(isSameTactic(later, fork, false)).toBe(true);
  expect(isSameTactic(line(fork.fen, 'd8e8 d5f6'), fork, true)).toBe(false);
});

import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { accuracyOf, assess, errorsOf, isAsGood, verdictOn } from './assess';

const WHITE = INITIAL_FEN;
const BLACK = INITIAL_FEN.replace(' w ', ' b ');

/** The engine's view of a position, in pawns for White, with `a2a3` or `a7a6` as its choice. */
const verdict = (fen, pawns) =>
  verdictOn(fen, [
    {
      score: { centipawns: pawns * (fen === WHITE ? 100 : -100) },
      line: [fen === WHITE ? 'a2a3' : 'a7a6'],
    },
  ]);
/** A game in which nobody plays the engine's move, by the score of each position. */
const game = (...scores) =>
  assess(
    scores.slice(1).map(() => 'h2h3'),
    scores.map((pawns, ply) => (pawns === null ? null : verdict(ply % 2 ? BLACK : WHITE, pawns))),
  );
const judgements = (moves) => moves.map(({ judgement }) => judgement?.id);

test.each([
  [0, -0.3, undefined],
  [0, -0.7, 'inaccuracy'],
  [0, -1.3, 'mistake'],
  [0, -3, 'blunder'],
  [0, 3, undefined],
  [15, 12, undefined],
  [-12, -15, undefined],
])('going from %d to %d is judged %s, for either side', (before, after, expected) => {
  expect(judgements(game(before, after))).toEqual([expected]);
  expect(judgements(game(-before, -before, -after))).toEqual([undefined, expected]);
});

test('the engine’s own move is never an error, even if the score then falls', () => {
  expect(assess(['a2a3'], [verdict(WHITE, 0), verdict(BLACK, -5)])).toMatchObject([{ loss: 0, judgement: undefined }]);
});

test('the engine’s way of castling is the same move as ours', () => {
  const line = { score: { centipawns: 0 }, line: ['e1h1'] };
  expect(verdictOn('4k3/8/8/8/8/8/8/4K2R w K - 0 1', [line]).best).toBe('e1g1');
});

test('giving mate loses nothing, and allowing it is a blunder', () => {
  const mate = (fen, moves, line) => verdictOn(fen, [{ score: { mate: moves }, line }]);
  const moves = assess(['g2g4', 'd8h4'], [verdict(WHITE, -0.5), mate(BLACK, 1, ['a7a6']), mate(WHITE, 0, [])]);
  expect(judgements(moves)).toEqual(['blunder', undefined]);
  expect([errorsOf(moves, 0).length, errorsOf(moves, 1).length]).toEqual([1, 0]);
});

test('letting a lost side claim a draw is a blunder, and its next move is judged against its other moves', () => {
  const claim = verdictOn(BLACK, [
    { score: { centipawns: 0 }, line: [] },
    { score: { centipawns: -500 }, line: ['a7a6'] },
  ]);
  const moves = assess(['h2h3', 'h7h6'], [verdict(WHITE, 5), claim, verdict(WHITE, 5)]);
  expect(judgements(moves)).toEqual(['blunder', undefined]);
});

test('moves next to a position that was withheld are left out', () => {
  expect(game(0, null, -9, -9).map(({ ply }) => ply)).toEqual([2]);
});

test('accuracy is whole for faultless play, and one lost game shows through many easy moves', () => {
  const level = Array(79).fill(0);
  expect(accuracyOf(game(...level, -9), 1)).toBe(1);
  expect(accuracyOf(game(...level, -9), 0)).toBeCloseTo(0.91, 2);
  expect(accuracyOf(game(0, -1.7), 0)).toBeCloseTo(0.5, 2);
  expect(accuracyOf(game(0, 0), 1)).toBeNull();
});

test('a move within a third of a pawn is as good, and so is any that keeps a won game won', () => {
  const asGood = (before, after) => isAsGood('h2h3', verdict(WHITE, before), verdict(BLACK, after));
  expect([asGood(0, -0.3), asGood(0, -0.5), asGood(14, 11), asGood(14, 3)]).toEqual([true, false, true, false]);
});

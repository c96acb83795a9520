import { decodeText } from '@ludoteca/text';
import { makeUci } from 'chessops/util';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { positionOf } from '../rules/fen';
import { decodePgn } from './decode';
import { describeFault, MAX_FILE_BYTES, PgnFileError } from './faults';
import { readTypedMove } from './notation';
import { readPgn } from './read';

const sans = (game) => [...game.moves.mainline()].map(({ san }) => san).join(' ');
/** Each game's main line, or what is wrong with it. */
const lines = (text) =>
  [...readPgn(text)].map((read) => (read.fault ? describeFault(read.number, read.fault) : sans(read.game)));

const LINE = 'e4 e5 Nf3 Nc6 Bb5 Qf6 O-O Ke7 Re1';
const CLEAN = '[White "Núria"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 Qf6 4. O-O Ke7 5. Re1 1-0\n';

test.each([
  ['no spaces', '1.e4 e5 2.Nf3 Nc6 3.Bb5 Qf6 4.O-O Ke7 5.Re1'],
  ['no numbers', LINE],
  ['zeros and bare numbers', '1 e4 e5 2 Nf3 Nc6 3 Bb5 Qf6 4 0-0 Ke7 5 Re1 ½–½'],
  ['coordinates', 'e2e4 e7e5 g1f3 b8c6 f1b5 d8f6 e1g1 e8e7 f1e1 *'],
  ['long algebraic', '1. e2-e4 e7–e5 2. Ng1-f3 Nb8-c6 3. Bf1-b5 Qd8-f6 4. 0–0 Ke8-e7 5. Rf1-e1'],
  ['figurines', '1. e4 e5 2. ♘f3 ♞c6 3. ♗b5 ♛f6 4. O-O ♚e7 5. ♖e1'],
  ['Spanish or Catalan letters', '1. e4 e5 2. Cf3 Cc6 3. Ab5 Df6 4. 0-0 Re7 5. Te1'],
  ['signs', '1. e4! e5?! 2. Nf3 $1 += 2... Nc6 N 3. Bb5± 3… Qf6?? +- 4. O-O!? Ke7++- 5. Re1 (D)'],
  [
    'comments',
    '{Hello} 1. e4 {1-0 (no\n\n[%clk 0:01:00]} e5 ; 2. d4\n% skipped\n2. Nf3 Nc6 3. Bb5 Qf6\n\n4. O-O Ke7 5. Re1',
  ],
  ['nested variations', '1. e4 (1. d4 d5 (1... -- 2. e4) 2. c4 1-0) e5 2. Nf3 Nc6 3. Bb5 Qf6 4. O-O Ke7 5. Re1'],
  ['a title and a signature', `Club night, round 1\n\n${CLEAN}\nSent from my phone`],
  ['loose tags', `[ White  "A "B" C" ][Variant "Standard"]\n\n[Site "C:\\"]\n${LINE}`],
])('reads a game with %s', (_, text) => {
  expect(lines(text)).toEqual([LINE]);
});

test.each([
  ['a BOM and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
  ['CR alone', Buffer.from(CLEAN.replaceAll('\n', '\r'))],
  ['Latin-1', Buffer.from(CLEAN, 'latin1')],
  [
    'Latin-1 after a comment in UTF-8',
    Buffer.concat([Buffer.from('[Site "Girona"] {→}\n'), Buffer.from(CLEAN, 'latin1')]),
  ],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
])('a file with %s reads like a clean one', (_, bytes) => {
  const readings = [...readPgn(decodePgn(bytes, decodeText))];
  expect(readings.map(({ game }) => [game.headers.get('White'), sans(game)])).toEqual([['Núria', LINE]]);
});

test.each(['windows-1252', 'utf-8', 'utf-16le', 'utf-16be'])('Š and ’ are kept in %s', (encoding) => {
  const bytes = iconv.encode(CLEAN.replace('Núria', 'Šimon D’Or'), encoding, { addBOM: encoding.startsWith('utf-16') });
  const [{ game }] = readPgn(decodePgn(bytes, decodeText));
  expect(game.headers.get('White')).toBe('Šimon D’Or');
});

test('keeps variations, comments and glyphs where they belong', () => {
  const [{ game, plies }] = readPgn('{Intro} 1. e4! {Best} ({Or} 1. d4 d5 (1... f5 $6)) e5');
  const [e4, d4] = game.moves.children;
  expect([game.comments, plies]).toEqual([['Intro'], 2]);
  expect(e4.data).toMatchObject({ nags: [1], comments: ['Best'] });
  expect(d4.data.startingComments).toEqual(['Or']);
  expect(d4.children.map(({ data }) => [data.san, data.nags])).toEqual([
    ['d5', undefined],
    ['f5', [6]],
  ]);
});

test.each(['a8=N', 'a8N', 'a7a8n', 'a8(N)', 'a8=C', 'a8=♘'])('reads the promotion %s', (move) => {
  expect(lines(`[FEN "8/P6k/8/8/8/8/7p/K7 w - - 0 1"]\n1. ${move}`)).toEqual(['a8=N']);
});

test('R is the king when the moves, or the games before, say so', () => {
  const ending = '[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n1. Rd1 *\n';
  expect(lines('1. e4 e5 2. Re2')).toEqual(['e4 e5 Ke2']);
  expect(lines(ending)).toEqual(['Rd1']);
  expect(lines(`1. Cf3 *\n${ending}`)).toEqual(['Nf3', 'Kd1']);
});

test.each([
  ['results alone', '1. e4 1-0 1. d4 0-1'],
  ['a blank line alone', '1. e4\n\n1. d4'],
  ['tags alone', '[Event "A"]\n1. e4\n[Event "B"]\n1. d4'],
])('games are told apart by %s', (_, text) => {
  expect(lines(text)).toEqual(['e4', 'd4']);
});

test.each(
  [
    ['1. e4 e5 2. Nf3 Nf3', 'Game 2, move 2... Nf3 is not a legal move'],
    ['1. d4 d5 2. Nf3 Nf6 3. Nd2', 'Game 2, move 3. Nd2 is ambiguous'],
    ['1. e4 e5 2. Sf3', 'Game 2, move 2. "Sf3" cannot be read'],
    ['1. e4 e5 (1... e4) 2. Nf3', 'Game 2, move 1... e4 is not a legal move'],
    ['1. e4 -- 2. d4', 'Game 2, move 1... A null move'],
    ['1. e4 {never closed', 'Game 2, move 1... A comment is never closed'],
    ['1. e4 (1. d4 1-0', "Game 2, move 1. A variation's bracket"],
    [`1. e4 ${'(1. d4 '.repeat(60)}`, 'Game 2, move 1... Variations nest'],
    ['Nf3 Nf6 Ng1 Ng8 '.repeat(13_000), 'Game 2: it holds over'],
    ['[FEN "8/P6k/8/8/8/8/8/K7 w - - 0 1"]\n1. a8', 'Game 2, move 1. a8 does not say what the pawn becomes'],
    ['[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"]\n*', 'Game 2: its FEN is impossible: each side needs exactly one king'],
    ['[Variant "Atomic"]\n1. e4', 'Game 2: the variant "Atomic" is not supported'],
    ['[White Anna]\n1. e4', 'Game 2: the tag [White Anna] is not'],
  ].map(([bad, message]) => ({ bad, message })),
)('a bad game is named, and the others load: $message', ({ bad, message }) => {
  expect(lines(`${CLEAN}\n[Event "Bad"]\n${bad}\n\n${CLEAN}`)).toEqual([LINE, expect.stringContaining(message), LINE]);
});

describe('a whole file is refused', () => {
  test.each([
    ['over the limit of 20 MB', new Uint8Array(MAX_FILE_BYTES + 1)],
    ['not text', Uint8Array.of(0x50, 0x4b, 3, 4, 20, 0, 0, 0)],
    ['no PGN game', Buffer.from('Dear Anna,\n\nI forgot the attachment.')],
    ['no PGN game', new Uint8Array()],
  ])('when it is or holds %s', (message, bytes) => {
    expect(() => lines(decodePgn(bytes, decodeText))).toThrow(message);
  });

  test('or read, whatever is in it', () => {
    const scraps = fc.constantFrom(
      ...'{}()[]";%$\n '.split(''),
      '1.',
      'e4',
      'e5',
      '--',
      '1-0',
      '[FEN "',
      '[A "b"]',
      '\0',
    );
    const property = fc.property(fc.array(scraps, { maxLength: 40 }), (parts) => {
      try {
        return lines(parts.join('')).length > 0;
      } catch (error) {
        return error instanceof PgnFileError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test.each([
  ['english', 'nf3', 'g1f3'],
  ['english', 'bc4', 'b3c4'],
  ['english', 'Bc4', 'f1c4'],
  ['english', 'E1 E2', 'e1e2'],
  ['spanish', 'cf3', 'g1f3'],
  ['spanish', 'Nf3', 'g1f3'],
  ['spanish', 'Rd1', 'e1d1'],
  ['english', 'Rd1', 'a1d1'],
  ['english', 'o-o-o', 'e1a1'],
])('in %s, typing %s plays %s', (alphabet, typed, uci) => {
  expect(makeUci(readTypedMove(positionOf('4k3/8/8/8/2p5/1P6/8/R3KBN1 w Q - 0 1'), typed, alphabet))).toBe(uci);
});

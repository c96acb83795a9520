import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { INITIAL_FEN } from 'chessops/fen';
import { afterAll, expect, test } from 'vitest';
import { createServer } from '.';
import { findEngine, UciEngine } from './uci';

// Play against a real engine is in tests/interop.

const folder = mkdtempSync(join(tmpdir(), 'ludoteca-uci-'));
const quitter = join(folder, 'stockfish');
writeFileSync(quitter, '#!/bin/sh\nexit 1\n', { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

test('an engine is found on the PATH or by name, and can be turned off', () => {
  expect(findEngine({ PATH: folder })).toBe(quitter);
  expect(findEngine({ LUDOTECA_UCI_ENGINE: quitter })).toBe(quitter);
  expect(findEngine({ PATH: folder, LUDOTECA_UCI_ENGINE: 'none' })).toBeNull();
  expect(findEngine({})).toBeNull();
  expect(() => findEngine({ LUDOTECA_UCI_ENGINE: folder })).toThrow(/^LUDOTECA_UCI_ENGINE: .* is not a program/);
});

test('the command that npm installs with the browser’s engine is not taken for one', () => {
  const commands = join(folder, 'node_modules/.bin');
  cpSync(quitter, join(commands, 'stockfish'));
  expect(findEngine({ PATH: commands })).toBeNull();
  expect(findEngine({ PATH: `${commands}:${folder}` })).toBe(quitter);
});

test('an engine is offered as a further bot', () => {
  expect(Object.keys(createServer(null).bots)).toEqual(['beginner', 'casual', 'club', 'master']);
  expect(Object.keys(createServer(quitter).bots).at(-1)).toBe('engine');
});

test.each([
  ['quits', quitter],
  ['is missing', join(folder, 'missing')],
])('an engine that %s gives an error', async (_, program) => {
  await expect(new UciEngine(program).evaluate(INITIAL_FEN, [], 10)).rejects.toThrow('did not answer with "uciok"');
});

test('with no engine, the built-in search evaluates', async () => {
  const { evaluate } = createServer(null).tasks;
  expect(await evaluate.run({ fens: ['6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1'] })).toEqual({
    evaluations: [{ engine: 'Ludoteca', score: { mate: 1 }, depth: 1, line: ['d1d8'] }],
  });
  expect(await evaluate.run({ fens: ['8/8 w\nquit'] })).toMatchObject({ refused: 'impossible-fen' });
});

test.each([
  ['itself', 'r1bq1rk1/pp3ppp/2n1pn2/2P5/5B2/2PB1N2/P2N1PPP/R2QK2R w - - 0 1', true],
  [
    'with other counters and the other side to move',
    ' r1bq1rk1/pp3ppp/2n1pn2/2P5/5B2/2PB1N2/P2N1PPP/R2QK2R b - - 9 40',
    true,
  ],
  ['four plies on', 'r1b2rk1/pp2qpp1/2n1pn1p/2P1N3/5B2/2PB4/P1QN1PPP/R3K2R w - - 0 3', true],
  ['without two idle pawns', 'r1bq1rk1/1p3ppp/2n1pn2/2P5/5B2/2PB1N2/3N1PPP/R2QK2R w - - 0 1', true],
  ['with the colours swapped', 'r2qk2r/p2n1ppp/2pb1n2/5b2/2p5/2N1PN2/PP3PPP/R1BQ1RK1 b - - 0 1', true],
  ['in a mirror', '1kr1qb1r/ppp3pp/2np1n2/5P2/2B5/2N1BP2/PPP1N2P/R2KQ2R w - - 0 1', true],
  ['not the opening', INITIAL_FEN, false],
  ['not an ending', '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1', false],
  ['not nonsense', 'x', false],
])('what helps with a middlegame: %s', (_, fen, helps) => {
  const view = { fen: 'r1bq1rk1/pp3ppp/2n1pn2/2P5/5B2/2PB1N2/P2N1PPP/R2QK2R w - - 0 1' };
  expect(createServer(null).tasks.evaluate.helpsWith({ fens: [fen] }, view)).toBe(helps);
});

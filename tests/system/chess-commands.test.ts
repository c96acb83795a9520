import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { ludoteca, temporaryFolder } from '../support/cli';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(text) {
  const file = join(folder, 'games.pgn');
  writeFileSync(file, text);
  return file;
}

describe('ludoteca arena', () => {
  test('prints the result on stdout and progress on stderr, the same for the same seed', async () => {
    const run = () => ludoteca(['arena', 'chess', 'beginner', 'casual', '--games', '4', '--seed', '3', '--json']);
    const { code, stdout, stderr } = await run();
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ games: 4, wins: [0, 4], ties: 0, meanRounds: expect.any(Number) });
    expect(stderr).toContain('4/4');
    expect((await run()).stdout).toBe(stdout);
  });

  test('takes options, and prints a table with intervals', async () => {
    const options = JSON.stringify({ fen: '6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1' });
    const { stdout } = await ludoteca(['arena', 'chess', 'club', 'club', '--games', '2', '--options', options]);
    expect(stdout).toMatch(/club +1 +0 +1 +50\.0% +9\.5% to 90\.5%/);
    expect(stdout).toContain('checkmate 2');
  });

  test.each([
    [['draughts', 'a', 'b'], 'There is no game "draughts"'],
    [['chess', 'club', 'grandmaster'], 'no bot "grandmaster". Its bots are beginner'],
    [['chess', 'club'], 'chess takes 2 seats'],
    [['chess', 'club', 'club', '--games', '0'], 'whole number'],
    [['chess', 'club', 'club', '--options', '{'], 'must be JSON'],
  ])('refuses %j', async (args, message) => {
    expect(await ludoteca(['arena', ...args])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('ludoteca chess pgn', () => {
  test('gives each game its main line or its error', async () => {
    const { code, stdout } = await ludoteca(['chess', 'pgn', fileOf('1. e4 e4 1-0\n\n1. Cf3 *\n'), '--json']);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      games: [
        { error: 'Game 1, move 1... e4 is not a legal move.' },
        { plies: 1, fen: 'rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1' },
      ],
    });
  });

  test('refuses a file that is missing or too large', async () => {
    const large = fileOf('');
    truncateSync(large, 2 ** 32);
    expect(await ludoteca(['chess', 'pgn', large])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('limit of 20 MB'),
    });
    expect(await ludoteca(['chess', 'pgn', `${large}x`])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no file'),
    });
  });
});

test('ludoteca chess puzzles import adds to a club, names a bad row, and twice adds nothing', async () => {
  const data = mkdtempSync(join(folder, 'club-'));
  const rows = [
    'a1,r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,900',
    'a2,6k1/8/6K1/8/8/8/8/R4Q2 b - - 0 1,g8g7 a1a8,500',
    'a3,6k1/8/6K1/8/8/8/8/R4Q2 b - - 0 1,g8h8 a1a8,500',
  ].join('\n');
  const run = (file, input) => ludoteca(['chess', 'puzzles', 'import', file, '--json', '--data', data], { input });

  const first = await run(fileOf(rows));
  expect(first).toMatchObject({ code: 0, stdout: '{"added":2,"skipped":1}\n' });
  expect(first.stderr).toMatch(/Line 2 is skipped: move 1, "g8g7".*\n\[#+\] /);
  expect(await run('-', rows)).toMatchObject({ code: 0, stdout: '{"added":0,"skipped":3}\n' });
});

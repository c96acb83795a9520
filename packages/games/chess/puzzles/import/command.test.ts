import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { decodeStream } from '@ludoteca/text';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { puzzleRules } from '../rules';
import { importCommand } from './command';

const folder = mkdtempSync(join(tmpdir(), 'ludoteca-puzzles-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const HEADER = 'PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags';
const FORK = 'a1,r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1,d8e8 d5c7 e8d7 c7a8,900,75,90,10,fork short,,';
const MATE = 'a2,6k1/8/6K1/8/8/8/8/R4Q2 b - - 0 1,g8h8 a1a8,500,75,90,10,mateIn1,,';
const CLEAN = `${HEADER}\n${FORK}\n${MATE}\n`;
const PUZZLES = [
  {
    data: { fen: 'r2k4/7p/8/3N4/8/8/7P/4K3 b - - 0 1', moves: ['d8e8', 'd5c7', 'e8d7', 'c7a8'] },
    rating: 900,
    themes: ['fork', 'short'],
  },
  { data: { fen: '6k1/8/6K1/8/8/8/8/R4Q2 b - - 0 1', moves: ['g8h8', 'a1a8'] }, rating: 500, themes: ['mateIn1'] },
];
/** `CLEAN`, as pzstd packs it. */
const PACKED = Buffer.from(
  'UCpNGAQAAADKAAAAKLUv/QRY7QUA4gwrI1CHqgOAxDzbddvsU4pI3iCazw30YQAgkuGL2i5PWMnMVwIMye9iojOmmC87zo0WUgyWha6uUxx01UmHK5z82VVFWEpXhfDm3hBn3ltDfPk58j3b+RzMk9v73GXLQhaykQbFos7T1dWlMeiq9XSRlOuOEwxiBhRhbKvg03XQFA8ca6ojxrEIT06jeSSDF08Pq3IeK5gxhDQAFGHGi2MNqQjeBAj8SfSUkPBwAgQAS3BfhXHMFK5MWRkDgNV/IQ==',
  'base64',
);

async function run(contents) {
  const file = join(folder, 'puzzles.csv');
  writeFileSync(file, contents);
  const [log, error] = ['log', 'error'].map((method) => vi.spyOn(console, method).mockImplementation(() => {}));
  const stored = new Map();
  const progress = [];
  await importCommand.run(
    [file],
    { json: true },
    {
      decodeStream,
      async addPuzzles(puzzles) {
        let given = 0;
        for await (const puzzle of puzzles) {
          given++;
          stored.set(puzzleRules.identify(puzzleRules.data.parse(puzzle.data)), puzzle);
        }
        return { added: stored.size, known: given - stored.size };
      },
      progressBar: (total) => ({ update: (done) => progress.push(done / total), end() {} }),
    },
  );
  const said = error.mock.calls.flat();
  return { reply: JSON.parse(log.mock.calls[0][0]), puzzles: [...stored.values()], said, progress };
}

test.for([
  ['as Lichess writes it', CLEAN],
  ['packed, as Lichess ships it', PACKED],
  ['without a header or a last line ending', `${FORK}\n${MATE}`],
  ['from a Spanish spreadsheet', `\ufeff${CLEAN.replaceAll(',', ';').replaceAll('\n', '\r\n')};;;\r\n`],
  ['as Unicode text', Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
  ['in UTF-16 without its mark', Buffer.from(CLEAN, 'utf16le')],
  ['with every cell quoted', CLEAN.replace(/[^,\n]+/g, '"$&"')],
  ['with its columns in another order', CLEAN.replace(/.+/g, (row) => row.split(',').reverse().join())],
])('a file is read %s', async ([, contents]) => {
  const { reply, puzzles, said, progress } = await run(contents);
  expect({ reply, puzzles, said }).toEqual({ reply: { added: 2, skipped: 0 }, puzzles: PUZZLES, said: [] });
  expect(progress.at(-1)).toBe(1);
});

test('a bad row is named by its line and cause, and the rest are added', async () => {
  const { reply, said } = await run(
    [
      HEADER,
      FORK.replace('4K3', '8'),
      '',
      FORK.replace('d5c7', 'Nc7+'),
      FORK.replace(' c7a8', ''),
      FORK.replace('900', 'hard'),
      '"b7,6k1/8/6K1',
      'b8,FEN',
      MATE,
      MATE,
    ].join('\n'),
  );
  expect(said).toEqual([
    'Line 2 is skipped: its FEN cannot be played: each side needs exactly one king.',
    'Line 4 is skipped: move 2, "Nc7+", is not a legal move in UCI notation.',
    "Line 5 is skipped: its moves must begin with the opponent's and end with the solver's.",
    'Line 6 is skipped: its rating, "hard", is not a number from 100 to 4000.',
    'Line 7 is skipped: it has no moves.',
    'Line 8 is skipped: it has no moves.',
  ]);
  expect(reply).toEqual({ added: 1, skipped: 7 });
});

test.for([
  ['Unpack it with `gunzip`', gzipSync(CLEAN)],
  ['The file is empty', ''],
  ['damaged or cut short', PACKED.subarray(0, -20)],
  ['Line 1 must name FEN, Moves and Rating', 'FEN,Solution\n'],
  ['None of the first 100 rows is a puzzle', '1. e4 e5\n'.repeat(500)],
  ['Line 4 is over 65536 bytes long', `${CLEAN}${'x'.repeat(200_000)}`],
])('another kind of file is refused: %s', async ([message, contents]) => {
  await expect(run(contents)).rejects.toThrow(message);
});

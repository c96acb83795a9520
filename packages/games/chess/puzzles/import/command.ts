import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { CommandHost, GameCommand, Puzzle } from '@ludoteca/engine';
import { linesOf } from './file';
import { columnsNamedBy, readRow, USUAL_COLUMNS } from './rows';

/** A file that starts with this many bad rows is something else. */
const PATIENCE = 100;
const LINES_PER_UPDATE = 1000;
/** Of a pipe, whose length nobody knows. */
const LINES_PER_NOTE = 100_000;

interface Source {
  bytes: AsyncIterable<Buffer>;
  reached(line: number): void;
  end(): void;
}

export const importCommand: GameCommand = {
  usage: 'puzzles import <file>',
  description: "Add puzzles from a file in the layout of Lichess's database: .csv, .csv.zst, or - for standard input",
  flags: { '--json': 'print {added, skipped}' },
  usesClub: true,
  async run([file = ''], flags, host) {
    const source = await open(file, host);
    let bad = 0;
    const puzzles = puzzlesIn(source, host, (line, fault) => {
      bad++;
      // On a terminal, this takes the place of the progress bar, which is drawn again below.
      console.error(`${process.stderr.isTTY ? '\r\x1b[K' : ''}Line ${line} is skipped: ${fault}.`);
    });
    const { added, known } = await host.addPuzzles(puzzles).finally(source.end);
    if (flags.json) console.log(JSON.stringify({ added, skipped: known + bad }));
    else console.log(`Puzzles added: ${added}. Already in the club: ${known}. Bad rows: ${bad}.`);
  },
};

async function* puzzlesIn(
  source: Source,
  host: CommandHost,
  skip: (line: number, fault: string) => void,
): AsyncGenerator<Puzzle> {
  let columns = USUAL_COLUMNS;
  let [line, rows, puzzles] = [0, 0, 0];
  for await (const cells of linesOf(source.bytes, host)) {
    if (++line % LINES_PER_UPDATE === 0) source.reached(line);
    if (cells.every((cell) => cell === '')) continue;
    const named = columnsNamedBy(cells);
    if (named && named.moves >= 0 && named.rating >= 0) {
      columns = named;
      continue;
    }
    if (named && rows === 0) throw new Error(`Line ${line} must name FEN, Moves and Rating columns.`);
    const puzzle = readRow(cells, columns);
    if (typeof puzzle === 'string') skip(line, puzzle);
    else {
      puzzles++;
      yield puzzle;
    }
    if (++rows === PATIENCE && puzzles === 0) {
      throw new Error(`None of the first ${PATIENCE} rows is a puzzle. Each must begin: id, FEN, moves, rating.`);
    }
  }
  if (line === 0) throw new Error('The file is empty.');
  source.reached(line);
}

async function open(file: string, host: CommandHost): Promise<Source> {
  const stats = file === '-' ? undefined : await stat(file).catch(() => null);
  if (stats === null) throw new Error(`There is no file ${file}.`);
  if (stats?.isDirectory()) throw new Error(`${file} is a folder. Name a file of puzzles.`);
  if (!stats?.size) {
    const reached = (line: number) => line > 0 && line % LINES_PER_NOTE === 0 && console.error(`${line} lines`);
    return { bytes: stats ? createReadStream(file) : process.stdin, reached, end() {} };
  }
  const bytes = createReadStream(file);
  const bar = host.progressBar(100);
  const percent = () => Math.min(100, Math.max(1, Math.floor((100 * bytes.bytesRead) / stats.size)));
  return { bytes, reached: (line) => bar.update(percent(), `${line} lines`), end: () => bar.end() };
}

import { pipeline } from 'node:stream';
import type { CommandHost } from '@ludoteca/engine';
import { CsvError, parse } from 'csv-parse';
import { Decompress } from 'fzstd';

/** Lichess's rows have about 200. */
const LONGEST_ROW = 65_536;
/** How files begin, in hex. Lichess packs with pzstd, which puts a frame to skip before each real one. */
const ZSTANDARD = /^(28b52ffd|5.2a4d18)/;
const OTHER_PACKINGS = [
  { start: '1f8b', advice: 'is packed with gzip. Unpack it with `gunzip`' },
  { start: '425a68', advice: 'is packed with bzip2. Unpack it with `bunzip2`' },
  { start: '504b0304', advice: 'is a zip archive or a workbook. Unpack it with `unzip`, or save it as CSV' },
];

/** The cells of each line of a CSV file, blank lines too, as its bytes arrive. It may be packed with Zstandard. */
export async function* linesOf(bytes: AsyncIterable<Buffer>, host: CommandHost): AsyncGenerator<string[]> {
  const parser = parse({
    delimiter: [',', ';', '\t'],
    record_delimiter: ['\r\n', '\n', '\r'],
    // No cell of this layout holds a delimiter, and a stray quote must not swallow the lines after it.
    quote: false,
    relax_column_count: true,
    max_record_size: LONGEST_ROW,
  });
  try {
    // An error anywhere in the pipeline ends the loop with it.
    for await (const cells of pipeline(host.decodeStream(unpacked(bytes)), parser, () => {}) as AsyncIterable<
      string[]
    >) {
      yield cells.map((cell) => cell.replaceAll('"', '').trim());
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Error(`Line ${error.lines} is over ${LONGEST_ROW} bytes long, so this is not a file of puzzles.`);
  }
}

async function* unpacked(bytes: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  let unpacker: Decompress | null | undefined;
  const unpack = (chunk: Uint8Array, isLast: boolean): Uint8Array[] => {
    try {
      unpacker?.push(chunk, isLast);
      return ready.splice(0);
    } catch (cause) {
      throw new Error('The packed file is damaged or cut short. Download it again.', { cause });
    }
  };
  for await (const chunk of bytes) {
    if (unpacker === undefined) unpacker = isZstandard(chunk) ? new Decompress((block) => ready.push(block)) : null;
    yield* unpacker ? unpack(chunk, false) : [chunk];
  }
  yield* unpack(new Uint8Array(), true);
}

function isZstandard(firstChunk: Buffer): boolean {
  const start = firstChunk.toString('hex', 0, 4);
  const other = OTHER_PACKINGS.find((packing) => start.startsWith(packing.start));
  if (other) throw new Error(`The file ${other.advice}.`);
  return ZSTANDARD.test(start);
}

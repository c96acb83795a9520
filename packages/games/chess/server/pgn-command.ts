import { readFile, stat } from 'node:fs/promises';
import type { GameCommand } from '@ludoteca/engine';
import { decodePgn } from '../pgn/decode';
import { describeFault, MAX_FILE_BYTES, PgnFileError } from '../pgn/faults';
import { readPgn } from '../pgn/read';
import { writePgn } from '../pgn/write';

export const pgnCommand: GameCommand = {
  usage: 'pgn <file>',
  description: "Read a PGN file as the site's import does, and report each game's main line",
  flags: {
    '--json': 'print {games: [{plies, fen} or {error}]}',
    '--export': 'print the games that can be read as standard PGN',
  },
  async run([file = ''], flags, host) {
    if (flags.json && flags.export) throw new Error('Choose one of --json and --export.');
    const games = [];
    for (const reading of readPgn(decodePgn(await readWithinLimit(file), host.decodeText))) {
      const summary =
        'fault' in reading
          ? { error: describeFault(reading.number, reading.fault) }
          : { plies: reading.plies, fen: reading.fen };
      if (flags.json) games.push(summary);
      else if (!flags.export)
        console.log(summary.error ?? `Game ${reading.number}: ${summary.plies} plies, to ${summary.fen}`);
      else if ('game' in reading) console.log(writePgn(reading.game));
      else console.error(summary.error);
    }
    if (flags.json) console.log(JSON.stringify({ games }));
  },
};

async function readWithinLimit(file: string): Promise<Uint8Array> {
  const stats = await stat(file).catch(() => null);
  if (!stats) throw new Error(`There is no file ${file}.`);
  if (stats.isDirectory()) throw new Error(`${file} is a folder. Name a PGN file.`);
  if (stats.size > MAX_FILE_BYTES) throw new PgnFileError('too-large');
  return readFile(file);
}

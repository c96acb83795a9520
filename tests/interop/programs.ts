import { findAll, obtain } from '@ludoteca/local-stores';
import { build } from '../support/build';

/** By their names in Debian, what Homebrew calls them. */
const FORMULAS = {
  stockfish: 'stockfish',
  'pgn-extract': 'pgn-extract',
  faketime: 'libfaketime',
  pgbouncer: 'pgbouncer',
};

/** The path of someone else's program, installed if need be. */
export function program(name: keyof typeof FORMULAS): Promise<string> {
  // The `stockfish` that npm puts on the PATH comes with the browser's engine, and does not run.
  const find = () => findAll(name, ['/usr/games', '/usr/sbin']).find((path) => !path.includes('node_modules'));
  return obtain({ title: name, find, apt: name, brew: FORMULAS[name], alternative: 'put it on PATH' });
}

/** The global set-up. apt refuses a second caller, so the programs are installed here, in turn. */
export async function setup(): Promise<void> {
  build('--no-site');
  for (const name of Object.keys(FORMULAS)) await program(name as keyof typeof FORMULAS);
}

import { writeFileSync } from 'node:fs';
import type { PuzzleLine } from '../line';
import { Analyst } from './analyst';
import { type Blunder, blundersOf } from './blunders';
import { isSameTactic, type Kind, kindOf, tacticAfter } from './tactics';

// Makes the puzzles that chess ships with. The same version of Stockfish makes the same ones again.

const FILE = new URL('../own.json', import.meta.url);
const GAMES = 350;
/** Most candidates fail, so they are tried cheaply first. */
const TRIAL_DEPTH = 7;
const PROOF_DEPTH = 14;
/** Left to chance, the short ones would crowd out the rest. */
const MOST: Readonly<Record<Kind, number>> = {
  'mate-in-1': 130,
  'mate-in-2': 130,
  'mate-in-3': 60,
  'win-in-1': 90,
  'win-in-2': 200,
  'win-in-3': 90,
};
const MOST_OF_A_KIND_IN_A_GAME = 2;

const analyst = new Analyst();
const kept: (PuzzleLine & { game: number; kind: Kind })[] = [];

function hasRoom(kind: Kind, game: number): boolean {
  const alike = kept.filter((puzzle) => puzzle.kind === kind);
  return alike.length < MOST[kind] && alike.filter((puzzle) => puzzle.game === game).length < MOST_OF_A_KIND_IN_A_GAME;
}

async function puzzleFrom({ fen, mistake }: Blunder, game: number): Promise<PuzzleLine | null> {
  const isWanted = (line: PuzzleLine | null) =>
    line !== null && hasRoom(kindOf(line), game) && !kept.some((old) => isSameTactic(line, old, old.game === game));
  if (!isWanted(await tacticAfter(fen, mistake, analyst, TRIAL_DEPTH))) return null;
  const line = await tacticAfter(fen, mistake, analyst, PROOF_DEPTH);
  return isWanted(line) ? line : null;
}

for (let game = 1; game <= GAMES; game++) {
  const tried = new Set<string>();
  for await (const blunders of blundersOf(game, analyst)) {
    for (const blunder of blunders) {
      const idea = blunder.mistake + blunder.answer;
      if (tried.has(idea) || !blunder.prospects.some((kind) => hasRoom(kind, game))) continue;
      tried.add(idea);
      const line = await puzzleFrom(blunder, game);
      if (!line) continue;
      kept.push({ ...line, game, kind: kindOf(line) });
      break;
    }
  }
  const rows = kept.map(({ fen, moves }) => `${fen},${moves.join(' ')}`);
  writeFileSync(FILE, `${JSON.stringify(rows, null, 2)}\n`);
  const counts = Object.keys(MOST).map((kind) => `${kept.filter((puzzle) => puzzle.kind === kind).length} ${kind}`);
  console.error(`Game ${game} of ${GAMES}: ${kept.length} puzzles (${counts.join(', ')})`);
}
analyst.close();

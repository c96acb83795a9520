import { fenOf } from '../../rules/fen';
import { positionAfter } from '../line';
import { ownPuzzles } from '../own';
import { Analyst } from './analyst';

// A second opinion on a sample of the puzzles that chess ships with, best asked of another engine than made them.

const EVERY = 6;
const DEPTH = 18;
/** In centipawns. Engines differ in scale, so this asks less than the making did. */
const CLEAR_GAP = 200;

const analyst = new Analyst();
const sample = ownPuzzles().filter((_, index) => index % EVERY === 0);
let held = 0;

async function doubtAbout(fen: string, answer: string): Promise<string | null> {
  const [best, second] = await analyst.choices(fen, DEPTH, 2);
  if (best?.line[0] !== answer) return `${best?.line[0]} is better than ${answer}`;
  const isClose = best.mateIn !== 1 && second && best.worth - second.worth < CLEAR_GAP;
  return isClose ? `${second.line[0]} (${second.worth}) is nearly as good as ${answer} (${best.worth})` : null;
}

for (const { data } of sample) {
  let holds = true;
  for (const [ply, answer] of data.moves.entries()) {
    if (ply % 2 === 0) continue;
    const fen = fenOf(positionAfter(data.fen, data.moves.slice(0, ply)));
    const doubt = await doubtAbout(fen, answer);
    if (doubt) console.log(`${fen}: ${doubt}`);
    holds &&= !doubt;
  }
  held += Number(holds);
}
console.log(`${held} of ${sample.length} hold at depth ${DEPTH}.`);
analyst.close();

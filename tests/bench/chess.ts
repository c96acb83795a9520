// Chess's bots: how each level does against the one below, and how many tactical positions `master` solves.
//   npx tsx tests/bench/chess.ts ladder
//   npx tsx tests/bench/chess.ts tactics FILE.epd
import { readFileSync } from 'node:fs';
import { createBots } from '@ludoteca/chess/bots';
import game, { type ChessView } from '@ludoteca/chess/rules';
import { fastRandom, rulesOf } from '@ludoteca/engine';
import { runArena } from '@ludoteca/engine/arena';
import { Chess } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { parseUci } from 'chessops/util';

const RUNGS = [
  ['casual', 'beginner', 60],
  ['club', 'casual', 40],
  ['master', 'club', 24],
] as const;
const BUDGET_MS = 1000;

/** Other work on the machine then takes nothing from a bot. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
const bots = createBots(cpuMs);

async function ladder(): Promise<void> {
  for (const [higher, lower, games] of RUNGS) {
    const report = await runArena({ game, server: { bots }, bots: [higher, lower], games, seed: 1 });
    if (report.firstFault) throw new Error(report.firstFault);
    console.log(JSON.stringify(report));
  }
}

async function tactics(file: string): Promise<void> {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const rules = rulesOf(game);
  const random = fastRandom(1);
  const bare = (san: string) => san.replace(/[+#]/, '');
  const missed: string[] = [];
  const startedAt = cpuMs();
  for (const line of lines) {
    const [, fen = '', best = ''] = /^((?:\S+ ){3}\S+).* bm ([^;]+);/.exec(line) ?? [];
    const position = Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
    const seat = position.turn === 'white' ? 0 : 1;
    const options = { variant: 'standard', fen, clock: null };
    const state = rules.setUp({ options, seats: [], rated: false, sharedDevice: false, packs: [] }, random);
    const view = rules.view(state, seat) as ChessView;
    const action = await bots.master.choose({ view, seat, now: 0, budgetMs: BUDGET_MS, random, persona: 0 });
    const move = action.type === 'move' && parseUci(action.uci);
    if (
      !move ||
      !best
        .split(' ')
        .map(bare)
        .includes(bare(makeSan(position, move)))
    )
      missed.push(/id "(.*?)"/.exec(line)?.[1] ?? fen);
  }
  const seconds = Math.round((cpuMs() - startedAt) / 1000);
  console.log(
    `Solved ${lines.length - missed.length} of ${lines.length} in ${seconds} s of CPU. Missed: ${missed.join(' ')}`,
  );
}

const [part, file] = process.argv.slice(2);
if (part === 'ladder') await ladder();
else if (part === 'tactics' && file) await tactics(file);
else throw new Error('Say "ladder", or "tactics" and an EPD file.');

// Rummi's bots: who wins, and how long the solver thinks. Run with `npx tsx tests/bench/rummi.ts [duels]`.
import { runArena } from '@ludoteca/engine/arena';
import game from '@ludoteca/rummi/rules';
import server from '@ludoteca/rummi/server';

const games = Number(process.argv[2] ?? 200);
const thinkingMs: number[] = [];

const expert: typeof server.bots.expert = {
  choose(turn) {
    const start = process.cpuUsage();
    const action = server.bots.expert.choose(turn);
    const { user, system } = process.cpuUsage(start);
    thinkingMs.push((user + system) / 1000);
    return action;
  },
};

async function report(bots: string[], count: number, options = {}): Promise<void> {
  const plan = { game, server: { bots: { ...server.bots, expert } }, bots, games: count, seed: 1, options };
  const { wins, intervals, faults, firstFault } = await runArena(plan);
  if (faults.some(Boolean)) throw new Error(firstFault);
  console.log(`${bots.join(' v ')}: ${wins.join('-')}, the first's 95% interval ${JSON.stringify(intervals[0])}`);
}

for (const rival of ['steady', 'sprinter', 'closer']) await report(['expert', rival], games);
await report(['steady', 'sprinter'], games);
await report(['steady', 'closer'], games);
await report(['closer', 'sprinter'], games);
// Four players fill the table, which is where the solver works hardest.
await report(['expert', 'steady', 'sprinter', 'closer'], games / 2, { playOn: true });

thinkingMs.sort((one, other) => one - other);
const at = (share: number) => thinkingMs[Math.ceil(share * thinkingMs.length) - 1]?.toFixed(1);
console.log(`${thinkingMs.length} solver turns, ms of CPU: median ${at(0.5)}, p99 ${at(0.99)}, slowest ${at(1)}`);

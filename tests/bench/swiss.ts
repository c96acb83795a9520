// Swiss pairing: whether it agrees with another program, and how long it takes.
// Run with `npx tsx tests/bench/swiss.ts [folder]`. The folder may hold:
// - NAME.trf with NAME.expected, which is the next round as `ludoteca swiss pair` prints it. If it is anything else,
//   the next round is only timed.
// - NAME.jsonl, with `{trf, pairs}` on each line.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pairRound, readTrf, type Swiss } from '@ludoteca/swiss';
import { playSwiss } from '../../packages/swiss/src/testing';

interface Case {
  name: string;
  swiss: Swiss;
  pairs: number[][] | null;
}

function casesIn(folder: string, file: string): Case[] {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  if (file.endsWith('.jsonl')) {
    const lines = read(file).trim().split('\n');
    return lines.map((line, index) => {
      const { trf, pairs } = JSON.parse(line);
      return { name: `${file}:${index + 1}`, swiss: readTrf(trf), pairs };
    });
  }
  if (!file.endsWith('.trf')) return [];
  const swiss = readTrf(read(file));
  const [count, ...lines] = read(file.replace(/trf$/, 'expected')).trim().split(/\r?\n/);
  const pairs = Number(count) === lines.length ? lines.map((line) => line.split(' ').map(Number)) : null;
  return [{ name: file, swiss, pairs }];
}

let slowestMs = 0;
function timed(swiss: Swiss) {
  const start = process.cpuUsage();
  const round = pairRound(swiss);
  const { user, system } = process.cpuUsage(start);
  slowestMs = Math.max(slowestMs, (user + system) / 1000);
  return round;
}

const folder = process.argv[2];
if (folder) {
  const cases = readdirSync(folder).flatMap((file) => casesIn(folder, file));
  let [compared, agreed] = [0, 0];
  for (const { name, swiss, pairs } of cases) {
    const round = timed(swiss);
    const found = [...(round?.pairs ?? []), ...(round?.bye ? [[round.bye, 0]] : [])];
    if (pairs) compared++;
    if (found.join(' ') === pairs?.join(' ')) agreed++;
    else console.log(`${name} ${pairs ? 'differs' : 'has no round to compare with'}`);
  }
  console.log(`${agreed} of ${compared} rounds agree in pairs, colours and order`);
  console.log(`The slowest took ${slowestMs.toFixed(0)} ms of CPU`);
  if (agreed < compared || compared === 0) process.exitCode = 1;
} else {
  for (const players of [30, 180, 256]) {
    slowestMs = 0;
    playSwiss({ players, rounds: 9, seed: 1 }, timed);
    console.log(`${players} players: the slowest of 9 rounds took ${slowestMs.toFixed(0)} ms of CPU`);
  }
}

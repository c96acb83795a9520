import { parseArgs } from 'node:util';
import { footprint } from '../footprint/footprint';
import { memory, realtimeRooms, turnGames } from './against-peers';
import { lobbyGrowth, manyRaces, soak } from './capacity';
import { classroom } from './classroom';
import { spectators } from './gallery';
import type { Measure } from './measure';
import { clubSizes } from './sizes';
import { waitingMatches } from './waiting';
import { wholeChessGames } from './whole-games';

const { values } = parseArgs({
  options: { json: { type: 'boolean' }, quick: { type: 'boolean' }, only: { type: 'string' } },
});
const rounds = values.quick ? 3 : 5;
const quick = {
  turns: () => turnGames(rounds),
  memory,
  rooms: () => realtimeRooms(rounds),
  spectators: () => spectators(rounds),
  footprint,
};
const all: Record<string, () => Promise<Measure[]>> = {
  ...quick,
  chess: wholeChessGames,
  sizes: clubSizes,
  class: classroom,
  races: manyRaces,
  lobby: lobbyGrowth,
  waiting: waitingMatches,
  soak: () => soak(),
};
const chosen = values.only?.split(',') ?? Object.keys(values.quick ? quick : all);

if (process.platform !== 'linux' || chosen.some((name) => !Object.hasOwn(all, name))) {
  console.error(`Usage, on Linux: npm run bench -- [--quick] [--json] [--only ${Object.keys(all).join(',')}]`);
  process.exit(2);
}

const measures: Measure[] = [];
for (const name of chosen) {
  console.error(`Measuring ${name}`);
  const taken = (await all[name]?.()) ?? [];
  for (const { name, value, note = '' } of taken) console.error(`  ${name}: ${value} ${note}`);
  measures.push(...taken);
}

if (values.json) {
  console.log(JSON.stringify({ measures }));
} else {
  console.log('| Measure | Median (range) | Target | Met | Note |\n|---|---|---|---|---|');
  for (const { name, value, range, target, met, note = '' } of measures) {
    console.log(
      `| ${name} | ${value}${range ? ` (${range.join('–')})` : ''} | ${target} | ${met ? 'yes' : 'no'} | ${note} |`,
    );
  }
}
// The peers' clients keep timers of their own.
process.exit(0);
